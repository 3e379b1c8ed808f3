// The form and the description of a setup, from its schema.

/** @import { Purpose, Setup, SetupForm } from "../modes/contract.js" */
/** @import { Mode } from "../modes/mode.js" */

import { Refusal } from "../net/refusal.js";
import { objectFields } from "./fields.js";
import { TERMS, canSeatPeople, computersOnly, termsFields, withFriends } from "./people.js";
import { fieldsOf } from "./schema.js";
import { fieldsInWords } from "./values.js";

/** It keeps the names of the mode's fields apart from those of the form around them. */
const PATH = "setup";

/** @type {<T>(object: Record<string, T>, isKept: (key: string) => boolean) => Record<string, T>} */
const filtered = (object, isKept) => Object.fromEntries(Object.entries(object).filter(([key]) => isKept(key)));

/**
 * @param {Mode} mode
 * @param {Purpose} purpose
 * @param {string[]} names The fields to offer.
 * @returns {SetupForm}
 */
export function generalSetupForm(mode, purpose, names) {
  const schemas = filtered(fieldsOf(mode.guide.setup_schema), (name) => names.includes(name));
  const hasPeople = canSeatPeople(schemas);
  const properties = filtered(schemas, (name) => !hasPeople || !TERMS.includes(name));
  if (hasPeople) properties.opponents = (purpose === "game" ? withFriends : computersOnly)(schemas.opponents);
  const main = objectFields({ properties }, { name: PATH }, mode.words);
  if (!hasPeople || purpose !== "game") return { fields: [main.element], read: main.read };

  const terms = termsFields(mode, schemas, PATH);
  const fitTerms = () => terms.fit(main.read().opponents ?? []);
  main.element.addEventListener("change", fitTerms);
  fitTerms();
  return { fields: [main.element, terms.element], read: () => ({ ...main.read(), ...terms.read() }) };
}

/**
 * Gives a refusal the name of the general form's control and the server's own reason, since the client
 * has no words for a mode's rules about its setup.
 * @param {unknown} error
 * @param {HTMLElement | null} fields
 * @returns {never}
 */
export function pointAtField(error, fields) {
  if (!(error instanceof Refusal) || error.code !== "invalid_request" || !error.field) throw error;
  const path = error.field.split(".")[0] === PATH ? error.field : `${PATH}.${error.field}`;
  const names = [...(fields?.querySelectorAll("input, select, fieldset[name]") ?? [])].map(nameOf);
  const name = names.find((name) => name === path) ?? names.find((name) => name.startsWith(`${path}[`));
  if (name) error.field = name;
  if (name || path === PATH) error.message = error.reason.detail?.replaceAll("`", "") ?? error.message;
  throw error;
}

/** @type {(control: Element) => string} */
const nameOf = (control) => control.getAttribute("name") ?? "";

/**
 * @param {Mode} mode Its `loadGuide` has finished.
 * @param {Setup} setup
 * @param {string[]} [leftOut] The fields not to mention.
 * @returns {string} In the mode's own words, if it has any for it.
 */
export function describeSetup({ words, guide }, setup, leftOut = []) {
  const unsaid = canSeatPeople(fieldsOf(guide.setup_schema)) ? [...TERMS, ...leftOut] : leftOut;
  const chosen = filtered(setup, (name) => !unsaid.includes(name));
  const phrases = () => fieldsInWords(chosen, guide.setup_schema, words).map((phrase) => `${phrase}.`);
  return words.describeSetup(setup) ?? phrases().join(" ");
}
