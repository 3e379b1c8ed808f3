// Whose turn it is, how far the game has got, and the time that is left.

/** @import { Game } from "../types.js" */

import { modeOf } from "../modes/catalog.js";
import { number, t } from "../text.js";
import { turnClock } from "../ui/countdown.js";
import { h, refill } from "../ui/dom.js";
import { ratingTag } from "./ratings.js";
import { seatTitle } from "./seats.js";

export class TurnLine {
  #whose = h("bdi");
  #tags = h("span", { class: "row" });
  element = h("div", { class: "turn" }, h("h2", { "aria-live": "polite" }, this.#whose), this.#tags);
  #isPlayer;

  /** @param {boolean} isPlayer Whether the seat's own player is looking. */
  constructor(isPlayer) {
    this.#isPlayer = isPlayer;
  }

  /**
   * @param {Game} game
   * @returns {void}
   */
  show(game) {
    const { progress, score } = game;
    const whose = this.#whoseTurn(game);
    // A screen reader would repeat it after each move of a turn.
    if (this.#whose.textContent !== whose) this.#whose.textContent = whose;
    refill(this.#tags, [
      progress && h("span", { class: "tag" }, modeOf(game).words.progress(progress)),
      score !== null && h("span", { class: "tag" }, `${t.labels.score}: ${number(score)}`),
      ...game.seats.map(({ seat }) => ratedSeat(game, seat)),
      turnClock(game, this.#isPlayer),
    ]);
  }

  /**
   * @param {Game} game
   * @returns {string}
   */
  #whoseTurn(game) {
    if (game.to_act === null) return t.statuses.finished;
    return this.#isPlayer && game.your_turn ? t.yourTurn : t.turnOf(seatTitle(game, game.to_act));
  }
}

/**
 * @param {Game} game
 * @param {number} seat
 * @returns {HTMLElement | null}
 */
function ratedSeat(game, seat) {
  const rating = ratingTag(game, seat);
  return rating && h("span", { class: "tag" }, h("bdi", {}, seatTitle(game, seat)), " ", rating);
}
