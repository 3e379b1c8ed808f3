// A mode's style sheet, which applies only while an element with its `data-mode` is on the screen.

import { h } from "../ui/dom.js";

const NEVER = "not all";

/** @type {Map<string, HTMLLinkElement>} By mode. */
const sheets = new Map();

/**
 * @param {string} mode
 * @param {string} href
 * @returns {Promise<void>}
 */
export function loadStyles(mode, href) {
  return new Promise((resolve, reject) => {
    const error = () => reject(new Error(`${href} did not load`));
    const link = h("link", { rel: "stylesheet", href, media: NEVER, load: () => resolve(), error });
    sheets.set(mode, document.head.appendChild(link));
  });
}

/**
 * To be called whenever a mode's screen or form has been put on the page, or taken off it.
 * @returns {void}
 */
export function applyModeStyles() {
  for (const [mode, link] of sheets) {
    const media = document.querySelector(`main [data-mode="${mode}"]`) ? "all" : NEVER;
    if (link.media !== media) link.media = media;
  }
}
