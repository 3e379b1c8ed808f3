// The fields of a mode's setup: its own, or the general ones if it has none or its own fail.

/** @import { Purpose, Setup, SetupForm } from "./contract.js" */
/** @import { Mode } from "./mode.js" */

/**
 * @typedef {object} SetupFields
 * @property {HTMLElement | null} element Null if there is nothing to choose.
 * @property {(values: FormData) => Setup} read
 * @property {(error: unknown) => never} blame For `catch`: points a refusal of the setup at its field.
 */

import { fieldsOf } from "../general/schema.js";
import { generalSetupForm, pointAtField } from "../general/setup.js";
import { h } from "../ui/dom.js";
import { guarded } from "./faults.js";

/**
 * @param {Mode} mode
 * @param {Purpose} purpose
 * @returns {Promise<SetupFields>}
 */
export async function setupFields(mode, purpose) {
  await Promise.all([mode.loadWords(), mode.loadGuide()]);
  const names = namesToChoose(mode, purpose);
  if (names.length === 0) return { element: null, read: () => ({}), blame: (error) => pointAtField(error, null) };
  await mode.loadScreen();
  const { element, read } =
    guarded(mode.name, () => ownForm(mode, purpose)) ?? placed(mode, generalSetupForm(mode, purpose, names));
  return {
    element,
    read: (values) => Object.fromEntries(Object.entries(read(values)).filter(([name]) => names.includes(name))),
    blame: (error) => pointAtField(error, element),
  };
}

/**
 * A challenge's maker chooses all but the personal fields, which its players choose.
 * @param {Mode} mode
 * @param {Purpose} purpose
 * @returns {string[]}
 */
function namesToChoose({ guide }, purpose) {
  if (purpose === "entry") return guide.personal_fields;
  const names = Object.keys(fieldsOf(guide.setup_schema));
  return purpose === "game" ? names : names.filter((name) => !guide.personal_fields.includes(name));
}

/** @type {(mode: Mode, purpose: Purpose) => ReturnType<typeof placed> | undefined} */
const ownForm = (mode, purpose) => mode.script.setupForm && placed(mode, mode.script.setupForm(purpose, mode.context));

/** @type {(mode: Mode, form: SetupForm) => {element: HTMLElement, read: SetupForm["read"]}} */
const placed = ({ name }, { fields, read }) => ({
  element: h("div", { class: "stack", "data-mode": name }, ...fields),
  read,
});
