// Giving a game up, and what that costs.

/** @import { Action, Game, GameSummary } from "../types.js" */

import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { isBetweenPeople } from "./seats.js";

/** @type {(game: Game) => Action | undefined} Each mode has its own name for it, and the server lists it last. */
export const quitActionOf = (game) => game.legal_actions.at(-1);

/** @type {(game: Game, action: Action) => boolean} */
export const isQuit = (game, action) => JSON.stringify(action) === JSON.stringify(quitActionOf(game));

/**
 * @param {GameSummary} game One that the player is still in.
 * @returns {string}
 */
export function costOfQuitting(game) {
  const costs = t.costOfQuitting;
  if (game.status === "waiting") return game.you === 0 || game.waiting_in ? costs.calledOff : costs.seatFreed;
  if (game.ranked) return costs.ranked;
  if (game.rated) return costs.rated;
  if (game.challenge) return costs.challenge;
  return isBetweenPeople(game) ? costs.friendly : costs.practice;
}

/**
 * @param {GameSummary} game
 * @param {() => Promise<unknown>} quit
 * @returns {void}
 */
export function askToQuit(game, quit) {
  const orLeave = game.status === "active" && (game.turn_seconds ? t.clockRunsOn : t.justLeave);
  confirmThen({ question: t.quitQuestion, costs: [costOfQuitting(game), orLeave], yes: t.quit }, quit);
}
