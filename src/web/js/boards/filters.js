// A leaderboard's choices. All but its game are folded away, so that it opens on the ranking.

/** @import { Leaderboard } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */

import { modeTitles } from "../modes/catalog.js";
import { change } from "../navigation.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { filters, select } from "../ui/forms.js";
import { metricChoice } from "./metrics.js";
import { periodStepper } from "./periods.js";

const LEAST_GAMES = ["1", "2", "3", "5", "10", "20", "50", "100"];

/**
 * @param {Leaderboard} board
 * @param {Mode} mode
 * @param {string} leastGames
 * @returns {HTMLElement}
 */
export function boardFilters(board, mode, leastGames) {
  const { metric, aggregate, period } = board;
  const chosen = [mode.words.label(metric), t.aggregates[aggregate], t.periods[period]];
  if (leastGames !== "1") chosen.push(`${t.leastGames}: ${leastGames}`);
  const folded = h(
    "details",
    // Each change builds the screen again.
    { class: "more-filters", open: document.querySelector(".more-filters[open]") !== null },
    h("summary", {}, `${t.filters}: ${chosen.join(" · ")}`),
    h(
      "div",
      { class: "filters" },
      metricChoice(t.metric, mode, mode.metrics, metric),
      select(t.aggregate, "aggregate", t.aggregates, aggregate),
      select(t.period, "period", t.periods, period),
      select(
        t.leastGames,
        "min_games",
        Object.fromEntries([...LEAST_GAMES, leastGames].map((n) => [n, n])),
        leastGames,
      ),
    ),
  );
  const panel = filters(
    (changed) => change(changed.mode ? { ...changed, metric: "" } : changed),
    select(t.game, "mode", modeTitles(), mode.name),
    folded,
    periodStepper(board),
  );
  panel.classList.add("board-filters");
  return panel;
}
