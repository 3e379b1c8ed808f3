// Knowing which control is being held down. One that is replaced before its release loses the click.

/** On a touch screen the click comes a moment after the release. */
const CLICK_DELAY = 100;

/** @type {Element | null} */
let held = null;
/** @type {Map<Element, () => void>} By container. */
const postponed = new Map();
let timer = 0;

/**
 * Changes a container now, or once the button or link in it is let go. Only the last change is then made.
 * @param {Element} container
 * @param {() => void} change
 * @returns {void}
 */
export function unlessHeld(container, change) {
  if (container.contains(held)) return void postponed.set(container, change);
  postponed.delete(container);
  change();
}

/** @returns {void} */
function release() {
  clearTimeout(timer);
  held = null;
  const changes = [...postponed.values()];
  postponed.clear();
  for (const change of changes) change();
}

/** @type {(event: Event) => void} */
function hold({ target }) {
  release();
  held = target instanceof Element ? target.closest("button, a") : null;
}

addEventListener("pointerdown", hold, { capture: true });
addEventListener("keydown", (event) => event.key === " " && !event.repeat && hold(event), { capture: true });
// What was postponed waits until the click has been handled, but its handler's own changes do not.
const letGo = () => {
  held = null;
  setTimeout(() => held || release());
};
addEventListener("click", letGo, { capture: true });
for (const end of ["pointerup", "pointercancel", "keyup", "contextmenu", "blur"]) {
  addEventListener(end, () => held && (timer = setTimeout(release, CLICK_DELAY)));
}
