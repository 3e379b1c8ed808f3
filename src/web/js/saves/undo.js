// Undoing a move. A copy from before it takes the game's place, so that undoing does not pile up saves.

/** @import { GameSummary } from "../types.js" */

import { isBetweenPeople } from "../game/seats.js";
import { addressOf, pathOf } from "../game/source.js";
import { sendOnce } from "../net/api.js";
import { recall, remember } from "../storage.js";
import { fork } from "./copies.js";

const MOST_REMEMBERED = 200;

/** @type {() => [string, string][]} The ids of games and of their copies, oldest first. */
const replacements = () => JSON.parse(recall("undone") ?? "[]");

/** @type {(game: GameSummary) => boolean} */
export const canUndo = (game) => game.version > 0 && !game.ranked && !game.challenge && !isBetweenPeople(game);

/**
 * @param {GameSummary} game
 * @returns {Promise<void>}
 */
export async function undo(game) {
  const copy = await fork(game, game.version - 1);
  if (game.label) await sendOnce("PATCH", pathOf(copy), { label: game.label });
  remember("undone", JSON.stringify([...replacements(), [game.id, copy.id]].slice(-MOST_REMEMBERED)));
  if (location.hash === addressOf(game)) location.replace(addressOf(copy));
  await sendOnce("DELETE", pathOf(game));
}

/**
 * For the Back button and other tabs, which still have the old address.
 * @param {{mode: string, id: string}} game
 * @returns {string | null} The address of the copy that has taken its place.
 */
export function addressAfterUndo({ mode, id }) {
  const latest = replacements().reduce((current, [game, copy]) => (game === current ? copy : current), id);
  return latest === id ? null : addressOf({ mode, id: latest });
}
