// Forms and their fields.

/** @import { Child } from "../types.js" */
/** @import { Attributes } from "./dom.js" */

import { h } from "./dom.js";
import { complain } from "./notice.js";

/**
 * A form that is sent once at a time, and shows why it failed.
 * @param {(values: FormData, button: string | null) => Promise<unknown>} send
 * @param {...Child} children
 * @returns {HTMLFormElement}
 */
export function form(send, ...children) {
  const element = h("form", { class: "stack" }, ...children);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    await send(new FormData(element), event.submitter?.getAttribute("name") ?? null).catch(complain);
    element.ariaBusy = null;
  });
  return element;
}

/** @type {(label: string, attributes: Attributes) => HTMLElement} */
export const input = (label, attributes) => h("label", {}, label, h("input", attributes));

/** @type {(label: string, name: string) => HTMLElement} */
export const checkbox = (label, name) => h("label", { class: "check" }, h("input", { type: "checkbox", name }), label);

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
