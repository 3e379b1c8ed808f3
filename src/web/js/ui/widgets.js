// Small pieces that several screens show.

/** @import { SeatHolder } from "tablero-api" */
/** @import { Child } from "../types.js" */
/** @import { Attributes } from "./dom.js" */

import { t, word } from "../text.js";
import { button, h, svg } from "./dom.js";
import { complain } from "./notice.js";

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The side of a board's cell, in the units of the art. */
export const CELL = 40;

/** @type {(sheet: string, id: string, attributes?: Attributes) => SVGElement} */
export const sprite = (sheet, id, attributes) => svg("use", { href: `app/art/${sheet}.svg#${id}`, ...attributes });

/** @type {(...children: Child[]) => SVGElement} */
export const icon = (...children) =>
  svg("svg", { class: "icon", viewBox: "0 0 40 40", "aria-hidden": "true" }, ...children);

/** @type {(viewBox: string, ...children: Child[]) => SVGElement} */
export const cover = (viewBox, ...children) =>
  svg("svg", { class: "cover", viewBox, preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" }, ...children);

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
 * @param {number} share From 0 to 1. The number must also be given in words nearby.
 * @param {string} [kind]
 * @returns {HTMLElement}
 */
export function bar(share, kind = "") {
  const element = h("span", { class: `bar ${kind}`, "aria-hidden": "true" });
  element.style.setProperty("--share", `${100 * share}%`);
  return element;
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

/** @type {(entries: [string, ...Child[]][]) => HTMLElement} */
export const figures = (entries) =>
  h(
    "dl",
    { class: "figures" },
    ...entries.map(([label, ...value]) => h("div", {}, h("dt", {}, label), h("dd", {}, ...value))),
  );

/** @type {(holder: SeatHolder) => string} */
export const seatName = ({ seat, player, bot }) =>
  player?.name ?? `${bot ? word(t.opponents, bot) : t.seat} ${seat + 1}`;

/**
 * A button that adds a list's next page, one at a time.
 * @param {() => Promise<unknown>} load
 * @returns {HTMLButtonElement}
 */
export function moreButton(load) {
  let isLoading = false;
  return button(t.more, async () => {
    if (isLoading) return;
    isLoading = true;
    await load().catch(complain);
    isLoading = false;
  });
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} yes
 * @param {() => unknown} proceed
 * @returns {void}
 */
export function confirmThen(question, yes, proceed) {
  const agree = () => {
    dialog.close();
    proceed();
  };
  const choices = h(
    "div",
    { class: "row even" },
    button(t.cancel, () => dialog.close()),
    button(yes, agree, { class: "primary" }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": question, close: () => dialog.remove() },
    h("div", { class: "stack" }, h("h2", {}, question), choices),
  );
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
}
