// The client's list of modes.

/** @import { Mode, ModeClient } from "./types.js" */

import { soldados } from "./soldados/index.js";
import { vecindad } from "./vecindad/index.js";
import { xochimilco } from "./xochimilco/index.js";

/** @type {Record<Mode, ModeClient<any>>} */
export const MODES = { vecindad, soldados, xochimilco };

export const MODE_NAMES = Object.keys(MODES).filter(isMode);

/**
 * @param {string | null | undefined} name
 * @returns {name is Mode}
 */
export function isMode(name) {
  return Object.hasOwn(MODES, name ?? "");
}
