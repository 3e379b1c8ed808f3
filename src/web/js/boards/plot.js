// What the charts share. They are boxes, not a drawing, so their text keeps its size on a phone.

/** @import { Child } from "../types.js" */

import { t } from "../text.js";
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

/**
 * A plot with both axes. A tap, the pointer or the arrow keys read out the nearest point.
 * @param {object} plot
 * @param {string} plot.kind
 * @param {string} plot.description
 * @param {string[]} plot.up Labels at even steps, from the bottom.
 * @param {string[]} plot.across Likewise, from the left.
 * @param {{element: HTMLElement, text: string}[]} plot.points Each in the middle of an equal share of the width.
 * @param {...Child} marks
 * @returns {HTMLElement}
 */
export function plot({ kind, description, up, across, points }, ...marks) {
  const readout = h("p", { class: "readout faint", role: "status" }, t.tapThePlot);
  let picked = -1;
  /** @param {number} n */
  function pick(n) {
    picked = Math.max(0, Math.min(points.length - 1, n));
    points.forEach(({ element }, n) => element.classList.toggle("picked", n === picked));
    if (readout.textContent !== points[picked].text) readout.textContent = points[picked].text;
  }
  /** @param {PointerEvent} event */
  function point({ clientX }) {
    const { left, width } = area.getBoundingClientRect();
    pick(Math.floor((points.length * (clientX - left)) / width));
  }
  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && !event.altKey) pick(picked + step);
  }
  const attributes = { class: `plot ${kind}`, role: "img", tabindex: 0, "aria-label": description };
  /** @type {HTMLElement} */
  const area = h(
    "div",
    { ...attributes, pointerdown: point, pointermove: point, keydown },
    ...points.map(({ element }) => element),
    ...marks,
  );
  /** @type {(side: string, labels: string[]) => HTMLElement} */
  const axis = (side, labels) =>
    h("div", { class: `axis ${side} faint`, "aria-hidden": "true" }, ...labels.map((label) => h("span", {}, label)));
  return h("div", { class: "axes" }, axis("up", up), area, axis("across", across), readout);
}

/** @type {(least: number, most: number, format: (value: number) => string) => string[]} */
export const ticks = (least, most, format) => [least, (least + most) / 2, most].map(format);
