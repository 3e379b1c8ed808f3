// A list that comes in pages, can be read again in place, and fails without taking its screen down.

/** @import { Child, Page } from "../types.js" */

import { bookmark, bookmarked } from "../storage.js";
import { peek } from "../net/api.js";
import { coalesced } from "../tasks.js";
import { t } from "../text.js";
import { button, h, refill } from "./dom.js";
import { detailOf } from "./messages.js";
import { oneAtATime } from "./widgets.js";

const LONGEST_PAGE = 100;

/**
 * @template Item
 * @typedef {object} Contents
 * @property {string} path With any query.
 * @property {number} pageSize
 * @property {(items: Item[], urgent: Item[]) => Child[]} rows
 * @property {string} whenEmpty
 * @property {(item: Item) => boolean} [fits] For a search that the server does not make.
 * @property {() => Promise<Item[]>} [urgent] Those that are shown whichever page they are on.
 */

/** @template Item */
export class PagedList {
  #rows = h("ul", { class: "entries" });
  #note = h("div", { class: "stack" });
  #more = button(
    t.more,
    oneAtATime(() => this.#extend()),
    { hidden: true },
  );
  element = h("div", { class: "stack" }, this.#rows, this.#note, this.#more);
  /** @type {Page<Item> & {urgent: Item[]} | null} */
  #shown = null;
  #contents;
  #wanted;

  /** @param {Contents<Item>} contents */
  constructor(contents) {
    this.#contents = contents;
    this.#wanted = bookmarked(contents.path) ?? contents.pageSize;
  }

  /** Reads as many rows as it has shown. If that fails, those stay. */
  refresh = coalesced(async () => {
    try {
      const [page, urgent = []] = await Promise.all([this.#filled({ items: [], next: "" }), this.#contents.urgent?.()]);
      this.#show({ ...page, urgent });
    } catch (error) {
      if (this.#shown || this.#note.hasChildNodes()) return;
      refill(this.#note, [
        h("p", { class: "faint" }, `${t.listFailed} ${detailOf(error)}`),
        button(t.retry, this.refresh),
      ]);
    }
  });

  /** @returns {Promise<void>} */
  async #extend() {
    const shown = this.#shown;
    if (!shown) return;
    this.#wanted = shown.items.length + this.#contents.pageSize;
    bookmark(this.#contents.path, this.#wanted);
    this.#show({ ...(await this.#filled(shown)), urgent: shown.urgent });
    this.#rows.children[shown.items.length]
      ?.querySelector(/** @type {"a"} */ ("a, button"))
      ?.focus({ preventScroll: true });
  }

  /**
   * @param {Page<Item>} start
   * @returns {Promise<Page<Item>>}
   */
  async #filled({ items, next }) {
    const { path, fits } = this.#contents;
    while (next !== null && items.length < this.#wanted) {
      const limit = fits ? LONGEST_PAGE : Math.min(this.#wanted - items.length, LONGEST_PAGE);
      /** @type {Page<Item>} */
      const page = await peek(`${path}${path.includes("?") ? "&" : "?"}limit=${limit}&cursor=${next}`);
      [items, next] = [items.concat(fits ? page.items.filter(fits) : page.items), page.next];
    }
    return { items, next };
  }

  /**
   * @param {Page<Item> & {urgent: Item[]}} page
   * @returns {void}
   */
  #show(page) {
    if (JSON.stringify(page) === JSON.stringify(this.#shown)) return;
    this.#shown = page;
    refill(this.#rows, this.#contents.rows(page.items, page.urgent), "a, button");
    refill(this.#note, this.#rows.firstElementChild ? [] : [h("p", { class: "faint" }, this.#contents.whenEmpty)]);
    this.#more.hidden = page.next === null;
  }
}

/**
 * @param {object} entry
 * @param {string} [entry.href] Where the whole row leads.
 * @param {Child} [entry.picture]
 * @param {string} entry.title
 * @param {(string | null | undefined | false)[]} entry.details
 * @param {Child[]} [entry.tags]
 * @param {...Child} beside Controls of its own.
 * @returns {HTMLElement}
 */
export function listRow({ href, picture, title, details, tags = [] }, ...beside) {
  const parts = details.filter(Boolean).flatMap((detail, n) => [n > 0 && " · ", h("bdi", {}, detail)]);
  const text = h(
    "span",
    { class: "text" },
    h("strong", {}, h("bdi", {}, title)),
    h("span", { class: "faint" }, ...parts),
  );
  const entry = h(href ? "a" : "div", { class: "entry", href }, text, h("span", { class: "tags" }, ...tags));
  return h("li", {}, picture, entry, ...beside);
}
