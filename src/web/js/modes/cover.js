// A mode's picture.

/** @import { Mode } from "./mode.js" */

import { h } from "../ui/dom.js";

/**
 * It is a background, so one that is missing or fails to load leaves a plain band and no broken image.
 * @param {Mode} mode
 * @returns {HTMLElement}
 */
export function coverOf({ cover }) {
  const element = h("div", { class: cover ? "cover" : "cover plain" });
  if (cover) element.style.backgroundImage = `url("${cover}")`;
  return element;
}
