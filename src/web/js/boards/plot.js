// What the charts share. They are boxes, not a drawing, so their text keeps its size on a phone.

import { h } from "../ui/dom.js";

/**
 * @param {HTMLElement} element
 * @param {{x?: number, y?: number}} shares Of the chart's width and height, from the bottom left.
 * @returns {HTMLElement}
 */
export function withShares(element, shares) {
  for (const [axis, share] of Object.entries(shares)) element.style.setProperty(`--${axis}`, `${100 * share}%`);
  return element;
}

/** @type {(kind: string, text: string) => HTMLElement} */
export const key = (kind, text) => h("li", {}, h("span", { class: `key ${kind}` }), text);
