// What this browser remembers. Where site storage is blocked, each tab remembers for itself until it is closed.

const PREFIX = "tablero.";

/** @type {(key: string) => any} What this place in the tab's history remembers, across a reload or a way back. */
export const bookmarked = (key) => history.state?.[key];

/** @type {(key: string, value: unknown) => void} */
export const bookmark = (key, value) => history.replaceState({ ...history.state, [key]: value }, "");

/** @type {Record<string, string>} */
const inTab = bookmarked("storage") ?? {};

/** @type {() => boolean} */
export const isStorageBlocked = () => Object.keys(inTab).length > 0;

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return inTab[key] ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {void}
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    delete inTab[key];
  } catch {
    inTab[key] = value;
    bookmark("storage", inTab);
  }
}

/** @type {(key: string, listener: () => unknown) => void} */
export const onChangeInOtherTab = (key, listener) =>
  addEventListener("storage", (event) => (event.key === null || event.key === PREFIX + key) && listener());

addEventListener("hashchange", () => isStorageBlocked() && bookmark("storage", inTab));
