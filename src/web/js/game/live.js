// Keeping up with a game. Reads and actions take turns, so each answer is newer than the one before,
// whatever its version.

/** @import { Action, Entry, Game } from "../types.js" */
/** @import { Source } from "./source.js" */
/** @typedef {(game: Game, entries: Entry[]) => Promise<void>} Show */

import { reopen } from "../navigation.js";
import { play } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { addressAfterUndo } from "../saves/undo.js";
import { coalesced } from "../tasks.js";
import { t } from "../text.js";
import { complain } from "../ui/messages.js";

export class LiveGame {
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** Aborted when the game is no longer the one for which the waiting actions were chosen. */
  #plan = new AbortController();
  #isLeft = false;
  #source;
  #show;
  #signal;

  /**
   * @param {Source} source
   * @param {Game} game
   * @param {Show} show Is given each change, with the versions that it added.
   * @param {AbortSignal} signal
   */
  constructor(source, game, show, signal) {
    this.game = game;
    this.#source = source;
    this.#show = show;
    this.#signal = signal;
  }

  /** Reads the game, and shows what has changed. */
  refresh = coalesced(() => this.#inTurn(() => this.#read()).catch(complain));

  /**
   * @param {number} version One that the game is said to have reached, perhaps by an action still on its way back.
   * @returns {Promise<void>}
   */
  async catchUpWith(version) {
    await this.#work;
    if (version > this.game.version) await this.refresh();
  }

  /**
   * @param {Action} action
   * @returns {Promise<void>}
   */
  send(action) {
    const plan = this.#plan.signal;
    // Giving a game up is meant whatever has just happened. Calling one off is not, if it has begun.
    const isMeantAnyway = action.type === "quit" && this.game.status !== "waiting";
    return this.#inTurn(async () => {
      if (!isMeantAnyway) plan.throwIfAborted();
      const guard = isMeantAnyway ? "" : `?expected_version=${this.game.version}`;
      /** @type {Game} */
      const game = await play(`${this.#source.path}/actions${guard}`, action).catch((error) => {
        this.#dropPlan(error);
        if (error instanceof Refusal) void this.refresh();
        throw error;
      });
      await this.#receive(game, action);
    });
  }

  /**
   * Does away with the game. Word of that is not followed up, or its end would flash by on the way out.
   * @param {() => Promise<void>} remove
   * @returns {Promise<void>}
   */
  leave(remove) {
    return this.#inTurn(async () => {
      await remove();
      this.#isLeft = true;
    });
  }

  /**
   * @param {() => Promise<void>} task
   * @returns {Promise<void>}
   */
  #inTurn(task) {
    const done = this.#work.then(() => (this.#signal.aborted || this.#isLeft ? undefined : task()));
    this.#work = done.catch(() => {});
    return done;
  }

  /**
   * @param {unknown} reason
   * @returns {void}
   */
  #dropPlan(reason) {
    this.#plan.abort(reason);
    this.#plan = new AbortController();
  }

  /** @returns {Promise<void>} */
  async #read() {
    try {
      await this.#receive(await this.#source.game(), null);
    } catch (error) {
      const isOutOfReach = error instanceof Refusal && ["not_found", "unauthorized"].includes(error.code);
      if (!isOutOfReach) throw error;
      if (this.#signal.aborted) return;
      // A player's own game can vanish only by their own hand, and a watcher is told why.
      if (this.#source.isShared) reopen();
      else if (error.code === "not_found") location.replace(addressAfterUndo(this.game) ?? "#/");
    }
  }

  /**
   * @param {Game} game
   * @param {Action | null} action The one that this answers.
   * @returns {Promise<void>}
   */
  async #receive(game, action) {
    const before = this.game;
    if (this.#signal.aborted) return;
    if (game.you === null) return location.replace("#/");
    const isAnotherPast = game.version === before.version && game.updated_at !== before.updated_at;
    if (game.version < before.version || isAnotherPast) return reopen(t.rewound);
    const entries =
      action && game.version === before.version + 1
        ? [{ version: game.version, seat: game.you, action, timed_out: false, events: game.events }]
        : await this.#source.between(before.version, game.version);
    if (this.#signal.aborted) return;
    await this.#show(game, entries);
    this.game = game;
    if (!action && entries.length > 0) this.#dropPlan(new Refusal({ code: "stale_version" }));
  }
}
