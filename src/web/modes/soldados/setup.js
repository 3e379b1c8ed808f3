// The options of a game of Guerra de Soldados.

/** @import { Purpose, SetupForm } from "../../js/modes/contract.js" */

import { h } from "../../js/ui/dom.js";
import { toWhole, wholeNumber } from "../../js/ui/forms.js";
import { words } from "./resources.js";
import { USUAL_SIDE } from "./words.js";

/**
 * @param {Purpose} purpose
 * @returns {SetupForm}
 */
export function setupForm(purpose) {
  return {
    fields: [
      h("div", { class: "row even" }, side(words.rows, "rows"), side(words.columns, "cols")),
      purpose === "game" && h("p", { class: "faint" }, words.rankedSize),
    ],
    read: (form) => ({ rows: toWhole(form.get("rows")), cols: toWhole(form.get("cols")) }),
  };
}

/** @type {(label: string, name: string) => HTMLElement} */
const side = (label, name) => wholeNumber(label, { name, least: 8, most: 30, value: USUAL_SIDE });
