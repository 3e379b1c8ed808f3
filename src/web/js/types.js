/** @import { GameSummary as AnySummary, SoldadosGame, VecindadGame, XochimilcoGame } from "tablero-api" */

/** @typedef {VecindadGame | SoldadosGame | XochimilcoGame} Game */
/** @typedef {Game["mode"]} Mode One that this client can show. The server may host more. */
/** @typedef {Extract<AnySummary, { mode: Mode }>} GameSummary */
/** @typedef {Node | string | null | undefined | false} Child */

/**
 * What a mode's screen can ask of the game that it shows.
 * @template {Game} G
 * @typedef {object} Controls
 * @property {(action: G["legal_actions"][number]) => Promise<boolean>} act Says whether it was accepted.
 * @property {HTMLElement} log The story so far, for the screen to place.
 * @property {AbortSignal} signal Aborted when the player leaves.
 */

/**
 * @template {Game} G
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(game: G, events: G["events"]) => void} show Draws the game as it stands after the events.
 * @property {(events: G["events"]) => Promise<void>} [animate] Plays events out before `show`.
 */

/**
 * @template {Game} G
 * @typedef {object} ModeClient
 * @property {() => SVGElement} cover
 * @property {() => Child[]} setupFields
 * @property {(form: FormData) => G["setup"]} readSetup
 * @property {(controls: Controls<G>) => Screen<G>} mount
 * @property {(game: G) => Child} [epilogue] What the result's banner says beside the outcome.
 * @property {(event: G["events"][number], game: G) => string | null} narrate
 */

export {};
