// Keeping the scroll and the focus: when a screen is built again with other choices, and on the way back to one.

/** @typedef {{scroll: number, focus: string | null}} Place */

import { bookmark, bookmarked } from "./storage.js";
import { currentPath } from "./navigation.js";

/** @type {string | null} */
let shownPath = null;

/** @returns {Place & {isNewScreen: boolean}} Where the screen that the address now names should open. */
export function currentPlace() {
  const path = currentPath();
  const [isNewScreen, id] = [path !== shownPath, document.activeElement?.id];
  shownPath = path;
  const place = { scroll: isNewScreen ? 0 : scrollY, focus: id ? `#${CSS.escape(id)}` : null };
  return { ...((isNewScreen && bookmarked("place")) || place), isNewScreen };
}

/**
 * @param {Place} place
 * @param {HTMLElement} screen
 * @returns {void}
 */
export function returnTo({ scroll, focus }, screen) {
  scrollTo(0, scroll);
  const control = focus && screen.querySelector(focus);
  (control instanceof HTMLElement && !control.hidden ? control : screen).focus({ preventScroll: true });
  screen.querySelector(".sought")?.scrollIntoView({ block: "center" });
}

history.scrollRestoration = "manual";
addEventListener("click", ({ target }) => {
  const href = target instanceof Element && target.closest("main a")?.getAttribute("href");
  if (href) bookmark("place", { scroll: scrollY, focus: `a[href="${CSS.escape(href)}"]` });
});
