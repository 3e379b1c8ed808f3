// Reading one game from the server.

/** @import { Entry, Game, Page } from "../types.js" */

import { modeOf } from "../modes/catalog.js";
import { get, play } from "../net/api.js";
import { reword } from "../net/refusal.js";
import { session } from "../session.js";
import { t } from "../text.js";

/** @type {(game: {mode: string, id: string}) => string} */
export const pathOf = ({ mode, id }) => `/${mode}/games/${id}`;

/** @type {(game: {mode: string, id: string}) => string} */
export const addressOf = ({ mode, id }) => `#/${mode}/${id}`;

/** @type {(game: {mode: string, id: string}) => string} */
export const invitationAddressOf = ({ mode, id }) => `#/join/${id}?mode=${mode}`;

/**
 * @param {Pick<Game, "mode" | "challenge" | "tournament">} game
 * @returns {{href: string, label: string} | null} The way back to its challenge or tournament.
 */
export function contestOf({ mode, challenge, tournament }) {
  if (challenge) return { href: `#/challenges/${mode}/${challenge}`, label: t.backToChallenge };
  return tournament ? { href: `#/tournaments/${mode}/${tournament}`, label: t.backToTournament } : null;
}

/** @type {(game: {mode: string, id: string}) => Promise<string>} Takes a seat in it, and gives its address. */
export const joinGame = (game) => play(`${pathOf(game)}/join`, {}).then(addressOf);

export class Source {
  #token;

  /**
   * @param {{mode: string, id: string}} game
   * @param {string} [shareToken] For someone who watches.
   */
  constructor(game, shareToken) {
    this.#token = shareToken;
    this.mode = modeOf(game);
    this.isWatched = shareToken !== undefined;
    this.path = pathOf(game);
    this.address = this.isWatched ? `#/watch/${game.mode}/${game.id}/${shareToken}` : addressOf(game);
    this.replayAddress = `${this.address}/replay`;
  }

  /** @returns {Promise<Game>} Once the mode's screen has loaded too. */
  async open() {
    const [game] = await Promise.all([this.game(), this.mode.loadScreen()]);
    // A challenge's maker, or anyone at a tournament, is given a finished game as its player saw it.
    this.isWatched ||= game.you !== null && game.seats[game.you].player?.id !== session()?.id;
    return game;
  }

  /** @returns {Promise<Game>} */
  game() {
    const gone =
      this.#token !== undefined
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
    return this.#history(`order=newest&limit=100&cursor=${cursor}`);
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
      const page = await this.#history(`after_version=${version}&limit=${Math.min(100, until - version)}`);
      entries.push(...page.items);
    }
    return entries;
  }

  /**
   * @param {string} query
   * @returns {Promise<Page<Entry>>}
   */
  #history(query) {
    // The server's narration comes only with the views, which cost it a replay.
    const views = this.mode.script.narrate ? "" : "&views=true";
    return get(`${this.path}/history?${query}${views}`, this.#token);
  }
}
