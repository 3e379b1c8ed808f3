/** @import { BoardPage, GameSummary as AnySummary, SoldadosChallenge, SoldadosGame, VecindadChallenge, VecindadGame, XochimilcoChallenge, XochimilcoGame } from "tablero-api" */
/** @import { Moves } from "./game/moves.js" */

/** @typedef {VecindadGame | SoldadosGame | XochimilcoGame} Game */
/** @typedef {Game["mode"]} Mode One that this client can show. The server may host more. */
/** @typedef {Extract<AnySummary, { mode: Mode }>} GameSummary */
/** @typedef {Game["legal_actions"][number]} Action */
/** @typedef {VecindadChallenge | SoldadosChallenge | XochimilcoChallenge} Challenge */
/** @typedef {Challenge & BoardPage & {metric: string}} ChallengeBoard */
/** @typedef {Node | string | null | undefined | false} Child */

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
 * @property {boolean} timed_out
 * @property {Game["events"][number][]} events
 */

/**
 * What a mode's screen is given.
 * @typedef {object} Controls
 * @property {Moves | null} moves Null where the game is only looked at.
 * @property {HTMLElement} news What has happened since the player last acted, for the screen to place.
 * @property {HTMLElement | null} log The story so far, likewise.
 * @property {AbortSignal} signal Aborted when the player leaves.
 */

/**
 * @template {Game} G
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(game: G, events: G["events"]) => void} show Draws the game as it stands after the events.
 * @property {(events: G["events"], next: G) => Promise<void>} [animate] Plays events out before `show`.
 */

/**
 * @template {Game} G
 * @typedef {object} ModeClient
 * @property {() => SVGElement} cover
 * @property {(purpose: {isForChallenge: boolean}) => Child[]} setupFields
 * @property {(form: FormData) => G["setup"]} readSetup
 * @property {(setup: G["setup"]) => string | null} describe
 * @property {boolean} setupLeavesDice If so, each player of a challenge chooses their own.
 * @property {(controls: Controls) => Screen<G>} mount
 * @property {G["legal_actions"][number]["type"][]} quickActions Small steps, which may be pressed in a flurry.
 * @property {G["events"][number]["type"][]} headlines The events that a player must not miss.
 * @property {(event: G["events"][number], game: G) => string | null} narrate
 * @property {(game: G, events: G["events"]) => Child[]} epilogue How the last events decided the game.
 */

export {};
