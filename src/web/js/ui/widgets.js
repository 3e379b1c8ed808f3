// Small pieces that several screens show.

/** @import { Child } from "../types.js" */
/** @import { Attributes } from "./dom.js" */

import { t } from "../text.js";
import { button, h } from "./dom.js";
import { complain, notify } from "./messages.js";

/**
 * @param {number} share From 0 to 1. The number must also be given in words nearby.
 * @param {string} [kind]
 * @returns {HTMLElement}
 */
export function bar(share, kind = "") {
  const element = h("span", { class: `bar ${kind}`, "aria-hidden": "true" });
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
}

/** @type {(entries: [string, ...Child[]][]) => HTMLElement} */
export const figures = (entries) =>
  h(
    "dl",
    { class: "figures" },
    ...entries.map(([label, ...value]) => h("div", {}, h("dt", {}, label), h("dd", {}, ...value))),
  );

/** @type {(text: string, kind?: string) => HTMLElement} */
export const tag = (text, kind = "") => h("span", { class: `tag ${kind}` }, text);

/** @type {(terms: Child[]) => HTMLElement} */
export const termsList = (terms) => h("ul", { class: "terms" }, ...terms.map((term) => term && h("li", {}, term)));

/** @type {(label: string, links: string[][], current: string) => HTMLElement} Each link is a title and an address. */
export const tabs = (label, links, current) =>
  h(
    "nav",
    { class: "tabs", "aria-label": label },
    ...links.map(([title, href]) => h("a", { href, "aria-current": href === current && "page" }, title)),
  );

/** @type {(text: Child, ...answers: Child[]) => HTMLElement} A line that waits for an answer, without covering anything. */
export const prompt = (text, ...answers) =>
  h("div", { class: "warning prompt" }, h("p", {}, text), h("div", { class: "row" }, ...answers));

/** @type {(summary: string, ...children: Child[]) => HTMLDetailsElement} */
export const fold = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...children));

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const titledPanel = (title, ...children) =>
  h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), ...children);

/**
 * A button that may be greyed out. It then keeps its place for the keyboard, and says why when it is pressed.
 * @param {Child | Child[]} label
 * @param {() => unknown} press
 * @param {string | null | false} whyNot
 * @param {Attributes} [attributes]
 * @returns {HTMLButtonElement}
 */
export function option(label, press, whyNot, attributes) {
  if (!whyNot) return button(label, press, attributes);
  return button(label, () => notify(whyNot), { ...attributes, "aria-disabled": "true", title: whyNot });
}

/**
 * Makes a button's work run once at a time, and say why it failed.
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<unknown>} work
 * @returns {(...given: Arguments) => Promise<void>}
 */
export function oneAtATime(work) {
  let isWorking = false;
  return async (...given) => {
    if (isWorking) return;
    isWorking = true;
    await work(...given).catch(complain);
    isWorking = false;
  };
}

/** @type {(hash: string) => string} */
export const linkTo = (hash) => new URL(hash, location.href).href;

/** @type {(label: string, hash: string) => HTMLElement} The hash names the screen that it opens. */
export const linkToPassOn = (label, hash) => textToCopy(label, linkTo(hash), t.copy);

/**
 * @param {string} label
 * @param {string} text
 * @param {string} verb
 * @returns {HTMLElement}
 */
export function textToCopy(label, text, verb) {
  /** @type {HTMLInputElement} */
  const box = h("input", { readonly: true, value: text, focus: () => box.select() });
  const copy = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(box.value);
      notify(t.copied);
    } catch {
      // Without HTTPS there is no clipboard.
      notify(t.copyItYourself);
    }
  };
  return h(
    "div",
    { class: "inline" },
    h("label", {}, label, box),
    button(verb, copy, { class: "second", name: "copy" }),
  );
}
