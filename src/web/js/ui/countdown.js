// Clocks that run down to a deadline. Each runs for as long as it is on the page.

/** @import { GameSummary } from "../types.js" */

import { serverTime } from "../net/clock.js";
import { rereadGames } from "../net/news.js";
import { every } from "../tasks.js";
import { t } from "../text.js";
import { h } from "./dom.js";
import { notify } from "./messages.js";
import { playSound } from "./sound.js";

const LAST_SECONDS = 10;
/** In milliseconds, when a clock has just reached zero. Later looks are further apart. */
const BETWEEN_LOOKS = 2000;

let lookedAt = 0;

/** @type {(deadline: string) => number} */
const secondsTo = (deadline) => Math.max(0, Math.ceil((Date.parse(deadline) - serverTime()) / 1000));

/** @type {(deadline: string) => HTMLElement} A small one, for a list. */
export const countdown = (deadline) => drawn(h("span", { class: "tag", role: "timer", "data-deadline": deadline }));

/**
 * @param {GameSummary} game
 * @param {boolean} isPlayer Whether the seat's own player is looking, who hears their last seconds.
 * @returns {HTMLElement | null}
 */
export function turnClock({ deadline, your_turn: isMyTurn }, isPlayer) {
  const kind = isPlayer && isMyTurn ? "clock own-turn" : "clock";
  return deadline ? drawn(h("span", { class: kind, role: "timer", "data-deadline": deadline })) : null;
}

/**
 * @param {HTMLElement} timer
 * @returns {HTMLElement}
 */
function drawn(timer) {
  const seconds = secondsTo(timer.dataset.deadline ?? "");
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
  const time = (seconds >= 3600 ? [Math.floor(seconds / 3600), ...parts] : parts).join(":");
  timer.textContent = timer.matches(".clock") ? time : t.timeLeft(time);
  timer.ariaLabel = t.timeLeft(time);
  timer.dataset.seconds = String(seconds);
  timer.classList.toggle("long", seconds >= 3600);
  timer.classList.toggle("low", seconds <= LAST_SECONDS);
  return timer;
}

/**
 * @param {HTMLElement} timer
 * @returns {void}
 */
function advance(timer) {
  const before = Number(timer.dataset.seconds);
  const seconds = Number(drawn(timer).dataset.seconds);
  if (timer.matches(".own-turn.low") && seconds < before) {
    playSound("tick");
    if (before > LAST_SECONDS) notify(t.lastSeconds(seconds));
  }
  // A server that was down adds that time to the deadline, which makes no new version to be told of.
  const overdue = serverTime() - Date.parse(timer.dataset.deadline ?? "");
  if (overdue < 0 || Date.now() - lookedAt < Math.max(BETWEEN_LOOKS, overdue / 2)) return;
  lookedAt = Date.now();
  rereadGames();
}

every(250, new AbortController().signal, () =>
  document.querySelectorAll(/** @type {"span"} */ ("[data-deadline]")).forEach(advance),
);
