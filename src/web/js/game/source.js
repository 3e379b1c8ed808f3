// Reading one game from the server.

/** @import { Entry, Game, Mode, Page } from "../types.js" */

import { get } from "../net/api.js";

/** @type {(game: {mode: Mode, id: string}) => string} */
export const pathOf = ({ mode, id }) => `/${mode}/games/${id}`;

/** @type {(game: {mode: Mode, id: string}) => string} */
export const addressOf = ({ mode, id }) => `#/${mode}/${id}`;

export class Source {
  /** @param {{mode: Mode, id: string}} game */
  constructor(game) {
    this.path = pathOf(game);
  }

  /** @returns {Promise<Game>} */
  game() {
    return get(this.path);
  }

  /**
   * @param {string} cursor Empty for the latest versions.
   * @returns {Promise<Page<Entry>>} Newest first.
   */
  earlier(cursor) {
    return get(`${this.path}/history?order=newest&limit=100&cursor=${cursor}`);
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
      const page = await get(`${this.path}/history?after_version=${version}&limit=${Math.min(100, until - version)}`);
      entries.push(...page.items);
    }
    return entries;
  }
}
