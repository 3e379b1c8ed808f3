// Short animations that no one waits for. css/moments.css has them.

import { h } from "./dom.js";

/** In milliseconds: longer than any of them. */
const LIFETIME = 4000;
const FLAGS = 48;

/** @type {() => boolean} */
export const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Adds something for as long as it is animated.
 * @param {Element} parent
 * @param {HTMLElement | SVGElement} moment
 * @param {number} [delay] In milliseconds.
 * @returns {void}
 */
export function showBriefly(parent, moment, delay = 0) {
  if (isStill()) return;
  moment.style.setProperty("--delay", `${delay}ms`);
  parent.append(moment);
  setTimeout(() => moment.remove(), delay + LIFETIME);
}

/**
 * @param {Element} parent
 * @returns {void}
 */
export function throwConfetti(parent) {
  const flags = Array.from({ length: FLAGS }, () => {
    const flag = h("span", { class: "moment" });
    flag.style.setProperty("--x", `${100 * Math.random()}%`);
    flag.style.setProperty("--delay", `${Math.random()}s`);
    return flag;
  });
  showBriefly(parent, h("div", { class: "confetti" }, ...flags));
}
