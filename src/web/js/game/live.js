// Keeping up with a game. Reads and actions run one at a time, so each answer is newer than the one before,
// whatever its version.

/** @import { Offer, OfferType } from "tablero-api" */
/** @import { Action, Entry, Game } from "../types.js" */
/** @import { Source } from "./source.js" */
/** @typedef {(game: Game, entries: Entry[]) => Promise<void>} Show */

import { modeOf } from "../modes/catalog.js";
import { reopen } from "../navigation.js";
import { play, sendOnce } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { coalesced } from "../tasks.js";
import { t } from "../text.js";
import { complain } from "../ui/messages.js";
import { isQuit } from "./quitting.js";

export class LiveGame {
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  /** Aborted when the game is no longer the one for which the waiting actions were chosen. */
  #pending = new AbortController();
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
  refresh = coalesced(() => this.#enqueue(() => this.#read()).catch(complain));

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
    const pending = this.#pending.signal;
    // Quitting holds whatever a rival has just done. Calling a game off must fail if it has begun meanwhile.
    const isUnconditional = isQuit(this.game, action) && this.game.status !== "waiting";
    return this.#enqueue(async () => {
      if (!isUnconditional) pending.throwIfAborted();
      const guard = isUnconditional ? "" : `?expected_version=${this.game.version}`;
      await this.#receive(await this.#post(`actions${guard}`, action), action);
    });
  }

  /**
   * Returns to another version, unless the game has moved on from the one on the screen.
   * @param {number} version
   * @returns {Promise<void>}
   */
  undo(version) {
    const route = `undo?expected_version=${this.game.version}`;
    return this.#enqueue(async () => this.#receive(await this.#post(route, { to_version: version }), null));
  }

  /**
   * Makes an offer, or accepts one.
   * @param {Offer} offer
   * @returns {Promise<void>}
   */
  offer(offer) {
    return this.#enqueue(async () => this.#receive(await this.#post("offers", offer), null));
  }

  /**
   * Declines or withdraws the offers of a type.
   * @param {OfferType} type
   * @returns {Promise<void>}
   */
  dropOffers(type) {
    const path = `${this.#source.path}/offers?type=${type}`;
    return this.#enqueue(async () => this.#receive(await sendOnce("DELETE", path), null));
  }

  /**
   * Deletes the game. Later updates are ignored, or its result would show briefly before the next screen.
   * @param {() => Promise<void>} remove
   * @returns {Promise<void>}
   */
  leave(remove) {
    return this.#enqueue(async () => {
      await remove();
      this.#isLeft = true;
    });
  }

  /**
   * @param {string} route Under the game's own.
   * @param {object} body
   * @returns {Promise<Game>}
   */
  #post(route, body) {
    return play(`${this.#source.path}/${route}`, body).catch((error) => {
      this.#dropPending(error);
      if (!(error instanceof Refusal)) throw error;
      error.message = modeOf(this.game).words.refusal(error.reason);
      void this.refresh();
      throw error;
    });
  }

  /**
   * @param {() => Promise<void>} task
   * @returns {Promise<void>}
   */
  #enqueue(task) {
    const done = this.#work.then(() => (this.#signal.aborted || this.#isLeft ? undefined : task()));
    this.#work = done.catch(() => {});
    return done;
  }

  /**
   * @param {unknown} reason
   * @returns {void}
   */
  #dropPending(reason) {
    this.#pending.abort(reason);
    this.#pending = new AbortController();
  }

  /** @returns {Promise<void>} */
  async #read() {
    try {
      await this.#receive(await this.#source.game(), null);
    } catch (error) {
      const isOutOfReach = error instanceof Refusal && ["not_found", "unauthorized"].includes(error.code);
      if (!isOutOfReach) throw error;
      if (this.#signal.aborted) return;
      // A player has deleted their game themselves, so only a watcher needs an explanation.
      if (this.#source.isWatched) reopen();
      else if (error.code === "not_found") location.replace("#/");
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
    const hasDiverged = game.version === before.version && game.updated_at !== before.updated_at;
    if (game.version < before.version || hasDiverged) return reopen(t.rewound);
    const entries =
      action && game.version === before.version + 1
        ? [
            {
              version: game.version,
              seat: game.you,
              action,
              undone_to: null,
              timed_out: false,
              events: game.events,
              narration: game.narration,
            },
          ]
        : await this.#source.between(before.version, game.version);
    if (this.#signal.aborted) return;
    await this.#show(game, entries);
    this.game = game;
    if (!action && entries.length > 0) this.#dropPending(new Refusal({ code: "stale_version" }));
  }
}
