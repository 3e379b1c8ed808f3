// Telling one save from another.

/** @import { GameSummary } from "../types.js" */

import { rivalsOf } from "../game/seats.js";
import { modeOf } from "../modes/catalog.js";
import { date } from "../text.js";

/** @type {(game: GameSummary) => string} */
export const titleOf = (game) => game.label ?? modeOf(game).words.title;

/** @type {(game: GameSummary) => string | null} */
export const progressOf = (game) => game.progress && modeOf(game).words.progress(game.progress);

/** @type {(game: GameSummary) => string} In one line. */
export const describe = (game) =>
  [titleOf(game), progressOf(game), ...rivalsOf(game), date(game.updated_at)].filter(Boolean).join(" · ");

/** @type {(text: string) => string} */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {string} search
 * @returns {(game: GameSummary) => boolean} Whether it has every word, in any letter case and with any accents.
 */
export function matching(search) {
  const words = folded(search).split(/\s+/);
  return (game) => {
    const text = folded([game.label, modeOf(game).words.title, game.challenge_name, ...rivalsOf(game)].join(" "));
    return words.every((word) => text.includes(word));
  };
}
