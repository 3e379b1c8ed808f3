// The odds under which the squad flees without asking.

/** @import { SoldadosView } from "tablero-api" */

import { bookmark, bookmarked } from "../../js/storage.js";
import { percent } from "../../js/text.js";
import { h } from "../../js/ui/dom.js";
import { select } from "../../js/ui/forms.js";
import { words } from "./resources.js";

const PERCENTAGES = Array.from({ length: 20 }, (_, n) => 5 * (n + 1));

/** Then it stops to ask, since each costs a point. */
export const MOST_RETREATS_UNASKED = 10;

/** @type {() => number} A percentage, and 0 for never. It is kept with the screen, so no other game has it. */
export const fleeUnder = () => Number(bookmarked("flee-under")) || 0;

/** @type {(view: SoldadosView | null | undefined) => boolean} */
export const wouldFlee = (view) => (view?.conflict?.blue_win_chance ?? 1) < fleeUnder() / 100;

/**
 * @param {string} name
 * @returns {HTMLElement}
 */
export function fleeChoice(name) {
  const options = { 0: words.neverFlee, ...Object.fromEntries(PERCENTAGES.map((n) => [n, percent(n / 100)])) };
  const field = select(words.fleeUnder, name, options, String(fleeUnder()));
  field.className = "flee-choice";
  field.append(h("small", {}, words.costOfFleeing));
  field.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) return;
    bookmark("flee-under", target.value);
    for (const twin of document.querySelectorAll(/** @type {"select"} */ (".flee-choice select")))
      twin.value = target.value;
  });
  return field;
}
