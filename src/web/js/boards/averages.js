// A player's averages beside everyone's.

/** @import { PlayerModeStatistics } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */

import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { bar } from "../ui/widgets.js";
import { formatOf } from "./metrics.js";

/**
 * @param {PlayerModeStatistics} statistics
 * @param {Mode} mode
 * @param {{title: string, who: string, others: string}} words
 * @returns {HTMLElement}
 */
export function averagesChart(
  { averages, average_across_players: everyone, wins, losses, draws },
  mode,
  { title, who, others },
) {
  if (!averages || !everyone)
    return h("section", { class: "panel" }, h("h2", {}, title), h("p", { class: "faint" }, t.noRankedGames));
  const pairs = mode.metrics.map((metric) => {
    const longest = Math.max(averages[metric], everyone[metric]) || 1;
    /** @type {(who: string, value: number, kind?: string) => HTMLElement[]} */
    const line = (who, value, kind) => [
      h("span", {}, who),
      bar(value / longest, kind),
      h("span", { class: "value" }, formatOf(metric, "average")(value)),
    ];
    const name = h("strong", {}, mode.words.label(metric));
    return h("li", {}, name, ...line(who, averages[metric]), ...line(others, everyone[metric], "everyone"));
  });
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, title),
    h("p", { class: "faint" }, `${t.record(wins, losses, draws)}. ${t.plainAverages}`),
    h("ul", { class: "chart" }, ...pairs),
  );
}
