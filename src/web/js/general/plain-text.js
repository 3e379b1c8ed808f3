// A view and an event as text, for a game that came without the server's drawing or narration.

/** @import { Mode } from "../modes/mode.js" */
/** @import { Game, GameEvent } from "../types.js" */

import { fieldsInWords } from "./values.js";

/** @type {(value: unknown) => value is object} */
const isNested = (value) =>
  typeof value === "object" && value !== null && !(Array.isArray(value) && value.every(Number.isFinite));

/**
 * @param {unknown} view
 * @returns {string[]} A line for each field, with what is nested indented under its name.
 */
export function outline(view) {
  if (!isNested(view)) return [String(view)];
  return Object.entries(view).flatMap(([name, value]) =>
    isNested(value)
      ? [`${name}:`, ...outline(value).map((line) => `  ${line}`)]
      : [`${name}: ${Array.isArray(value) ? value.join(" ") : (value ?? "-")}`],
  );
}

/**
 * @param {GameEvent} event
 * @param {Game} game
 * @param {Mode} mode
 * @returns {string}
 */
export function sentence({ type, seat, ...fields }, { seats }, mode) {
  const details = fieldsInWords(fields, {}, mode.words).join(", ");
  const what = details ? `${mode.words.label(type)} (${details})` : mode.words.label(type);
  return seats[seat] ? `${mode.seatName(seats[seat])}: ${what}.` : `${what}.`;
}
