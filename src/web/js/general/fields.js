// The controls for a value of any schema, with lists, objects and variants built from their parts.

/** @import { Child } from "../types.js" */
/** @import { Field, Slot } from "./inputs.js" */
/** @import { Schema } from "./schema.js" */
/** @import { Vocabulary } from "./values.js" */

import { t } from "../text.js";
import { button, h, refill } from "../ui/dom.js";
import { choiceInput, dateInput, flagInput, momentInput, numberInput, textInput } from "./inputs.js";
import { inlineMarkdown } from "./markdown.js";
import { fieldsOf, isNumeric, simplified, variantsOf } from "./schema.js";
import { valueInWords } from "./values.js";

/**
 * The fields of an object, each with its description. It reads as the object.
 * @param {Schema} schema A simplified one.
 * @param {{name: string, value?: Record<string, any>}} slot
 * @param {Vocabulary} words
 * @returns {Field}
 */
export function objectFields(schema, { name, value: values }, words) {
  const fields = Object.entries(fieldsOf(schema)).map(([key, property]) => {
    const value = values?.[key] ?? property.default ?? undefined;
    const isOptional = value === undefined && !schema.required?.includes(key);
    const slot = { name: `${name}.${key}`, label: words.label(key), value, isOptional };
    return { key, ...described(fieldFor(property, slot, words), slot, words.meaning(key) ?? property.description) };
  });
  return {
    element: h("div", { class: "stack fields" }, ...fields.map(({ element }) => element)),
    read: () => Object.fromEntries(fields.map(({ key, read }) => [key, read()])),
  };
}

/**
 * @param {Field} field
 * @param {Slot} slot
 * @param {string} [description]
 * @returns {Field} In the box where `form` shows what is wrong with it.
 */
export function described({ element, read }, { name }, description) {
  const hint = description && h("p", { class: "faint", id: `about-${name}` }, ...inlineMarkdown(description));
  const box = h("div", { class: "field" }, element, hint);
  if (hint) box.querySelector("[name]")?.setAttribute("aria-describedby", hint.id);
  return { element: box, read };
}

/**
 * @param {Schema} schema A simplified one.
 * @param {Slot} slot
 * @param {Vocabulary} words
 * @returns {Field}
 */
function fieldFor(schema, slot, words) {
  const { type, format, enum: choices, oneOf } = schema;
  if (choices) {
    return choiceInput(
      slot,
      choices.map((choice) => [choice, valueInWords(choice, schema, words)]),
    );
  }
  if (type === "boolean") return flagInput(slot);
  if (isNumeric(schema)) return numberInput(slot, schema);
  if (format === "date") return dateInput(slot);
  if (format === "date-time") return momentInput(slot);
  if (!oneOf && type !== "array" && type !== "object") return textInput(slot, schema);
  if (slot.isOptional) return optionalField(schema, slot, words);
  if (oneOf) return variantField(schema, slot, words);
  if (type === "array") return listField(schema, slot, words);
  const { element, read } = objectFields(schema, slot, words);
  return { element: group(slot, element), read };
}

/** @type {(slot: Slot, ...children: Child[]) => HTMLElement} */
const group = ({ name, label }, ...children) =>
  h("fieldset", { class: "stack group", name }, h("legend", {}, label), ...children);

/**
 * A part of a form that is neither shown nor checked while it is off.
 * @param {...Child} children
 * @returns {{element: HTMLFieldSetElement, setOn: (isOn: boolean) => void}}
 */
export function switchable(...children) {
  const element = h("fieldset", { class: "stack", role: "none" }, ...children);
  return { element, setOn: (isOn) => void (element.hidden = element.disabled = !isOn) };
}

/** @type {typeof fieldFor} A list, an object or a variant that is left out unless its box is checked. */
function optionalField(schema, slot, words) {
  const isSet = flagInput({ name: `${slot.name}?`, label: slot.label });
  const field = fieldFor(schema, { ...slot, isOptional: false }, words);
  const part = switchable(field.element);
  part.setOn(false);
  isSet.element.addEventListener("change", () => part.setOn(isSet.read()));
  return {
    element: h("div", { class: "stack" }, isSet.element, part.element),
    read: () => (isSet.read() ? field.read() : undefined),
  };
}

/** @type {typeof fieldFor} A choice of variant, and the fields of the one that is chosen. */
function variantField(schema, slot, words) {
  const variants = variantsOf(schema);
  const choice = choiceInput(
    { ...slot, value: slot.value?.type },
    [...variants.keys()].map((type) => [type, words.label(type)]),
  );
  const details = h("div", { class: "stack" });
  const showDetails = () => {
    const value = choice.read() === slot.value?.type ? slot.value : undefined;
    const chosen = objectFields(variants.get(choice.read()) ?? {}, { name: slot.name, value }, words);
    details.replaceChildren(...chosen.element.children);
    return chosen;
  };
  let fields = showDetails();
  choice.element.addEventListener("change", () => (fields = showDetails()));
  return {
    element: h("div", { class: "stack" }, choice.element, details),
    read: () => ({ type: choice.read(), ...fields.read() }),
  };
}

/** @type {typeof fieldFor} */
function listField({ items = {}, minItems = 0, maxItems = Infinity }, slot, words) {
  const schema = simplified(items);
  /** @type {(index: number, label?: string) => Field} */
  const itemAt = (index, label = t.numbered(slot.label, index + 1)) => {
    const value = slot.value?.[index] ?? slot.value?.at(-1) ?? schema.default;
    return fieldFor(schema, { name: `${slot.name}[${index}]`, label, value }, words);
  };
  if (minItems === 1 && maxItems === 1) {
    const only = itemAt(0, slot.label);
    return { element: only.element, read: () => [only.read()] };
  }

  const fields = Array.from({ length: slot.value?.length ?? minItems }, (_, index) => itemAt(index));
  const [rows, buttons] = [h("div", { class: "stack" }), h("div", { class: "row" })];
  /** @type {(label: string, sign: string, resize: () => unknown) => HTMLElement} */
  const resizer = (label, sign, resize) => {
    const click = () => {
      resize();
      draw();
      rows.dispatchEvent(new Event("change", { bubbles: true }));
    };
    return button(label, click, { class: "quiet", name: slot.name + sign });
  };
  function draw() {
    rows.replaceChildren(...fields.map(({ element }) => element));
    refill(buttons, [
      fields.length < maxItems && resizer(t.addOne, "+", () => fields.push(itemAt(fields.length))),
      fields.length > minItems && resizer(t.removeTheLast, "-", () => fields.pop()),
    ]);
  }
  draw();
  return { element: group(slot, rows, buttons), read: () => fields.map(({ read }) => read()) };
}
