// The controls for single values: a choice, a flag, a number, a text and a date.

/** @import { Schema } from "./schema.js" */

/**
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {() => any} read Gives undefined for an optional one that is left empty.
 */

/**
 * @typedef {object} Slot
 * @property {string} name The path of the value, as the server's refusals give it.
 * @property {string} label
 * @property {any} [value] What it holds at first.
 * @property {boolean} [isOptional]
 */

import { t } from "../text.js";
import { h } from "../ui/dom.js";

const NUMERALS = { integer: /^-?\d+$/, number: /^-?(\d+\.?\d*|\.\d+)$/ };

/**
 * @param {Slot} slot
 * @param {[value: any, text: string][]} choices
 * @returns {Field}
 */
export function choiceInput({ name, label, value, isOptional }, choices) {
  const offered = isOptional ? [[undefined, t.notSet], ...choices] : choices;
  const options = offered.map(([choice, text]) => h("option", { selected: choice === value }, text));
  const select = h("select", { name, "aria-label": label }, ...options);
  return { element: h("label", {}, label, select), read: () => offered[select.selectedIndex][0] };
}

/**
 * @param {Slot} slot
 * @returns {Field}
 */
export function flagInput(slot) {
  if (slot.isOptional) {
    return choiceInput(slot, [
      [true, t.yes],
      [false, t.no],
    ]);
  }
  const box = h("input", { type: "checkbox", name: slot.name, checked: slot.value === true });
  return { element: h("label", { class: "check" }, box, slot.label), read: () => box.checked };
}

/**
 * Not an input of the type `number`, whose value the mouse wheel and the arrow keys change.
 * @param {Slot} slot
 * @param {Schema} schema
 * @returns {Field}
 */
export function numberInput(slot, { type, minimum = -Infinity, maximum = Infinity }) {
  const kind = type === "integer" ? "integer" : "number";
  const range = t.range(minimum, maximum);
  /** @type {(typed: string) => number} It may have a decimal comma, or the wide digits of some keyboards. */
  const parse = (typed) => {
    const numeral = typed.normalize("NFKC").trim().replace(",", ".").replace("−", "-");
    return NUMERALS[kind].test(numeral) ? Number(numeral) : NaN;
  };
  // The number pads of phones have no minus sign.
  const inputmode = minimum >= 0 && (kind === "integer" ? "numeric" : "decimal");
  return typedInput(slot, { inputmode, placeholder: range }, parse, (typed) =>
    parse(typed) >= minimum && parse(typed) <= maximum ? "" : t.typeANumber[kind](range),
  );
}

/**
 * @param {Slot} slot
 * @param {Schema} schema
 * @returns {Field}
 */
export function textInput(slot, { minLength = 0, maxLength = Infinity }) {
  return typedInput(slot, {}, String, (typed) => {
    const { length } = [...typed];
    if (length < minLength) return length === 0 ? t.fillThisIn : t.typeAtLeast(minLength);
    return length > maxLength ? t.typeAtMost(maxLength) : "";
  });
}

/** @type {(slot: Slot) => Field} */
export const dateInput = (slot) => typedInput(slot, { type: "date" }, String, complaintIfEmpty);

/**
 * The player sees their own time zone, and the server gets UTC.
 * @param {Slot} slot
 * @returns {Field}
 */
export function momentInput(slot) {
  const moment = slot.value && new Date(slot.value);
  const value = moment && new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().replace(/:\d\d\..*/, "");
  const inUtc = (/** @type {string} */ typed) => new Date(typed).toISOString();
  return typedInput({ ...slot, value }, { type: "datetime-local" }, inUtc, complaintIfEmpty);
}

/** @type {(typed: string) => string} */
const complaintIfEmpty = (typed) => (typed ? "" : t.fillThisIn);

/**
 * @param {Slot} slot
 * @param {Record<string, string | false>} attributes
 * @param {(typed: string) => unknown} parse
 * @param {(typed: string) => string} complaint Empty for what is valid.
 * @returns {Field}
 */
function typedInput({ name, label, value, isOptional }, attributes, parse, complaint) {
  const input = h("input", { name, value, autocomplete: "off", ...attributes });
  const isLeftOut = () => isOptional && input.value.trim() === "";
  const check = () => input.setCustomValidity(isLeftOut() ? "" : complaint(input.value));
  input.addEventListener("input", check);
  check();
  return {
    element: h("label", {}, isOptional ? t.optional(label) : label, input),
    read: () => (isLeftOut() ? undefined : parse(input.value)),
  };
}
