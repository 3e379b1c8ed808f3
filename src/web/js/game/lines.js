// A game's versions, put into words.

/** @import { Entry, Game } from "../types.js" */
/** @typedef {{text: string, isHeadline: boolean}} Line */

import { MODES } from "../modes.js";
import { t } from "../text.js";
import { h, refill } from "../ui/dom.js";
import { missedTurnWarnings, seatName } from "./seats.js";

/**
 * @param {Entry} entry
 * @param {Game} game
 * @returns {Line[]}
 */
export function linesOf({ seat, timed_out: hasTimedOut, events }, game) {
  const { narrate, headlines } = MODES[game.mode];
  const lines = events.flatMap((event) => {
    const text = narrate(event, game);
    return text ? [{ text, isHeadline: headlines.includes(event.type) }] : [];
  });
  return hasTimedOut ? [{ text: t.timeRanOut(seatName(game.seats[seat])), isHeadline: true }, ...lines] : lines;
}

/** What has just happened, in short: the headlines, or without any the last line. */
export class News {
  element = h("ul", { class: "news", tabindex: 0, "aria-label": t.latest });

  /**
   * @param {Line[]} lines
   * @param {Game} game
   * @returns {void}
   */
  show(lines, game) {
    const texts = lines.filter((line) => line.isHeadline).map((line) => line.text);
    const headlines = [...new Set([...texts, ...missedTurnWarnings(game)].reverse())].reverse();
    const items = headlines.map((text) => h("li", { class: "headline" }, text));
    refill(this.element, items.length > 0 ? items : lines.slice(-1).map(({ text }) => h("li", {}, text)));
  }
}
