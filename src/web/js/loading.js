// Files that load only when they are needed, by when the server may be out of reach, or upgraded.

import { bookmark, bookmarked } from "./storage.js";
import { get } from "./net/api.js";
import { sleep } from "./tasks.js";
import { t } from "./text.js";

/** After one reload there is no other until the player does something, so a missing file makes no loop. */
let mayReload = !bookmarked("reloaded");
if (!mayReload) bookmark("reloaded", false);
for (const sign of ["click", "hashchange"]) addEventListener(sign, () => (mayReload = true), { capture: true });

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
    while (!signal.aborted && !(await get("/server").catch(() => null))) await sleep(1000);
    if (!signal.aborted) await reload();
    throw new Error(t.noAnswer, { cause });
  }
}

/**
 * It does so only between two screens, when nothing that was typed can be lost.
 * @returns {Promise<void>} It never settles if the page reloads.
 */
export async function reloadIfUpgraded() {
  const asking = fetch(import.meta.url, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(2000) });
  const isUpgraded = (await asking.catch(() => null))?.status === 404;
  if (isUpgraded && document.querySelector("#screen[aria-busy]")) await reload();
}

/** @returns {Promise<void>} It never settles if the page reloads. */
async function reload() {
  if (!mayReload) return;
  bookmark("reloaded", true);
  location.reload();
  await new Promise(() => {});
}
