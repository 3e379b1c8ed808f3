// A game of Vecindad on the screen, by pointer and by keyboard.

/** @import { VecindadGame, VecindadView } from "tablero-api" */
/** @import { Child, Controls, Moves, Screen } from "../../js/modes/contract.js" */
/** @import { OrderName } from "./orders.js" */

import { isDialogOpen } from "../../js/ui/dialog.js";
import { button, h, refill } from "../../js/ui/dom.js";
import { notify } from "../../js/ui/messages.js";
import { Stage } from "../../js/ui/stage.js";
import { GameMap } from "./map.js";
import { ordersFor } from "./orders.js";
import { crownRace, purse, seatList, turnButtons, turnHeading } from "./panel.js";
import { words } from "./resources.js";

export { epilogue, headlines, narrate, routine, soundsOf } from "./narration.js";
export { setupForm } from "./setup.js";
export const quickActions = ["roll", "move", "buy"];
export const ratedComputer = { setup: { variant: "plaza", opponents: ["expert"], rated: true }, rating: 1800 };

const WATCHED_ROUND_TIME = 250;

/** @type {Record<string, OrderName | undefined>} */
const KEYS = {
  arrowup: "north",
  arrowright: "east",
  arrowdown: "south",
  arrowleft: "west",
  r: "roll",
  e: "end_turn",
  s: "soldier",
  m: "mine",
};

/**
 * @param {Controls} controls
 * @returns {Screen<VecindadGame>}
 */
export function mount({ moves, news, log, signal }) {
  /** @type {VecindadGame | undefined} */
  let game;
  const stage = new Stage(news);
  const map = new GameMap(stage, give);
  const [orders, seats] = [h("section", { class: "panel orders" }), h("section", { class: "panel" })];

  /** @param {OrderName} name */
  function give(name) {
    if (!moves || !game?.view) return;
    const { action, whyNot } = ordersFor(game, game.view)[name];
    // While earlier steps are on their way, only the server knows what is possible.
    if (moves.isBusy) return void moves.act(action);
    if (whyNot) return notify(whyNot);
    const obstacle = game.view.highlights.find(({ direction, kind }) => direction === name && kind === "blocked");
    if (!obstacle) return void moves.act(action);
    map.flash(obstacle);
    notify(words.refusals.blocked);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const name = KEYS[event.key.toLowerCase()];
    const isBusyElsewhere = event.ctrlKey || event.metaKey || event.altKey || isDialogOpen();
    if (!name || isBusyElsewhere || !moves || !game?.view || !game.your_turn || game.your_result) return;
    // With no step to take, the arrows scroll.
    if (event.key.startsWith("Arrow") && game.view.steps_left === 0 && !moves.isBusy) return;
    event.preventDefault();
    if (!event.repeat) give(name);
  }

  /**
   * A round at a time, so that the heroes are seen to move.
   * @param {Moves} moves
   */
  function watchToTheEnd(moves) {
    const { playback } = stage;
    const next = async () => {
      await playback.pause(WATCHED_ROUND_TIME);
      return /** @type {const} */ ({ type: "watch", rounds: playback.isSkipped ? 100 : 1 });
    };
    return playback.asOne(() => moves.series({ type: "watch", rounds: 1 }, next));
  }

  /** @type {(game: VecindadGame, view: VecindadView, hasRolled: boolean) => Child[]} */
  function choices(game, view, hasRolled) {
    if (moves && game.legal_actions.some(({ type }) => type === "watch")) {
      const watch = button(words.watch, () => watchToTheEnd(moves), { class: "primary", name: "watch" });
      const leave = button(words.leave, () => moves.act({ type: "quit" }), { name: "leave" });
      return [h("p", {}, words.watchOrLeave), h("div", { class: "row even" }, watch, leave)];
    }
    return [
      purse(view),
      ...(moves && !game.your_result ? turnButtons(view, ordersFor(game, view), give, hasRolled) : []),
    ];
  }

  addEventListener("keydown", onKey, { signal });
  return {
    element: h(
      "div",
      { class: "table" },
      h("div", { class: "arena" }, stage.element, orders),
      h("div", { class: "stack" }, seats, log),
    ),
    async animate(events) {
      if (game?.view) await map.animate(events, game.view, game.you ?? 0);
    },
    show(next, events) {
      game = next;
      if (!game.view) return;
      map.show(game.view, game.you ?? 0);
      const hasRolled = events.some((event) => event.type === "rolled");
      const contents = [
        turnHeading(game, game.view, Boolean(moves)),
        crownRace(game, game.view, events),
        ...choices(game, game.view, hasRolled),
      ];
      refill(orders, contents, "[name=roll], [name=watch]");
      refill(seats, [seatList(game, game.view)]);
    },
  };
}
