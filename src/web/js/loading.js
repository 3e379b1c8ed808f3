// Files that load only when they are needed, by when the server may be out of reach, or upgraded.

import { bookmark, bookmarked } from "./bookmark.js";
import { get } from "./net/api.js";
import { t } from "./text.js";

/** In milliseconds. A file that fails again so soon after a reload would not be mended by another. */
const BETWEEN_RELOADS = 10_000;

/** @type {(path: string) => string} In this page's own version of the client, whichever the server has now. */
export const urlOf = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * A browser remembers that a script failed, and an upgraded server no longer has it. A reload mends both, and
 * the address is all the state that it needs.
 * @template T
 * @param {Promise<T>} importing
 * @param {AbortSignal} signal Aborted once the script is no longer wanted.
 * @returns {Promise<T>}
 */
export async function orReload(importing, signal) {
  try {
    return await importing;
  } catch (cause) {
    await get("/server");
    if (!signal.aborted) await reload();
    throw new Error(t.noAnswer, { cause });
  }
}

/** @returns {Promise<void>} Only if the server still has this page's version, or does not say. */
export async function reloadIfUpgraded() {
  const asking = fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(2000) });
  if ((await asking.catch(() => null))?.status === 404) await reload();
}

/** @returns {Promise<void>} Only if the page has just been reloaded, and so is not reloaded again. */
async function reload() {
  if (Math.abs(Date.now() - (bookmarked("reloadedAt") ?? 0)) < BETWEEN_RELOADS) return;
  bookmark("reloadedAt", Date.now());
  location.reload();
  await new Promise(() => {});
}
