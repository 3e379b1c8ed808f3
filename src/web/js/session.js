// Who is playing in this browser.

/** @import { Account, Session as NewSession } from "tablero-api" */
/** @typedef {NewSession & {admin?: boolean}} Session */

import { onChangeInOtherTab, recall, remember } from "./storage.js";

const CHANGED = "tablero:session";

/** @returns {Session | null} */
export function session() {
  try {
    return JSON.parse(recall("session") ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Session | null} next
 * @param {string} [lapsed] The name of a player who did not ask to be logged out.
 * @returns {void}
 */
export function setSession(next, lapsed = "") {
  remember("lapsed", lapsed);
  remember("session", JSON.stringify(next));
  dispatchEvent(new Event(CHANGED));
}

/**
 * Takes on the name and the role that the server has, which may have been changed elsewhere.
 * @param {Account} account
 * @returns {void}
 */
export function noteAccount({ id, name, admin }) {
  const current = session();
  if (current?.id !== id) return;
  if (current.name !== name || Boolean(current.admin) !== admin) setSession({ ...current, name, admin });
}

/**
 * Ends the session, if it is the one whose token the server has refused.
 * @param {string | undefined} token
 * @returns {void}
 */
export function noteRevoked(token) {
  const current = session();
  if (current && current.token === token) setSession(null, current.name);
}

/** @type {() => string} Who was logged out from elsewhere, if anyone. */
export const lapsedName = () => recall("lapsed") ?? "";

/**
 * Hears of changes made in other tabs too.
 * @param {() => unknown} listener
 * @returns {void}
 */
export function onSessionChange(listener) {
  addEventListener(CHANGED, listener);
  onChangeInOtherTab("session", listener);
}
