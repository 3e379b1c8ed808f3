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
 * @property {boolean} [lacksPlayer] Whether the player is known not to be on it.
 * @property {string} [mode] The one that a player's page opens on.
 */

import { get, peek } from "../net/api.js";
import { nullIfMissing } from "../net/refusal.js";
import { playerLink } from "../people/names.js";
import { session } from "../session.js";
import { number, t } from "../text.js";
import { button, h, refill } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";

/** @type {(format: (value: number) => string) => Layout["beside"]} */
export const leadOverAverage = (format) => ({
  title: t.vsAverage,
  text: ({ vs_average: lead }) => (lead > 0 ? "+" : "") + format(lead),
});

export class Ranking {
  element = h("section", { class: "panel" });
  /** @type {Board | null} */
  #board = null;
  /** @type {Row | null} The player's own, where it is not among those shown. */
  #pinned = null;
  #isExtended = false;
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
  }

  /**
   * @param {Board} top Its first page.
   * @returns {Promise<void>}
   */
  async open(top) {
    const around = this.#sought && (await get(`${this.#path}&around=${this.#sought}`).catch(nullIfMissing));
    await this.#show(around || top);
  }

  /** @returns {Promise<void>} Leaves alone a player who has read further down, or looked someone up. */
  async refresh() {
    if (this.#isExtended || this.#sought) return;
    const board = await peek(this.#path).catch(() => null);
    if (board && !this.#isExtended && JSON.stringify(board.items) !== JSON.stringify(this.#board?.items))
      await this.#show(board);
  }

  /**
   * @param {Board} board
   * @returns {Promise<void>}
   */
  async #show(board) {
    const me = !this.#layout.lacksPlayer && session()?.id;
    const mayBeElsewhere =
      me && board.players > board.items.length && !board.items.some(({ player }) => player.id === me);
    const own = mayBeElsewhere && (await peek(`${this.#path}&limit=1&around=${me}`).catch(() => null));
    [this.#board, this.#pinned] = [board, own?.items?.[0] ?? null];
    this.#draw(board);
  }

  /**
   * @param {Board} shown
   * @returns {Promise<void>}
   */
  async #extend(shown) {
    this.#isExtended = true;
    /** @type {Board} */
    const page = await get(`${this.#path}&cursor=${shown.next}`);
    if (page.items.some(({ player }) => player.id === session()?.id)) this.#pinned = null;
    this.#draw({ ...page, items: [...shown.items, ...page.items] });
  }

  /**
   * @param {Board} board
   * @returns {void}
   */
  #draw(board) {
    const { title, format, beside, whenEmpty, heading = t.averageOf } = this.#layout;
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
    refill(this.element, contents, "tbody:last-child tr:last-child a");
  }

  /**
   * @param {Row} row
   * @returns {HTMLElement}
   */
  #row(row) {
    const { format, beside, mode } = this.#layout;
    const { id } = row.player;
    const isMine = id === session()?.id;
    const brief = h("span", { class: "brief faint" }, `${t.gamesPlayed(row.games)} · ${beside.text(row)}`);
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
