// Choosing several saves, to delete them at once.

/** @import { GameSummary } from "../types.js" */

import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { notify } from "../ui/messages.js";
import { askToDeleteAll } from "./deleting.js";
import { describe } from "./naming.js";

export class Selection {
  /** @type {Map<GameSummary, HTMLInputElement>} The saves that are listed. */
  #boxes = new Map();
  #all = h("input", { type: "checkbox", change: () => this.#chooseAll() });
  #remove = button("", () => this.#ask(), { class: "quiet", name: "delete-chosen" });
  element = h("div", { class: "titled" }, h("label", { class: "check" }, this.#all, t.selectAll), this.#remove);
  #onDeleted;

  /** @param {() => unknown} onDeleted */
  constructor(onDeleted) {
    this.#onDeleted = onDeleted;
  }

  /**
   * Takes the saves that are listed from now on, of which those that were chosen stay so.
   * @param {GameSummary[]} games
   * @returns {HTMLElement[]} A box for each.
   */
  boxesFor(games) {
    const chosen = new Set(this.#chosen().map(({ id }) => id));
    /** @type {(game: GameSummary) => HTMLInputElement} */
    const box = (game) =>
      h("input", {
        type: "checkbox",
        name: `choose-${game.id}`,
        checked: chosen.has(game.id),
        "aria-label": describe(game),
        change: () => this.#count(),
      });
    this.#boxes = new Map(games.map((game) => [game, box(game)]));
    this.#count();
    return [...this.#boxes.values()];
  }

  /** @returns {GameSummary[]} */
  #chosen() {
    return [...this.#boxes].filter(([, box]) => box.checked).map(([game]) => game);
  }

  /** @returns {void} */
  #chooseAll() {
    for (const box of this.#boxes.values()) box.checked = this.#all.checked;
    this.#count();
  }

  /** @returns {void} */
  #count() {
    const count = this.#chosen().length;
    this.element.hidden = this.#boxes.size === 0;
    this.#all.checked = count === this.#boxes.size;
    this.#remove.textContent = t.deleteChosen(count);
  }

  /** @returns {void} */
  #ask() {
    if (this.#chosen().length === 0) notify(t.chooseSomeFirst);
    else askToDeleteAll(this.#chosen(), this.#onDeleted);
  }
}
