// The one place for passing messages.

import { required } from "./dom.js";

const SHOWN_FOR = 6000;
let timer = 0;

/**
 * @param {string} message Empty to clear.
 * @returns {void}
 */
export function notify(message) {
  required("#notice").textContent = message;
  clearTimeout(timer);
  if (message) timer = setTimeout(notify, SHOWN_FOR, "");
}

/** @type {(error: unknown) => string} */
export const detailOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => void} */
export const complain = (error) => notify(detailOf(error));
