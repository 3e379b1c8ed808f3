// Undo and Redo. A finished game is never changed, so there Undo offers a copy.

/** @import { LiveGame } from "../game/live.js" */
/** @import { Moves } from "../game/moves.js" */
/** @import { Game } from "../types.js" */

import { isBetweenPeople } from "../game/seats.js";
import { addressOf } from "../game/source.js";
import { goWhenReady } from "../navigation.js";
import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { button, h, required } from "../ui/dom.js";
import { fork } from "./copies.js";

/** @type {(game: Game) => boolean} */
const isPractice = (game) => !game.ranked && !game.challenge && !isBetweenPeople(game);

/** @type {() => boolean} A player who steps through moves must not have a window opened over the buttons. */
export const isUndoing = () => Boolean(document.activeElement?.closest(".undoing"));

/**
 * @param {LiveGame} live
 * @param {Moves} moves
 * @returns {{element: HTMLElement, show: (game: Game) => void}}
 */
export function undoButtons(live, moves) {
  /** @type {(version: number | null) => Promise<void> | undefined} */
  const goTo = (version) => (version === null ? undefined : moves.alone(() => live.undo(version)));
  const undo = stepButton("undo", "↶", () => (live.game.result ? offerCopy(live.game) : goTo(live.game.undo_to)));
  const redo = stepButton("redo", "↷", () => goTo(live.game.redo_to));
  const element = h("span", { class: "undoing" }, undo, redo);
  return {
    element,
    show(game) {
      element.hidden = !isPractice(game);
      offer(undo, game.undo_to !== null || (game.status === "finished" && game.version > 0));
      offer(redo, game.redo_to !== null);
    },
  };
}

/**
 * @param {"undo" | "redo"} name
 * @param {string} arrow
 * @param {() => unknown} step
 * @returns {HTMLElement}
 */
function stepButton(name, arrow, step) {
  const label = [h("span", { "aria-hidden": "true" }, arrow), h("span", { class: "word" }, t[name])];
  const press = () => {
    // Safari does not focus what is clicked.
    element.focus();
    return step();
  };
  /** @type {HTMLButtonElement} */
  const element = button(label, press, { class: "quiet", name, "aria-label": t[name] });
  return element;
}

/**
 * One that is not on offer keeps its space, so that the other never moves under the pointer.
 * @param {HTMLElement} element
 * @param {boolean} isOffered
 * @returns {void}
 */
function offer(element, isOffered) {
  if (!isOffered && document.activeElement === element) required("#screen").focus({ preventScroll: true });
  element.style.visibility = isOffered ? "" : "hidden";
}

/** @type {(game: Game) => unknown} */
const offerCopy = (game) =>
  confirmThen({ question: t.copyQuestion, costs: [t.originalStays], yes: t.makeACopy }, () =>
    goWhenReady(fork(game, game.version - 1).then(addressOf)),
  );
