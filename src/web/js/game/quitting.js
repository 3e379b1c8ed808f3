// What it costs to give a game up.

/** @import { GameSummary } from "../types.js" */

import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { isBetweenPeople } from "./seats.js";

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
