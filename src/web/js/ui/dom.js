// Building the page. Strings only ever become text nodes or attribute values, never markup.

/** @import { Child } from "../types.js" */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

import { unlessHeld } from "./held.js";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener for the event of that name.
 * @param {Child[]} children
 * @returns {E}
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children.map((child) => child || ""));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} click
 * @param {Attributes} [attributes]
 * @returns {HTMLButtonElement}
 */
export function button(label, click, attributes = {}) {
  return h("button", { type: "button", click, ...attributes }, ...[label].flat());
}

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function required(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`the page has no ${selector}`);
  return element;
}

/** @type {(label: Child, href: string, kind?: string) => HTMLAnchorElement} */
export const linkButton = (label, href, kind = "") => h("a", { class: `button ${kind}`, href }, label);

/**
 * Replaces a container's children, and keeps the keyboard's place: on the control with the same
 * `name` or `href`, else on the first that `fallback` selects, else on the container until there is one.
 * @param {HTMLElement | SVGElement} container
 * @param {Child[]} children
 * @param {string} [fallback]
 * @returns {void}
 */
export function refill(container, children, fallback = "input, button") {
  unlessHeld(container, () => {
    const focused = container.contains(document.activeElement) ? document.activeElement : null;
    container.replaceChildren(...children.map((child) => child || ""));
    if (!focused) return;
    container.tabIndex = -1;
    const same = [...container.querySelectorAll("[name], a")].find((other) => identity(other) === identity(focused));
    const next = same ?? container.querySelector(fallback);
    (next instanceof HTMLElement ? next : container).focus({ preventScroll: true });
  });
}

/** @type {(control: Element) => string | null} */
const identity = (control) => control.getAttribute("name") ?? control.getAttribute("href");

/** @type {() => void} As Esc would. */
export const closeDialogs = () =>
  document.querySelectorAll("dialog").forEach((dialog) => dialog.dispatchEvent(new Event("cancel")));
