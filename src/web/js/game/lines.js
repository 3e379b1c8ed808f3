// A game's versions, put into words.

/** @import { Entry, Game, GameEvent } from "../types.js" */
/** @typedef {{text: string, isHeadline: boolean, isRoutine?: boolean}} Line */

import { sentence } from "../general/plain-text.js";
import { modeOf } from "../modes/catalog.js";
import { guarded } from "../modes/faults.js";
import { t } from "../text.js";
import { h, refill } from "../ui/dom.js";
import { missedTurnWarnings, seatName } from "./seats.js";

/** For a mode that names no headlines. */
const MOST_LINES_OF_NEWS = 4;

/**
 * @param {Entry} entry
 * @param {Game} game
 * @returns {Line[]}
 */
export function linesOf({ seat, undone_to: undoneTo, timed_out: hasTimedOut, events, narration }, game) {
  if (undoneTo !== null) return [{ text: t.returnedTo(undoneTo), isHeadline: false }];
  const { name, script } = modeOf(game);
  const lines = events.flatMap((event, index) => {
    const text = narrate(event, game, narration?.[index]);
    /** @type {(types: string[] | undefined) => boolean} */
    const isAmong = (types) => guarded(name, () => types?.includes(event.type)) ?? false;
    return text ? [{ text, isHeadline: isAmong(script.headlines), isRoutine: isAmong(script.routine) }] : [];
  });
  return hasTimedOut ? [{ text: t.timeRanOut(seatName(game, seat)), isHeadline: true }, ...lines] : lines;
}

/**
 * @param {GameEvent} event
 * @param {Game} game
 * @param {string} [fromServer]
 * @returns {string | null} Null for an event that the mode passes over.
 */
function narrate(event, game, fromServer) {
  const mode = modeOf(game);
  const own = guarded(mode.name, () => mode.script.narrate?.(event, game, mode.context));
  return own === undefined ? (fromServer ?? sentence(event, game, mode)) : own;
}

/** What has just happened, in short: the headlines, or without any the last lines. */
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
    const last = lines.slice(modeOf(game).script.headlines ? -1 : -MOST_LINES_OF_NEWS);
    refill(this.element, items.length > 0 ? items : last.map(({ text }) => h("li", {}, text)));
  }
}
