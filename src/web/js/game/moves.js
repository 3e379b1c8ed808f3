// Which presses become moves.
//
// Small steps may run ahead of the network, and are sent in order. Any other move changes what there is
// to choose from, so nothing waits behind it, and the next such move counts only once the screen has settled.

/** @import { Action } from "../types.js" */
/** @import { LiveGame } from "./live.js" */

import { t } from "../text.js";
import { complain, notify, withdraw } from "../ui/messages.js";
import { isSettling, settle } from "../ui/presses.js";

const MOST_WAITING = 20;

export class Moves {
  #waiting = 0;
  #isCommitted = false;
  #isStopped = false;
  #live;
  #quickActions;
  #screen;

  /**
   * @param {LiveGame} live
   * @param {string[]} quickActions
   * @param {HTMLElement} screen
   */
  constructor(live, quickActions, screen) {
    this.#live = live;
    this.#quickActions = quickActions;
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
    const isQuick = this.#quickActions.includes(action.type);
    if (action.type === "quit") this.stop();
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
