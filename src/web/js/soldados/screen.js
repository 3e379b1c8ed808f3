// A game of Guerra de Soldados on the screen.

/** @import { SoldadosEvent, SoldadosGame, SoldadosView } from "tablero-api" */
/** @import { Moves } from "../game/moves.js" */
/** @import { Child, Controls, Screen } from "../types.js" */

import { number, t } from "../text.js";
import { Dialog } from "../ui/dialog.js";
import { button, h, refill } from "../ui/dom.js";
import { Stage } from "../ui/stage.js";
import { figures } from "../ui/widgets.js";
import { aftermath, card, faceOff, roster } from "./cards.js";
import { Field } from "./field.js";

const words = t.soldados;

/**
 * @param {Controls} controls
 * @returns {Screen<SoldadosGame>}
 */
export function mount({ moves, news, log, signal }) {
  /** @type {SoldadosGame | undefined} */
  let game;
  /** @type {SoldadosEvent | undefined} */
  let last;
  const [status, buttons, squads] = [
    h("div", { class: "stack" }),
    h("div", { class: "row even" }),
    h("section", { class: "panel" }),
  ];
  const orders = h("section", { class: "panel orders" }, status, buttons);
  const stage = new Stage(news);
  const field = new Field(stage, showCard);
  const popup = new Dialog(() => buttons.querySelector("button")?.focus({ preventScroll: true }));
  const element = h(
    "div",
    { class: "table" },
    h("div", { class: "arena" }, stage.element, orders),
    h("div", { class: "stack" }, squads, log),
  );

  /** @param {number} id */
  function showCard(id) {
    if (game?.view) new Dialog().show(words.card, card(game.view.soldiers[id]));
  }

  /** @type {(moves: Moves, rounds?: number) => void} */
  function march(moves, rounds) {
    void moves.act({ type: "advance", rounds });
    popup.close();
  }

  /** @param {Moves} moves */
  function showConflict(moves) {
    const view = game?.result || signal.aborted ? null : game?.view;
    const first = { class: "primary", autofocus: true };
    if (view?.conflict) {
      const fight = button(words.fight, () => moves.act({ type: "fight" }), first);
      const flee = button(words.flee, () => moves.act({ type: "flee" }), { class: "second" });
      popup.show(words.conflict, ...faceOff(view, view.conflict), h("div", { class: "row even" }, fight, flee));
    } else if (view && last?.type === "fought") {
      popup.show(
        words.conflict,
        ...aftermath(view, last),
        button(words.advance, () => march(moves), first),
      );
    } else popup.close();
  }

  /** @type {(moves: Moves, view: SoldadosView) => Child[]} */
  const choices = (moves, view) =>
    view.conflict
      ? [button(words.settle, () => showConflict(moves), { class: "primary" })]
      : [
          button(words.advance, () => march(moves), { class: "primary", name: "advance" }),
          button(words.oneRound, () => march(moves, 1), { name: "step" }),
        ];

  return {
    element,
    animate: (events) => field.march(events.flatMap((event) => (event.type === "marched" ? [event.paths] : []))),
    show(next, events) {
      [game, last] = [next, events.at(-1)];
      const { view, result } = game;
      if (!view) return;
      field.show(view);
      refill(status, summary(view, Boolean(result)));
      refill(squads, [roster(view, showCard)]);
      if (!moves) return;
      refill(buttons, result ? [] : choices(moves, view));
      const present = () => (result ? popup.close() : popup.whenAlone(() => showConflict(moves)));
      // A screen that has just been opened is put on the page after this call.
      if (element.isConnected) present();
      else setTimeout(present);
    },
  };
}

/**
 * @param {SoldadosView} view
 * @param {boolean} isOver
 * @returns {Child[]}
 */
function summary({ round, soldiers, summary: { blue, red, fights, flees, top_soldier: top } }, isOver) {
  return [
    h(
      "div",
      { class: "titled" },
      h("h2", {}, isOver ? words.summary : words.battle),
      h("span", { class: "tag" }, t.round(round)),
    ),
    figures([
      [words.squads.blue, `${blue.alive}/10`],
      [words.squads.red, `${red.alive}/10`],
      [words.fights, number(fights)],
      [t.metrics.flees, number(flees)],
    ]),
    top !== null && h("p", {}, words.top(soldiers[top].name, soldiers[top].conflicts_won)),
  ];
}
