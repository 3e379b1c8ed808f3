// Fields for when a challenge opens and closes, in the player's own time zone.

import { Refusal } from "../net/refusal.js";
import { input } from "../ui/forms.js";
import { words } from "./words.js";

/**
 * @param {string} time
 * @returns {string} As such a field holds it: to the minute, and without a zone.
 */
export function localTime(time) {
  const moment = new Date(time);
  return new Date(moment.getTime() - 60_000 * moment.getTimezoneOffset())
    .toISOString()
    .slice(0, "2027-01-15T18:00".length);
}

/** @type {(label: string, name: string, time?: string) => HTMLElement} */
export const timeInput = (label, name, time) =>
  input(label, {
    type: "datetime-local",
    name,
    value: time && localTime(time),
    required: Boolean(time),
    max: "9999-12-31T23:59",
  });

/**
 * For `catch`.
 * @param {unknown} error
 * @returns {never}
 */
export function explainTimes(error) {
  if (error instanceof Refusal && ["opens_at", "closes_at"].includes(error.field ?? ""))
    error.message = words.badClosing;
  throw error;
}
