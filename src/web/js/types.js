// What the API gives, with the parts that differ between modes left open.

/** @import { BoardPage, GameSummary as BuiltInSummary, OwnChallenge as BuiltInChallenge, Player, Status } from "tablero-api" */
/** @import * as Contract from "./modes/contract.js" */

/** @typedef {Contract.Action} Action */
/** @typedef {Contract.Child} Child */
/** @typedef {Contract.GameEvent} GameEvent */
/** @typedef {{mode: string, setup: Contract.Setup}} OfAnyMode */
/** @typedef {Omit<BuiltInSummary, keyof OfAnyMode> & OfAnyMode} GameSummary */
/** @typedef {Pick<Contract.Game, "view" | "events" | "legal_actions">} Contents */
/** @typedef {GameSummary & Contents & {drawing?: string[], narration?: string[]}} Game */
/** @typedef {Omit<BuiltInChallenge, keyof OfAnyMode> & OfAnyMode} OwnChallenge */
/** @typedef {Omit<OwnChallenge, "played">} Challenge */
/** @typedef {Challenge & BoardPage & {metric: string}} ChallengeBoard */

/**
 * @template Item
 * @typedef {{items: Item[], next: string | null}} Page
 */

/**
 * One version of a game, as its history has it.
 * @typedef {object} Entry
 * @property {number} version
 * @property {number} seat Who acted.
 * @property {object | null} action Null if it was someone else's.
 * @property {number | null} undone_to The version that an undo returned to.
 * @property {boolean} timed_out
 * @property {GameEvent[]} events
 * @property {string[]} [narration] The server's sentence for each event.
 */

/**
 * @typedef {object} Invitation
 * @property {string} id
 * @property {string} mode
 * @property {Status} status
 * @property {Player | null} host
 * @property {Contract.Setup} setup
 * @property {boolean} seeded
 * @property {number} turn_seconds
 * @property {number} free_seats
 * @property {boolean} joinable
 * @property {string | null} refusal
 */

export {};
