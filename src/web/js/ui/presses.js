// Keeping a press from landing on a control that the player has not seen yet.

/** Longer than a double click, and about as long as it takes to read a button. */
const SETTLING_TIME = 450;
let timer = 0;

/** @type {() => boolean} */
export const isSettling = () => document.body.classList.contains("settling");

/**
 * Ignores presses for a moment, because the controls under the pointer or the focus have just changed.
 * @returns {void}
 */
export function settle() {
  document.body.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("settling"), SETTLING_TIME);
}

/**
 * Enter and Space come as clicks. A `mousedown` would move the focus, or select a word.
 * @param {MouseEvent} event
 * @returns {void}
 */
function ignoreIfEarly(event) {
  const { target } = event;
  if (!isSettling() || !(target instanceof Element) || !target.closest("main, aside")) return;
  const isEnterInAField = event.detail === 0 && document.activeElement instanceof HTMLInputElement;
  if (isEnterInAField || target.closest("label, input, select, textarea, summary, .harmless")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function ignoreIfHeld(event) {
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (event.repeat && (event.key === "Enter" || (event.key === " " && isOnButton))) event.preventDefault();
}

addEventListener("click", ignoreIfEarly, { capture: true });
addEventListener("mousedown", ignoreIfEarly, { capture: true });
addEventListener("keydown", ignoreIfHeld, { capture: true });
