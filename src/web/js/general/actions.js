// The controls for a game's legal actions, grouped by type.

/** @import { Mode } from "../modes/mode.js" */
/** @import { Action, Game } from "../types.js" */
/** @import { Schema } from "./schema.js" */
/** @import { Vocabulary } from "./values.js" */

/**
 * The legal actions of one type.
 * @typedef {object} Group
 * @property {string} type
 * @property {Action[]} actions
 * @property {Schema} schema
 * @property {Vocabulary} words
 * @property {(action: Action) => Promise<void>} act
 */

import { button, h } from "../ui/dom.js";
import { actionForm, openFieldsOf } from "./action-form.js";
import { inlineMarkdown } from "./markdown.js";
import { fieldsOf, variantsOf } from "./schema.js";
import { valueInWords } from "./values.js";

/** More buttons of one type would be slow to scan and to tab through. */
const MOST_BUTTONS = 20;

/**
 * @param {Mode} mode
 * @param {Game["seats"]} seats
 * @param {Action[]} legal
 * @param {Group["act"]} act
 * @returns {HTMLElement[]}
 */
export function actionControls(mode, seats, legal, act) {
  const variants = variantsOf(mode.guide.action_schema);
  /** @type {Vocabulary} */
  const words = {
    label: (name) => mode.words.label(name),
    meaning: (name) => mode.words.meaning(name),
    seatName: (seat) => mode.seatName(seats[seat] ?? { seat, player: null, bot: null }),
  };
  return [...new Set(legal.map(({ type }) => type))].map((type) => {
    const actions = legal.filter((action) => action.type === type);
    return controlsOf({ type, actions, schema: variants.get(type) ?? {}, words, act });
  });
}

/**
 * @param {Group} group
 * @returns {HTMLElement}
 */
function controlsOf(group) {
  const { type, actions, schema, words, act } = group;
  const [label, meaning] = [words.label(type), words.meaning(type) ?? schema.description];
  const hint = meaning && h("p", { class: "faint" }, ...inlineMarkdown(meaning));
  const needsForm = actions.length > MOST_BUTTONS || actions.some((action) => openFieldsOf(action, schema).length > 0);
  if (!needsForm && actions.every((action) => Object.keys(action).length === 1)) {
    const only = button(label, () => act(actions[0]), { class: "second", name: `action.${type}` });
    return h("div", { class: "action" }, only, hint);
  }
  const controls = needsForm ? actionForm(group) : h("div", { class: "choices" }, ...buttonsOf(group));
  return h("div", { class: "action", role: "group", "aria-label": label }, h("h3", {}, label), hint, controls);
}

/**
 * @param {Group} group
 * @returns {HTMLElement[]}
 */
function buttonsOf({ actions, schema, words, act }) {
  const schemas = fieldsOf(schema);
  /** @type {(field: [string, unknown]) => string} The word of an enum, or a seat's name, says enough alone. */
  const phrase = ([name, value]) => {
    const text = valueInWords(value, schemas[name] ?? {}, words);
    if ((typeof value === "string" && schemas[name]?.enum) || schemas[name]?.title === "Seat") return text;
    return `${words.label(name)}${typeof value === "number" ? "\u00a0" : ": "}${text}`;
  };
  return actions.map((action) => {
    const { type, ...fields } = action;
    const label = Object.entries(fields).map(phrase).join(", ") || words.label(type);
    return button(label, () => act(action), { class: "second", name: `action.${JSON.stringify(action)}` });
  });
}
