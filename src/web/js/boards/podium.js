// The first three of a board, on their steps.

/** @import { Player } from "tablero-api" */

import { markedName } from "../people/names.js";
import { h } from "../ui/dom.js";

/**
 * @param {{rank: number, player: Player | null, value: number}[]} rows
 * @param {(value: number) => string} format
 * @returns {HTMLElement | null} Null away from the top. A screen reader has the same in the table under it.
 */
export function podium(rows, format) {
  if (rows[0]?.rank !== 1) return null;
  const steps = rows
    .slice(0, 3)
    .map(({ rank, player, value }) =>
      h(
        "li",
        { "data-rank": rank },
        h("span", { class: "who", dir: "auto" }, markedName(player)),
        h("span", { class: "step" }, h("strong", {}, String(rank)), format(value)),
      ),
    );
  return h("ol", { class: "top-three", "aria-hidden": "true" }, ...steps);
}
