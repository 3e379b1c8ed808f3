// Giving a game up, and what that costs.

/** @import { Action, Game, GameSummary, Invitation } from "../types.js" */

import { get } from "../net/api.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { isLate } from "./lateness.js";
import { isBetweenPeople } from "./seats.js";
import { pathOf } from "./source.js";

/** @type {(game: Game) => Action | undefined} Each mode has its own name for it, and the server lists it last. */
export const quitActionOf = (game) => game.legal_actions.at(-1);

/** @type {(game: Game, action: Action) => boolean} */
export const isQuit = (game, action) => JSON.stringify(action) === JSON.stringify(quitActionOf(game));

/**
 * @param {GameSummary} game One that the player is still in.
 * @returns {Promise<string>}
 */
export async function costOfQuitting(game) {
  const costs = t.costOfQuitting;
  if (game.status === "waiting") return (await isHost(game)) ? costs.calledOff : costs.seatFreed;
  if (game.ranked) return costs.ranked;
  if (game.tournament) return game.rated ? `${costs.tournament} ${costs.rated}` : costs.tournament;
  if (game.rated) return isBetweenPeople(game) ? costs.rated : costs.ratedAlone;
  if (game.challenge) return isLate(game) ? costs.late : costs.challenge;
  return isBetweenPeople(game) ? costs.friendly : costs.practice;
}

/**
 * @param {GameSummary} game One that waits.
 * @returns {Promise<boolean>} A rematch's host is whoever asked first, in any seat.
 */
async function isHost(game) {
  if (game.waiting_in !== "rematch") return game.waiting_in === "queue" || game.you === 0;
  /** @type {Invitation} */
  const { host } = await get(`${pathOf(game)}/invitation`);
  return host?.id === session()?.id;
}

/**
 * @param {GameSummary} game
 * @param {() => Promise<unknown>} quit
 * @returns {Promise<void>}
 */
export async function askToQuit(game, quit) {
  const orLeave = game.status === "active" && (game.turn_seconds ? t.clockRunsOn : t.justLeave);
  const orPause = game.status === "active" && isBetweenPeople(game) && !game.tournament && t.orOfferAPause;
  confirmThen({ question: t.quitQuestion, costs: [await costOfQuitting(game), orLeave, orPause], yes: t.quit }, quit);
}
