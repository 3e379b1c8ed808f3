// Forms and their fields.

/** @import { Child } from "../types.js" */
/** @import { Attributes } from "./dom.js" */

import { Refusal } from "../net/refusal.js";
import { duration, t } from "../text.js";
import { button, h } from "./dom.js";
import { detailOf, notify, withdraw } from "./messages.js";

let passwordBoxes = 0;

/**
 * A form that is sent once at a time, and shows why it failed. The browser's own complaints would be in
 * the browser's language.
 * @param {(values: FormData) => unknown} send
 * @param {...Child} children
 * @returns {HTMLFormElement}
 */
export function form(send, ...children) {
  const fault = h("p", { class: "fault", role: "alert" });
  const element = h("form", { class: "stack", novalidate: true }, ...children, fault);

  /** @type {(message: string, field: unknown) => void} The message goes in the field's box, if it has one. */
  function blame(message, field) {
    const control = field instanceof HTMLFieldSetElement ? field.elements[0] : field;
    const box = field instanceof HTMLElement ? field.closest(".field") : null;
    (box ?? element).append(fault);
    fault.textContent = message;
    if (control instanceof HTMLElement) {
      control.closest("details")?.toggleAttribute("open", true);
      control.focus();
    }
    fault.scrollIntoView({ block: "nearest" });
  }

  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return notify(t.stillSending);
    const invalid = element.querySelector(/** @type {"input"} */ ("input:invalid"));
    if (invalid) return blame(complaintAbout(invalid), invalid);
    fault.textContent = "";
    element.ariaBusy = "true";
    try {
      await send(new FormData(element));
    } catch (error) {
      blame(detailOf(error), error instanceof Refusal && element.elements.namedItem(error.field ?? ""));
    }
    element.ariaBusy = null;
    withdraw(t.stillSending);
  });
  return element;
}

/** @type {(field: HTMLInputElement) => string} */
const complaintAbout = ({ labels, validity, validationMessage }) =>
  `${labels?.[0].textContent}: ${validity.customError ? validationMessage : t.fillThisIn}`;

/** @type {(label: string, attributes: Attributes) => HTMLElement} */
export const input = (label, attributes) => h("label", {}, label, h("input", attributes));

/**
 * Not an input of the type `number`, whose value the mouse wheel and the arrow keys change.
 * @param {string} label
 * @param {{name: string, least: number, most: number, value?: number | string}} field
 * @returns {HTMLElement}
 */
export function wholeNumber(label, { name, least, most, value }) {
  const field = h("input", { name, value, id: `type-${name}`, inputmode: "numeric", autocomplete: "off" });
  const check = () => {
    const typed = toWhole(field.value);
    field.setCustomValidity(typed >= least && typed <= most ? "" : t.wholeNumber(least, most));
  };
  field.addEventListener("input", check);
  check();
  return h("label", {}, label, field);
}

/**
 * @param {FormDataEntryValue | null} typed It may have spaces around it, or the wide digits of some keyboards.
 * @returns {number} NaN unless it is digits alone.
 */
export function toWhole(typed) {
  const digits = String(typed).normalize("NFKC").trim();
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

/** @type {(label: string, name: string, checked?: boolean) => HTMLElement} */
export const checkbox = (label, name, checked) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", name, checked }), label);

/** @type {(label: string, name: string, options: number[], chosen: number) => HTMLElement} In seconds. */
export const durationChoice = (label, name, options, chosen) =>
  select(label, name, Object.fromEntries(options.map((seconds) => [seconds, duration(seconds)])), String(chosen));

/**
 * @param {string} label
 * @param {string} name
 * @param {Record<string, string>} options Labels by value.
 * @param {string} chosen
 * @returns {HTMLElement}
 */
export function select(label, name, options, chosen) {
  const items = Object.entries(options).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("label", {}, label, h("select", { name, id: `choose-${name}`, "aria-label": label }, ...items));
}

/**
 * A panel of selects that take effect as soon as they change.
 * @param {(changed: Record<string, string>) => unknown} apply
 * @param {...Child} children
 * @returns {HTMLElement}
 */
export function filters(apply, ...children) {
  /** @type {(event: {target: HTMLSelectElement}) => unknown} */
  const change = ({ target }) => apply({ [target.name]: target.value });
  return h("div", { class: "panel filters", change }, ...children);
}

/**
 * A password's box, which can be revealed. One for a new password states the rule.
 * @param {string} label
 * @param {Attributes & {autocomplete: "new-password" | "current-password"}} attributes
 * @returns {HTMLElement}
 */
export function passwordInput(label, attributes) {
  const id = `password-${++passwordBoxes}`;
  const rule = attributes.autocomplete === "new-password" && h("small", { id: `${id}-rule` }, t.passwordRule);
  // A spelling checker may send revealed text away.
  const fixed = { id, type: "password", spellcheck: "false", autocapitalize: "off" };
  const box = h("input", { ...attributes, ...fixed, "aria-describedby": rule && rule.id });
  const toggle = () => {
    box.type = box.type === "password" ? "text" : "password";
    reveal.textContent = box.type === "password" ? t.reveal : t.conceal;
  };
  /** @type {HTMLElement} */
  const reveal = button(t.reveal, toggle, { class: "quiet harmless", "aria-controls": id });
  return h("div", { class: "field secret" }, h("label", { for: id }, label), box, reveal, rule);
}

/**
 * @param {string} label
 * @param {string} text What is being searched for now.
 * @param {(text: string) => unknown} search
 * @returns {HTMLElement}
 */
export function searchForm(label, text, search) {
  const box = input(label, { type: "search", name: "q", id: "search", value: text, autocomplete: "off" });
  return form(
    (values) => search(String(values.get("q")).trim()),
    h("div", { class: "inline", role: "search" }, box, h("button", {}, t.find)),
  );
}
