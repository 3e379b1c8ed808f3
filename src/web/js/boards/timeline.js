// A player's results one after another, against the average across players.

/** @import { RecordedResult } from "tablero-api" */

import { date, number, t } from "../text.js";
import { h, svg } from "../ui/dom.js";
import { key, plot, ticks, withShares } from "./plot.js";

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
  const points = values.map((value, n) => ({
    element: withShares(h("span", { class: "dot" }), { x: across(n), y: value / top }),
    text: `${date(results[n].recorded_at)}: ${number(value)} · ${t.averageSoFar}: ${format(means[n])}`,
  }));
  const level = withShares(h("span", { class: "level everyone" }), { y: average / top });
  const ends = [results[0], results[results.length - 1]].map((result) => date(result.recorded_at));
  const description = values.map(number).join(", ");
  return h(
    "div",
    { class: "stack" },
    plot({ kind: "timeline", description, up: ticks(0, top, format), across: ends, points }, level, trend),
    h(
      "ul",
      { class: "legend-keys" },
      key("dot", t.oneGame),
      key("own", `${t.averageSoFar}: ${format(means[means.length - 1])}`),
      key("everyone", `${t.playersAverage}: ${format(average)}`),
    ),
  );
}
