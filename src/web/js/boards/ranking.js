// A table of ranked players: a leaderboard, a challenge's board or the ratings.

/** @import { Player } from "tablero-api" */
/** @import { Page } from "../types.js" */
/** @typedef {{rank: number, player: Player, games: number, value: number, vs_average: number}} Row */
/** @typedef {Page<Row> & {players: number, average_across_players: number | null}} Board */

/**
 * @typedef {object} Layout
 * @property {string} title Of the values.
 * @property {(value: number) => string} format
 * @property {{title: string, text: (row: any) => string}} beside A figure that goes with each value.
 * @property {string} whenEmpty
 * @property {(players: number, average: string) => string} [heading]
 * @property {string} [note] What the values mean.
 * @property {boolean} [lacksPlayer] Whether the player is known not to be on it.
 * @property {string} [mode] The one that a player's page opens on.
 */

import { get, peek } from "../net/api.js";
import { nullIfMissing } from "../net/refusal.js";
import { playerLink } from "../people/names.js";
import { session } from "../session.js";
import { bookmark, bookmarked } from "../storage.js";
import { number, t } from "../text.js";
import { button, h, refill } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";
import { podium } from "./podium.js";

/** @type {(format: (value: number) => string) => Layout["beside"]} */
export const leadOverAverage = (format) => ({
  title: t.vsAverage,
  text: ({ vs_average: lead }) => (lead > 0 ? "+" : "") + format(lead),
});

const LONGEST_PAGE = 100;
const MORE_ROWS = 50;
/** Further down than this, the player's row is repeated at the top. */
const ROWS_IN_SIGHT = 5;

export class Ranking {
  element = h("section", { class: "panel" });
  /** @type {Board | null} */
  #board = null;
  /** @type {Row | null} The player's own, where it is not in sight. */
  #pinned = null;
  /** How many rows the player has asked for, beyond the first page. */
  #wanted;
  #path;
  #sought;
  #layout;

  /**
   * @param {string} path With a query.
   * @param {string | null} sought The id of a player to show the rows around.
   * @param {Layout} layout
   */
  constructor(path, sought, layout) {
    this.#path = path;
    this.#sought = sought && encodeURIComponent(sought);
    this.#layout = layout;
    this.#wanted = bookmarked(path) ?? 0;
  }

  /**
   * Shows as many rows as the player had asked for, from the top or around whoever they looked up.
   * @param {Board} top Its first page, as it is now.
   * @returns {Promise<void>}
   */
  async show(top) {
    const around = this.#sought && (await get(`${this.#path}&around=${this.#sought}`).catch(nullIfMissing));
    await this.#showFrom(around || top);
  }

  /**
   * @param {Board} start
   * @returns {Promise<void>}
   */
  async #showFrom(start) {
    const board = await this.#filled(start);
    const pinned = await this.#ownRow(board);
    // A look that began before "Show more" was pressed must not take those rows away.
    if (board.next && board.items.length < this.#wanted) return;
    if (JSON.stringify([board, pinned]) === JSON.stringify([this.#board, this.#pinned])) return;
    [this.#board, this.#pinned] = [board, pinned];
    this.#draw(board);
  }

  /**
   * @param {Board} board
   * @returns {Promise<Board>}
   */
  async #filled(board) {
    while (board.next && board.items.length < this.#wanted) {
      const limit = Math.min(this.#wanted - board.items.length, LONGEST_PAGE);
      /** @type {Board} */
      const page = await get(`${this.#path}&limit=${limit}&cursor=${board.next}`);
      board = { ...page, items: [...board.items, ...page.items] };
    }
    return board;
  }

  /**
   * @param {Board} board
   * @returns {Promise<Row | null>} Null if it needs no pinning.
   */
  async #ownRow({ items, players }) {
    const me = !this.#layout.lacksPlayer && session()?.id;
    const place = items.findIndex(({ player }) => player.id === me);
    if (place >= 0) return place < ROWS_IN_SIGHT || me === this.#sought ? null : items[place];
    const own = me && players > items.length && (await peek(`${this.#path}&limit=1&around=${me}`).catch(() => null));
    return own?.items?.[0] ?? null;
  }

  /**
   * @param {Board} shown
   * @returns {Promise<void>}
   */
  #extend(shown) {
    this.#wanted = shown.items.length + MORE_ROWS;
    bookmark(this.#path, this.#wanted);
    return this.#showFrom(shown);
  }

  /**
   * @param {Board} board
   * @returns {void}
   */
  #draw(board) {
    const { title, format, beside, whenEmpty, note, heading = t.averageOf } = this.#layout;
    if (board.average_across_players === null) return refill(this.element, [h("p", {}, whenEmpty)]);
    const titles = [
      h("th", { class: "rank" }, "#"),
      h("th", { class: "name" }, t.player),
      h("th", { class: "aside" }, t.games),
      h("th", {}, title),
      h("th", { class: "aside" }, beside.title),
    ];
    const isMissing = this.#sought && !board.items.some(({ player }) => player.id === this.#sought);
    const contents = [
      h("h2", {}, heading(board.players, format(board.average_across_players))),
      podium(board.items, format),
      isMissing &&
        h("p", { class: "warning" }, `${t.notOnBoard} `, h("a", { href: `#/players/${this.#sought}` }, t.theirPage)),
      h(
        "table",
        { class: "ranking" },
        h("thead", {}, h("tr", {}, ...titles)),
        this.#pinned && h("tbody", { class: "pinned" }, this.#row(this.#pinned)),
        h("tbody", {}, ...board.items.map((row) => this.#row(row))),
      ),
      board.next &&
        button(
          t.more,
          oneAtATime(() => this.#extend(board)),
          { name: "more" },
        ),
    ];
    refill(this.element, [...contents, note && h("p", { class: "faint" }, note)], "tbody:last-child tr:last-child a");
  }

  /**
   * @param {Row} row
   * @returns {HTMLElement}
   */
  #row(row) {
    const { format, beside, mode } = this.#layout;
    const { id } = row.player;
    const isMine = id === session()?.id;
    const brief = h(
      "span",
      { class: "brief faint" },
      `${t.gamesPlayed(row.games)} · ${beside.title} ${beside.text(row)}`,
    );
    return h(
      "tr",
      { class: id === this.#sought ? "sought" : isMine && "mine" },
      h("td", {}, number(row.rank)),
      h("td", { class: "name" }, playerLink(row.player, mode), isMine && ` (${t.you})`, brief),
      h("td", { class: "aside" }, number(row.games)),
      h("td", {}, format(row.value)),
      h("td", { class: "aside" }, beside.text(row)),
    );
  }
}
