// Windows over a screen.

/** @import { Child } from "../types.js" */

import { t } from "../text.js";
import { button, h, refill, required } from "./dom.js";
import { complain, keepMessagesInFront } from "./messages.js";
import { settle } from "./presses.js";

/** @type {Set<Dialog>} */
const shown = new Set();

export class Dialog {
  #content = h("div", { class: "stack" });
  /** @type {HTMLDialogElement} */
  #element = h(
    "dialog",
    { cancel: () => this.close(), close: () => this.#element.open || this.close() },
    this.#content,
  );
  #onClose;

  /** @param {() => unknown} [onClose] */
  constructor(onClose) {
    this.#onClose = onClose;
  }

  /** @returns {boolean} */
  get isOpen() {
    return shown.has(this);
  }

  /**
   * Opens it, or changes what it holds. The focus goes to whatever has `autofocus`, or else to Close.
   * @param {string} title
   * @param {...Child} children
   * @returns {this}
   */
  show(title, ...children) {
    const close = button("×", () => this.close(), { class: "quiet round", name: "close", "aria-label": t.close });
    this.#element.ariaLabel = title;
    refill(this.#content, [h("div", { class: "titled" }, h("h2", {}, title), close), ...children]);
    if (!this.isOpen) required("main").appendChild(this.#element).showModal();
    shown.add(this);
    /** @type {HTMLElement} */ (this.#content.querySelector("[autofocus]") ?? close).focus();
    keepMessagesInFront();
    settle();
    return this;
  }

  /**
   * It does not wait for the `close` event, which comes a frame later: a key pressed by then would be lost.
   * @returns {void}
   */
  close() {
    if (!shown.delete(this)) return;
    this.#element.close();
    keepMessagesInFront();
    this.#element.remove();
    settle();
    this.#onClose?.();
  }

  /**
   * Runs `proceed` once no other dialog is open, so that nothing is taken from under the player's eyes.
   * @param {() => unknown} proceed
   * @returns {void}
   */
  whenAlone(proceed) {
    const other = [...shown].find((dialog) => dialog !== this);
    if (other) other.#element.addEventListener("close", () => this.whenAlone(proceed), { once: true });
    else proceed();
  }
}

/** @type {() => boolean} */
export const isDialogOpen = () => shown.size > 0;

/**
 * Asks before something that cannot be undone.
 * @param {object} words
 * @param {string} words.question
 * @param {Child[]} words.costs What agreeing would do.
 * @param {string} words.yes
 * @param {() => Promise<unknown>} proceed
 * @returns {Dialog}
 */
export function confirmThen({ question, costs, yes }, proceed) {
  const dialog = new Dialog();
  const agree = () => {
    dialog.close();
    return proceed().catch(complain);
  };
  const choices = h(
    "div",
    { class: "row even" },
    button(t.cancel, () => dialog.close(), { autofocus: true }),
    button(yes, agree, { class: "primary" }),
  );
  return dialog.show(question, ...costs.map((cost) => (typeof cost === "string" ? h("p", {}, cost) : cost)), choices);
}
