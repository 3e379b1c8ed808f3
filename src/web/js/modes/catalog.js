// The client's list of modes.

/** @import { Mode, ModeClient } from "./types.js" */

import { soldados } from "./soldados/index.js";
import { t } from "./text.js";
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

/**
 * @param {URLSearchParams} choices
 * @returns {Mode}
 */
export function chosenMode(choices) {
  const asked = choices.get("mode");
  return isMode(asked) ? asked : MODE_NAMES[0];
}

/** @type {() => Record<string, string>} */
export const modeTitles = () => Object.fromEntries(MODE_NAMES.map((name) => [name, t[name].title]));
