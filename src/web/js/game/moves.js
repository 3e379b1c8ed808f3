// Which presses become moves.
//
// A mode's quick actions are queued without waiting for answers, and sent in order. Any other move changes what
// there is to choose from, so nothing is queued behind it, and the next such move is ignored for a moment.

/** @import { Mode } from "../modes/mode.js" */
/** @import { Action } from "../types.js" */
/** @import { LiveGame } from "./live.js" */

import { guarded } from "../modes/faults.js";
import { t } from "../text.js";
import { complain, notify, withdraw } from "../ui/messages.js";
import { isSettling, settle } from "../ui/presses.js";
import { isQuit } from "./quitting.js";

const MOST_WAITING = 20;

export class Moves {
  #waiting = 0;
  #isCommitted = false;
  #isStopped = false;
  #live;
  #mode;
  #screen;

  /**
   * @param {LiveGame} live
   * @param {Mode} mode
   * @param {HTMLElement} screen
   */
  constructor(live, mode, screen) {
    this.#live = live;
    this.#mode = mode;
    this.#screen = screen;
  }

  /** @returns {boolean} Whether the screen is behind what the player has pressed. */
  get isBusy() {
    return this.#waiting > 0;
  }

  /**
   * @param {Action} action
   * @returns {Promise<void>}
   */
  async act(action) {
    const { name, script } = this.#mode;
    const isQuick = guarded(name, () => script.quickActions?.includes(action.type)) ?? false;
    if (isQuit(this.#live.game, action)) this.stop();
    else if (!this.#admits(isQuick)) return;
    await this.#run(isQuick, () => this.#live.send(action));
  }

  /**
   * Makes one move after another for a single press.
   * @param {Action} first
   * @param {() => Promise<Action | null> | Action | null} next Is asked once the last has been shown.
   * @returns {Promise<void>}
   */
  async series(first, next) {
    if (!this.#admits(false)) return;
    this.#isStopped = false;
    await this.#run(false, async () => {
      /** @type {Action | null} */
      let action = first;
      while (action && !this.#isStopped) {
        const { version } = this.#live.game;
        await this.#live.send(action);
        // Nothing is sent once the player has left the screen.
        const canGoOn = this.#live.game.version > version && this.#live.game.status === "active";
        action = canGoOn ? await next() : null;
      }
    });
  }

  /**
   * Does something else to the game, such as undoing a move, with no move beside it.
   * @param {() => Promise<void>} work
   * @returns {Promise<void>}
   */
  async alone(work) {
    if (this.isBusy) return notify(t.stillSending);
    if (this.#admits(false)) await this.#run(false, work);
  }

  /** Ends a series after the move that is under way. */
  stop() {
    this.#isStopped = true;
  }

  /**
   * @param {boolean} isQuick
   * @returns {boolean}
   */
  #admits(isQuick) {
    if (!this.#isCommitted && this.#waiting < MOST_WAITING) return isQuick || !isSettling();
    notify(t.stillSending);
    return false;
  }

  /**
   * @param {boolean} isQuick
   * @param {() => Promise<void>} send
   * @returns {Promise<void>}
   */
  async #run(isQuick, send) {
    notify("");
    this.#isCommitted ||= !isQuick;
    this.#waiting++;
    this.#screen.ariaBusy = "true";
    await send().catch(complain);
    if (!isQuick) settle();
    if (--this.#waiting > 0) return;
    this.#isCommitted = false;
    this.#screen.ariaBusy = null;
    withdraw(t.stillSending);
  }
}
