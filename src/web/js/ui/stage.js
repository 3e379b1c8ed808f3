// A board of cells in a window, either whole or close up. Close up, it can be dragged or scrolled.

/** @import { Position } from "tablero-api" */

import { t } from "../text.js";
import { CELL } from "./art.js";
import { button, h, svg } from "./dom.js";
import { Playback } from "./playback.js";

/** In pixels. A board whose cells would be smaller opens close up. */
const SMALLEST_CELL = 22;

export class Stage {
  picture = svg("svg", { role: "img" });
  playback = new Playback();
  #sheet = h("div", { class: "sheet" }, this.picture);
  #window = h("div", { class: "window", tabindex: 0, role: "group", "aria-label": t.board }, this.#sheet);
  #zoom = button("", () => this.#setClose((this.#choice = !this.#isClose)), { class: "quiet", name: "zoom" });
  #isClose = false;
  /** @type {boolean | null} Whether the player has asked for a close-up, or for the whole. */
  #choice = null;
  /** The window's size when the view was last chosen. */
  #fittedTo = "";
  /** Where this last scrolled to. Anywhere else is the player's doing, and is left alone. */
  #scrolledTo = { left: 0, top: 0 };
  #isDragged = false;
  #size = { rows: 1, cols: 1 };
  /** @type {Position | null} */
  #centre = null;

  /** @param {HTMLElement} caption */
  constructor(caption) {
    this.element = h(
      "div",
      { class: "stage" },
      h("div", { class: "frame" }, this.#window, this.playback.skipButton),
      h("div", { class: "caption" }, caption, this.#zoom),
    );
    new ResizeObserver(() => this.#resize()).observe(this.#window);
    this.#window.addEventListener("scroll", () => {
      const { left, top } = this.#scrolledTo;
      this.#isDragged = Math.hypot(this.#window.scrollLeft - left, this.#window.scrollTop - top) > SMALLEST_CELL;
    });
  }

  /**
   * @param {number} rows
   * @param {number} cols
   * @returns {void}
   */
  setSize(rows, cols) {
    this.#size = { rows, cols };
    this.picture.setAttribute("viewBox", `0 0 ${cols * CELL} ${rows * CELL}`);
    this.#sheet.style.setProperty("--rows", String(rows));
    this.#sheet.style.setProperty("--cols", String(cols));
    this.#setClose(false);
  }

  /**
   * Numbers the rows and columns from 0, along edges that stay in sight.
   * @returns {void}
   */
  addRulers() {
    for (const [side, length] of Object.entries(this.#size)) {
      const numbers = Array.from({ length }, (_, n) => h("span", {}, String(n)));
      this.#sheet.append(h("div", { class: `ruler ${side}`, "aria-hidden": "true" }, ...numbers));
    }
  }

  /**
   * @param {Position | null} cell With nothing to look at, the whole board is shown.
   * @returns {void}
   */
  lookAt(cell) {
    if (cell?.row === this.#centre?.row && cell?.col === this.#centre?.col) return;
    const hadNone = this.#centre === null;
    this.#centre = cell;
    if (cell && !hadNone) this.#scroll();
    else this.#fit();
  }

  /** @returns {void} */
  #resize() {
    // The board's own box also changes with the text around it, which must not flip the view.
    const size = this.#window.clientWidth > 0 ? `${innerWidth}x${document.documentElement.clientHeight}` : "";
    if (size !== this.#fittedTo) this.#fit();
    else if (!this.#isDragged) this.#scroll();
    this.#fittedTo = size;
  }

  /** @returns {void} */
  #fit() {
    const { offsetWidth, offsetHeight } = this.#window;
    const cell = Math.min(offsetWidth / this.#size.cols, offsetHeight / this.#size.rows);
    this.#setClose(this.#centre !== null && (this.#choice ?? cell < SMALLEST_CELL));
  }

  /**
   * @param {boolean} isClose
   * @returns {void}
   */
  #setClose(isClose) {
    this.#isClose = isClose;
    this.#sheet.classList.toggle("close", isClose);
    this.#zoom.textContent = isClose ? t.wholeMap : t.closeUp;
    this.#scroll();
  }

  /** @returns {void} */
  #scroll() {
    if (!this.#centre) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#window;
    this.#window.scrollTo(
      (scrollWidth * (this.#centre.col + 0.5)) / this.#size.cols - clientWidth / 2,
      (scrollHeight * (this.#centre.row + 0.5)) / this.#size.rows - clientHeight / 2,
    );
    [this.#scrolledTo, this.#isDragged] = [{ left: this.#window.scrollLeft, top: this.#window.scrollTop }, false];
  }
}
