// A player's results one after another, against the average across players.

/** @import { RecordedResult } from "tablero-api" */

import { date, number, t } from "../text.js";
import { h, svg } from "../ui/dom.js";
import { key, withShares } from "./plot.js";

/** @type {(result: RecordedResult) => Record<string, number>} */
export const valuesOf = ({ score, outcome, stats }) => ({ score, wins: Number(outcome === "win"), ...stats });

/**
 * @param {RecordedResult[]} results Oldest first.
 * @param {string} metric
 * @param {number} average
 * @param {(value: number) => string} format For averages.
 * @returns {HTMLElement}
 */
export function timeline(results, metric, average, format) {
  const values = results.map((result) => valuesOf(result)[metric]);
  const top = Math.max(...values, average) || 1;
  /** @type {(n: number) => number} */
  const across = (n) => (n + 0.5) / values.length;
  let total = 0;
  const means = values.map((value, n) => (total += value) / (n + 1));
  const trend = svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none" },
    svg("polyline", { points: means.map((mean, n) => `${across(n)},${1 - mean / top}`).join(" ") }),
  );
  const dots = values.map((value, n) =>
    withShares(h("span", { class: "dot", title: `${date(results[n].recorded_at)}: ${number(value)}` }), {
      x: across(n),
      y: value / top,
    }),
  );
  const level = withShares(h("span", { class: "level everyone" }), { y: average / top });
  const ends = [results[0], results[results.length - 1]].map((result) => h("span", {}, date(result.recorded_at)));
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      {},
      h("div", { class: "axis faint" }, number(top)),
      h(
        "div",
        { class: "plot timeline", role: "img", "aria-label": values.map(number).join(", ") },
        level,
        trend,
        ...dots,
      ),
      h("div", { class: "axis faint" }, ...ends),
    ),
    h(
      "ul",
      { class: "legend-keys" },
      key("dot", t.oneGame),
      key("own", `${t.averageSoFar}: ${format(means[means.length - 1])}`),
      key("everyone", `${t.playersAverage}: ${format(average)}`),
    ),
  );
}
