// The one place for what is said over a screen: a passing notice, and a status that stays while it holds.

import { required } from "./dom.js";

const NOTICE_TIME = 6000;
/** A quicker answer needs no sign of waiting. */
const SLOW = 300;

const [messages, notice, status] = ["#messages", "#notice", "#status"].map(required);
/** @type {Set<{text: string}>} */
const statuses = new Set();
let timer = 0;

/**
 * An open dialog covers the rest of the page and hides it from screen readers, so the messages move into it.
 * @returns {void}
 */
export function keepMessagesInFront() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (messages.parentNode !== host) host.append(messages);
}

/**
 * @param {string} message Empty to clear.
 * @returns {void}
 */
export function notify(message) {
  notice.textContent = message;
  clearTimeout(timer);
  if (message) timer = setTimeout(notify, NOTICE_TIME, "");
}

/** @type {(message: string) => void} */
export const withdraw = (message) => void (notice.textContent === message && notify(""));

/** @type {(error: unknown) => string} */
export const detailOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => void} */
export const complain = (error) => notify(detailOf(error));

/**
 * @param {string} text
 * @returns {() => void} Takes it away.
 */
export function showStatus(text) {
  const entry = { text };
  const draw = () => void (status.textContent = [...new Set([...statuses].map((shown) => shown.text))].join(" "));
  statuses.add(entry);
  draw();
  return () => {
    statuses.delete(entry);
    draw();
  };
}

/**
 * Shows a status if the work takes long enough to be noticed.
 * @template T
 * @param {string} text
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function whileSlow(text, work) {
  let hide = () => clearTimeout(delay);
  const delay = setTimeout(() => (hide = showStatus(text)), SLOW);
  return work.finally(() => hide());
}
