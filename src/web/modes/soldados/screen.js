// A game of Guerra de Soldados on the screen.

/** @import { SoldadosEvent, SoldadosGame, SoldadosView } from "tablero-api" */
/** @import { Controls, Screen } from "../../js/modes/contract.js" */

import { Dialog } from "../../js/ui/dialog.js";
import { h, refill } from "../../js/ui/dom.js";
import { Stage } from "../../js/ui/stage.js";
import { card, odds, roster, verdict } from "./cards.js";
import { Field } from "./field.js";
import { wouldFlee } from "./fleeing.js";
import { Orders } from "./orders.js";
import { words } from "./resources.js";
import { summary } from "./summary.js";

export { epilogue, headlines, narrate, soundsOf } from "./narration.js";
export { setupForm } from "./setup.js";

/**
 * @param {Controls} controls
 * @returns {Screen<SoldadosGame>}
 */
export function mount({ moves, news, log }) {
  /** @type {SoldadosView | null} */
  let view = null;
  const [status, squads] = [h("div", { class: "stack" }), h("section", { class: "panel" })];
  const orders = moves && new Orders(moves);
  const stage = new Stage(news);
  const field = new Field(stage, showCard);
  const panel = h("section", { class: "panel orders" }, status, orders?.element);
  const arena = h("div", { class: "arena" }, stage.element, panel);

  /** @param {number} id */
  function showCard(id) {
    if (view) new Dialog().show(words.card, card(view.soldiers[id]));
  }

  return {
    element: h("div", { class: "table" }, arena, h("div", { class: "stack" }, squads, log)),
    async animate(events, next) {
      if (orders?.isRoaming && wouldFlee(next.view)) return;
      await field.march(events.flatMap((event) => (event.type === "marched" ? [event.paths] : [])));
    },
    show(game, events) {
      view = game.view;
      if (!view) return;
      field.show(view);
      refill(status, [...summary(view, game), !orders && commentary(view, events.at(-1))]);
      // At the end, a banner has the summary.
      panel.hidden = Boolean(game.result && log);
      refill(squads, [roster(view, showCard)]);
      orders?.show(game, events);
    },
  };
}

/**
 * What a player is shown in a window, for someone who only looks on.
 * @param {SoldadosView} view
 * @param {SoldadosEvent | undefined} last
 * @returns {HTMLElement}
 */
function commentary(view, last) {
  const parts = view.conflict ? odds(view, view.conflict) : [last?.type === "fought" && verdict(view, last)];
  return h("div", { class: "stack commentary" }, ...parts);
}
