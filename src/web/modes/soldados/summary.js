// How a battle stands, or how it ended.

/** @import { SoldadosGame, SoldadosView } from "tablero-api" */
/** @import { Child } from "../../js/modes/contract.js" */

import { number, t } from "../../js/text.js";
import { h } from "../../js/ui/dom.js";
import { figures, tag } from "../../js/ui/widgets.js";
import { words } from "./resources.js";

/**
 * @param {SoldadosView} view
 * @param {SoldadosGame} game
 * @returns {Child[]}
 */
export function summary(
  { round, soldiers, summary: { blue, red, fights, flees, top_soldier: top } },
  { result, score },
) {
  return [
    h("div", { class: "titled" }, h("h2", {}, result ? words.summary : words.battle), tag(t.round(round))),
    figures([
      [words.squads.blue, `${blue.alive}/10`],
      [words.squads.red, `${red.alive}/10`],
      [words.fights, number(fights)],
      [words.labels.flees, number(flees)],
      [t.labels.score, number(score ?? 0)],
    ]),
    top !== null && h("p", {}, words.top(soldiers[top].name, soldiers[top].conflicts_won)),
  ];
}
