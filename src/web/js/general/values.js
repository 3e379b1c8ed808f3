// A mode's JSON values, in words.

/** @import { Schema } from "./schema.js" */

/**
 * A mode's words, and in a game the names of its seats.
 * @typedef {object} Vocabulary
 * @property {(name: string) => string} label
 * @property {(name: string) => string | undefined} meaning
 * @property {(seat: number) => string} [seatName]
 */

import { listOf, t } from "../text.js";
import { fieldsOf, simplified, variantsOf } from "./schema.js";

/**
 * @param {any} value
 * @param {Schema} schema A simplified one. Only the words of an enum are translated, and other texts are kept.
 * @param {Vocabulary} words
 * @returns {string}
 */
export function valueInWords(value, schema, words) {
  if (typeof value === "boolean") return value ? t.yes : t.no;
  if (typeof value === "string") return schema.enum ? words.label(value) : value;
  if (value === null || value === undefined || value.length === 0) return t.none;
  if (schema.title === "Seat" && words.seatName) return words.seatName(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value))
    return listOf(value.map((item) => valueInWords(item, simplified(schema.items ?? {}), words)));
  if (!schema.oneOf) return `(${fieldsInWords(value, schema, words).join(", ")})`;
  const { type, ...fields } = value;
  const details = fieldsInWords(fields, variantsOf(schema).get(type) ?? {}, words);
  return details.length > 0 ? `${words.label(type)} (${details.join(", ")})` : words.label(type);
}

/**
 * @param {Record<string, any>} object
 * @param {Schema} schema
 * @param {Vocabulary} words
 * @returns {string[]} A phrase such as "Row: 2" for each field that has a value.
 */
export function fieldsInWords(object, schema, words) {
  const schemas = fieldsOf(schema);
  return Object.entries(object)
    .filter(([, value]) => value !== null && value !== "")
    .map(([name, value]) => `${words.label(name)}: ${valueInWords(value, schemas[name] ?? {}, words)}`);
}
