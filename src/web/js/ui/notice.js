// The one place for passing messages.

import { required } from "./dom.js";

const SHOWN_FOR = 6000;
const notice = required("#notice");
let timer = 0;

/**
 * @param {string} message Empty to clear.
 * @returns {void}
 */
export function notify(message) {
  // An open dialog covers the rest of the page, and hides it from screen readers.
  const host = (message && document.querySelector("dialog[open]")) || document.body;
  if (notice.parentNode !== host) host.append(notice);
  notice.textContent = message;
  clearTimeout(timer);
  if (message) timer = setTimeout(notify, SHOWN_FOR, "");
}

/** @type {(error: unknown) => string} */
export const detailOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => void} */
export const complain = (error) => notify(detailOf(error));
