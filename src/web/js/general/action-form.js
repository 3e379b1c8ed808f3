// A form for the actions of one type, where they are too many for buttons or have something to fill in.

/** @import { Action } from "../types.js" */
/** @import { Group } from "./actions.js" */
/** @import { Field } from "./inputs.js" */
/** @import { Schema } from "./schema.js" */

import { h, refill } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { objectFields } from "./fields.js";
import { choiceInput } from "./inputs.js";
import { fieldsOf, isNumeric } from "./schema.js";
import { valueInWords } from "./values.js";

/**
 * @param {Action} action A legal one.
 * @param {Schema} schema
 * @returns {string[]} Its blanks, which are null, and its amounts, which are numbers with a default.
 */
export function openFieldsOf(action, schema) {
  return Object.entries(fieldsOf(schema))
    .filter(([name, field]) => action[name] === null || (isNumeric(field) && typeof field.default === "number"))
    .map(([name]) => name);
}

/**
 * It has a select for each field that the legal actions fix. Each offers only what goes with those
 * before it, so that together they always name a legal action.
 * @param {Group} group
 * @returns {HTMLElement}
 */
export function actionForm({ type, actions, schema, words, act }) {
  const [schemas, path] = [fieldsOf(schema), `action.${type}`];
  /** @type {(action: Action, name: string) => unknown} Null where the player gives it. */
  const fixedValue = (action, name) => (openFieldsOf(action, schema).includes(name) ? null : (action[name] ?? null));
  const fixed = Object.keys(schemas).filter((name) => actions.some((action) => fixedValue(action, name) !== null));
  const [selects, inputs] = [h("div", { class: "pickers" }), h("div", { class: "stack" })];
  /** @type {Record<string, string>} What each select holds, as JSON. */
  const picked = {};
  let [chosen] = actions;
  /** @type {Field & {names: string} | undefined} */
  let open;

  /** @type {(name: string, among: Action[]) => HTMLElement} */
  function selectFor(name, among) {
    const values = [...new Set(among.map((action) => JSON.stringify(fixedValue(action, name))))];
    if (!values.includes(picked[name])) [picked[name]] = values;
    const { element, read } = choiceInput(
      { name: `${path}.${name}`, label: words.label(name), value: picked[name] },
      values.map((json) => [json, valueInWords(JSON.parse(json), schemas[name], words)]),
    );
    element.addEventListener("change", () => {
      picked[name] = read();
      draw(fixed.indexOf(name) + 1);
    });
    return element;
  }

  /** @param {number} from The selects before this one stay as they are, and so keep the focus. */
  function draw(from) {
    let among = actions;
    for (const stale of [...selects.children].slice(from)) stale.remove();
    fixed.forEach((name, index) => {
      if (index >= from) selects.append(selectFor(name, among));
      among = among.filter((action) => JSON.stringify(fixedValue(action, name)) === picked[name]);
    });
    [chosen] = among;
    drawInputs(openFieldsOf(chosen, schema));
  }

  /** @param {string[]} names What has been typed stays, unless other fields are now open. */
  function drawInputs(names) {
    if (open?.names === names.join()) return;
    const properties = Object.fromEntries(names.map((name) => [name, schemas[name]]));
    const fields = objectFields({ properties, required: schema.required }, { name: path, value: chosen }, words);
    open = { ...fields, names: names.join() };
    refill(inputs, names.length > 0 ? [fields.element] : []);
  }

  draw(0);
  const submit = h("button", { class: "second", name: path }, words.label(type));
  return form(() => act({ ...chosen, ...open?.read() }), selects, inputs, submit);
}
