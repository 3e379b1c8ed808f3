// Warning that a game's challenge is about to close, or has.

/** @import { GameSummary } from "../types.js" */

import { serverTime } from "../net/clock.js";
import { date, t } from "../text.js";
import { h } from "../ui/dom.js";

const LAST_HOUR = 3_600_000;

/** @type {(game: GameSummary) => number} In milliseconds, and NaN outside a challenge. */
const timeToClosing = (game) => Date.parse(game.challenge_closes_at ?? "") - serverTime();

/** @type {(game: GameSummary) => boolean} */
export const isLate = (game) => timeToClosing(game) <= 0;

export class ClosingWarning {
  element = h("p", { class: "warning", role: "status", hidden: true });

  /**
   * @param {GameSummary} game
   * @returns {void}
   */
  show(game) {
    this.element.hidden = Boolean(game.result) || !(timeToClosing(game) < LAST_HOUR);
    if (this.element.hidden) return;
    const text = isLate(game) ? t.tooLate : t.finishBy(date(game.challenge_closes_at ?? ""));
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}
