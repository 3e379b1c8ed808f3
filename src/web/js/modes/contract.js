// The types of a mode's `screen.js` and `words.js`. docs/browser-modes.md explains them.
//
// It imports nothing, so that a mode's author can copy it to check their own files.

/** @typedef {Node | string | null | undefined | false} Child Anything falsy is left out. */
/** @typedef {{type: string, [field: string]: any}} Action */
/** @typedef {{type: string, [field: string]: any}} GameEvent */
/** @typedef {Record<string, any>} Setup */
/** @typedef {"dice" | "blow" | "crash" | "good" | "bad" | "victory" | "defeat" | "turn" | "tick"} Sound */

/**
 * A game as the API gives it. The server's OpenAPI document has its other fields.
 * @typedef {object} Game
 * @property {any} view
 * @property {Setup} setup
 * @property {{seat: number, player: {name: string} | null, bot: string | null}[]} seats
 * @property {number | null} you
 * @property {boolean} your_turn
 * @property {GameEvent[]} events
 * @property {Action[]} legal_actions
 */

/**
 * What each function of `screen.js` is given.
 * @typedef {object} Context
 * @property {"en" | "es"} language
 * @property {Record<string, any>} words The mode's own, in that language.
 * @property {(game: Pick<Game, "seats">, seat: number) => string} seatName
 */

/**
 * @typedef {object} Moves
 * @property {(action: Action) => Promise<void>} act Sends an action, and shows the answer or the refusal.
 * @property {(first: Action, next: () => Promise<Action | null> | Action | null) => Promise<void>} series
 * @property {() => void} stop Ends a series after the move that is under way.
 * @property {boolean} isBusy Whether an action is still waiting for its answer.
 */

/**
 * @typedef {object} Parts
 * @property {Moves | null} moves Null in a replay and for someone who watches.
 * @property {HTMLElement} turn Whose turn it is and their time left, for the screen to place.
 * @property {HTMLElement} news What has happened since the player last acted, likewise.
 * @property {HTMLElement | null} log All that has happened, likewise. Null in a replay.
 * @property {AbortSignal} signal Aborted when the screen is closed.
 */

/** @typedef {Context & Parts} Controls */

/**
 * @template {Game} [G=Game]
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(game: G, events: G["events"]) => void} show Draws the game as it stands after the events.
 * @property {(events: G["events"], next: G) => Promise<void>} [animate] Plays the events before `show`.
 */

/** @typedef {"game" | "challenge" | "entry"} Purpose A new game, a new challenge, or a game of a challenge. */

/**
 * @typedef {object} SetupForm
 * @property {Child[]} fields
 * @property {(values: FormData) => Setup} read
 */

/**
 * The exports of `screen.js`.
 * @typedef {object} Script
 * @property {(controls: Controls) => Screen<any>} [mount]
 * @property {(purpose: Purpose, context: Context) => SetupForm} [setupForm]
 * @property {(event: any, game: any, context: Context) => string | null} [narrate]
 * @property {(game: any, events: any[], context: Context) => Child[]} [epilogue]
 * @property {(event: any, game: any) => Sound[]} [soundsOf]
 * @property {string[]} [headlines]
 * @property {string[]} [routine]
 * @property {string[]} [quickActions]
 * @property {{setup: Setup, rating: number}} [ratedComputer]
 */

/**
 * What the client reads of each language in `words.js`. Any other key is the mode's own.
 * @typedef {object} Words
 * @property {string} [title]
 * @property {string} [description]
 * @property {string | ((setup: any) => string)} [rules]
 * @property {string[][]} [help] Pairs of a topic and its text.
 * @property {string} [aboutDuels]
 * @property {string} [duelRules]
 * @property {(setup: any) => string} [describeSetup]
 * @property {(progress: string) => string} [progress]
 * @property {Record<string, string>} [labels]
 * @property {Record<string, string>} [meanings]
 * @property {Record<string, string | ((game: any) => string)>} [endings]
 * @property {Record<string, string | ((problem: any) => string)>} [refusals]
 */

export {};
