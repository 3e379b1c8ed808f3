// Reading one game from the server.

/** @import { Entry, Game, Mode, Page } from "../types.js" */

import { get } from "../net/api.js";
import { reword } from "../net/refusal.js";
import { t } from "../text.js";

/** @type {(game: {mode: Mode, id: string}) => string} */
export const pathOf = ({ mode, id }) => `/${mode}/games/${id}`;

/** @type {(game: {mode: Mode, id: string}) => string} */
export const addressOf = ({ mode, id }) => `#/${mode}/${id}`;

export class Source {
  #token;

  /**
   * @param {{mode: Mode, id: string}} game
   * @param {string} [shareToken] For someone who watches.
   */
  constructor(game, shareToken) {
    this.#token = shareToken;
    this.isShared = shareToken !== undefined;
    this.path = pathOf(game);
    this.address = this.isShared ? `#/watch/${game.mode}/${game.id}/${shareToken}` : addressOf(game);
    this.replayAddress = `${this.address}/replay`;
  }

  /** @returns {Promise<Game>} */
  game() {
    const gone = this.isShared
      ? { not_found: t.noLongerShared, unauthorized: t.noLongerShared }
      : { not_found: t.noSuchGame };
    return get(this.path, this.#token).catch(reword(gone));
  }

  /**
   * @param {number} version
   * @returns {Promise<Game>}
   */
  version(version) {
    return get(`${this.path}/versions/${version}`, this.#token);
  }

  /**
   * @param {string} cursor Empty for the latest versions.
   * @returns {Promise<Page<Entry>>} Newest first.
   */
  earlier(cursor) {
    return get(`${this.path}/history?order=newest&limit=100&cursor=${cursor}`, this.#token);
  }

  /**
   * @param {number} after
   * @param {number} until
   * @returns {Promise<Entry[]>} Oldest first.
   */
  async between(after, until) {
    /** @type {Entry[]} */
    const entries = [];
    for (let version = after; version < until; version += 100) {
      /** @type {Page<Entry>} */
      const page = await get(
        `${this.path}/history?after_version=${version}&limit=${Math.min(100, until - version)}`,
        this.#token,
      );
      entries.push(...page.items);
    }
    return entries;
  }
}
