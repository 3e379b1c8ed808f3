// Who is playing in this browser.

/** @import { Session } from "tablero-api" */

const KEY = "tablero.session";
const CHANGED = "tablero:session";

/** @returns {Session | null} */
export function session() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Session | null} next
 * @returns {void}
 */
export function setSession(next) {
  localStorage.setItem(KEY, JSON.stringify(next));
  dispatchEvent(new Event(CHANGED));
}

/**
 * Hears of changes made in other tabs too.
 * @param {() => unknown} listener
 * @returns {void}
 */
export function onSessionChange(listener) {
  addEventListener(CHANGED, listener);
  addEventListener("storage", (event) => event.key === KEY && listener());
}
