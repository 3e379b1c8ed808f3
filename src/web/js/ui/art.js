// Pictures, and the sheets of sprites that they are made of.

/** @import { Child } from "../types.js" */
/** @import { Attributes } from "./dom.js" */

import { svg } from "./dom.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The side of a board's cell, in the units of the art. */
export const CELL = 40;

/** @type {(sheet: URL) => (id: string, attributes?: Attributes) => SVGElement} */
export const spritesOf = (sheet) => (id, attributes) => svg("use", { href: `${sheet}#${id}`, ...attributes });

/** @type {(...children: Child[]) => SVGElement} */
export const icon = (...children) =>
  svg("svg", { class: "icon", viewBox: "0 0 40 40", "aria-hidden": "true" }, ...children);

/**
 * Puts a piece on a cell. One that was already drawn slides there.
 * @template {SVGElement} E
 * @param {E} piece
 * @param {{row: number, col: number}} cell
 * @returns {E}
 */
export function place(piece, { row, col }) {
  piece.style.transform = `translate(${col * CELL}px, ${row * CELL}px)`;
  return piece;
}

/**
 * @param {number} value From 1 to 6.
 * @param {boolean} isFresh Whether it has just been rolled.
 * @returns {SVGElement}
 */
export function die(value, isFresh) {
  const pips = PIPS[value - 1].map((pip) =>
    svg("circle", { cx: 10 + 10 * (pip % 3), cy: 10 + 10 * Math.floor(pip / 3), r: 3.6 }),
  );
  const face = svg("rect", {
    x: 1,
    y: 1,
    width: 38,
    height: 38,
    rx: 8,
    fill: "#fff",
    stroke: "#221d3a",
    "stroke-width": 2,
  });
  return svg(
    "svg",
    { class: isFresh ? "die tumbles" : "die", viewBox: "0 0 40 40", role: "img", "aria-label": value },
    face,
    ...pips,
  );
}
