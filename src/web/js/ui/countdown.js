// Clocks that run down to a deadline.

import { serverTime } from "../net/clock.js";
import { every } from "../tasks.js";
import { t } from "../text.js";
import { h } from "./dom.js";

/** @type {(deadline: string) => HTMLElement} It runs for as long as it is on the page. */
export const countdown = (deadline) =>
  h("span", { class: "tag", role: "timer", "data-deadline": deadline }, timeLeft(deadline));

every(500, new AbortController().signal, () => {
  for (const timer of document.querySelectorAll("[data-deadline]")) {
    timer.textContent = timeLeft(timer.getAttribute("data-deadline") ?? "");
  }
});

/**
 * @param {string} deadline
 * @returns {string} Minutes and seconds, after any hours.
 */
function timeLeft(deadline) {
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - serverTime()) / 1000));
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
  return t.timeLeft((seconds >= 3600 ? [Math.floor(seconds / 3600), ...parts] : parts).join(":"));
}
