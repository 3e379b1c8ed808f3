// The fields that the library's `Players` setup has, and any setup that names them as it does: the
// `opponents`, and the terms that apply only if one of those is a `human`.

/** @import { Mode } from "../modes/mode.js" */
/** @import { Field, Slot } from "./inputs.js" */
/** @import { Schema } from "./schema.js" */

import { duration, t } from "../text.js";
import { described, switchable } from "./fields.js";
import { choiceInput, flagInput } from "./inputs.js";
import { simplified } from "./schema.js";

export const TERMS = ["turn_seconds", "listed", "rated"];

const HUMAN = "human";
const DAY = 86_400;
const TURN_SECONDS = [30, 120, 3600, DAY];

/** @type {(opponents: Schema | undefined) => (string | number)[]} */
const kindsOf = (opponents) => simplified(opponents?.items ?? {}).enum ?? [];

/** @type {(fields: Record<string, Schema>) => boolean} */
export const canSeatPeople = ({ opponents }) => kindsOf(opponents).includes(HUMAN);

/**
 * @param {Schema} opponents
 * @returns {Schema} For a challenge, whose games seat one person.
 */
export function computersOnly(opponents) {
  const computers = kindsOf(opponents).filter((kind) => kind !== HUMAN);
  /** @type {string[]} */
  const usual = opponents.default ?? [];
  const items = { type: "string", enum: computers };
  if (computers.length === 0) return { type: "array", items, maxItems: 0, default: [] };
  return { ...opponents, description: "", items, default: usual.map((kind) => (kind === HUMAN ? computers[0] : kind)) };
}

/**
 * @param {Mode} mode
 * @param {Record<string, Schema>} schemas Those of the whole setup.
 * @param {string} path
 * @returns {Field & {fit: (opponents: string[]) => void}} `fit` offers only the terms that apply.
 */
export function termsFields(mode, schemas, path) {
  const terms = TERMS.filter((name) => name in schemas).map((name) => {
    const slot = { name: `${path}.${name}`, label: mode.words.label(name), value: schemas[name].default };
    const input = name === "turn_seconds" ? turnTimeInput(slot, schemas[name]) : flagInput(slot);
    return { name, read: input.read, ...switchable(described(input, slot).element) };
  });
  const all = switchable(...terms.map(({ element }) => element));
  const offered = () => terms.filter(({ element }) => !element.matches(":disabled"));
  return {
    element: all.element,
    read: () => Object.fromEntries(offered().map(({ name, read }) => [name, read()])),
    fit(opponents) {
      all.setOn(opponents.includes(HUMAN));
      terms.find(({ name }) => name === "rated")?.setOn(mode.abilities.ratings && opponents.length === 1);
    },
  };
}

/**
 * @param {Slot} slot
 * @param {Schema} schema
 * @returns {Field}
 */
function turnTimeInput(slot, { minimum = 1, maximum = Infinity }) {
  const value = slot.value ?? Math.min(DAY, maximum);
  const times = new Set([...TURN_SECONDS.filter((time) => time >= minimum && time <= maximum), value]);
  return choiceInput(
    { ...slot, value },
    [...times].sort((one, other) => one - other).map((time) => [time, duration(time)]),
  );
}

/** @type {(opponents: Schema) => Schema} With the client's description, which it has in both languages. */
export const withFriends = (opponents) => ({ ...opponents, description: t.friendsAreUnranked });
