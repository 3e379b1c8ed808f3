// The modes that the server hosts.

/** @import { ModeAbilities, Modes } from "tablero-api" */

import { takeEarlyAnswer } from "../early.js";
import { get } from "../net/api.js";
import { memoized } from "../tasks.js";
import { Mode } from "./mode.js";

/** @type {Mode[]} */
let hosted = [];

/** The rest of this file knows of no mode until this has finished. */
export const loadModes = memoized(async () => {
  /** @type {Modes} */
  const { items } = (await takeEarlyAnswer("/modes")) ?? (await get("/modes"));
  hosted = items.map((info) => new Mode(info));
});

/** @type {() => Mode[]} */
export const allModes = () => hosted;

/** @type {(ability: keyof ModeAbilities) => Mode[]} */
export const modesWith = (ability) => hosted.filter(({ abilities }) => abilities[ability]);

/** @type {(ability: keyof ModeAbilities) => boolean} */
export const anyModeHas = (ability) => modesWith(ability).length > 0;

/** @type {(name: string | null | undefined, among?: Mode[]) => Mode | undefined} */
export const modeNamed = (name, among = hosted) => among.find((mode) => mode.name === name);

/** @type {(item: {mode: string}) => boolean} A save or a challenge can outlive its mode's place on the server. */
export const isHosted = ({ mode }) => modeNamed(mode) !== undefined;

/**
 * @param {{mode: string}} item A game, a challenge or an invitation of a hosted mode.
 * @returns {Mode}
 */
export function modeOf(item) {
  const mode = modeNamed(item.mode);
  if (!mode) throw new Error(`the server does not host ${item.mode}`);
  return mode;
}

/** @type {(choices: URLSearchParams, among?: Mode[]) => Mode} The one in the address, or else the first. */
export const chosenMode = (choices, among = hosted) => modeNamed(choices.get("mode"), among) ?? among[0];

/** @type {(modes?: Mode[]) => Promise<unknown>} */
export const loadWords = (modes = hosted) => Promise.all(modes.map((mode) => mode.loadWords()));

/** @type {(modes?: Mode[]) => Record<string, string>} By name. */
export const modeTitles = (modes = hosted) => Object.fromEntries(modes.map(({ name, words }) => [name, words.title]));
