// How a board's players are spread, with the player and the average marked.

/** @import { Distribution } from "tablero-api" */

import { number, t } from "../text.js";
import { h } from "../ui/dom.js";
import { key, plot, ticks, withShares } from "./plot.js";

/**
 * @param {Distribution} distribution
 * @param {(value: number) => string} format
 * @param {string} kind What the values are, such as "Proven".
 * @returns {HTMLElement | null}
 */
export function histogram({ buckets, average_across_players: average, around_value: mine }, format, kind) {
  if (average === null) return null;
  const [least, most] = [buckets[0].from, buckets[buckets.length - 1].to];
  // An even number, so that the middle of the axis is a whole one.
  const tallest = 2 * Math.ceil(Math.max(...buckets.map(({ players }) => players)) / 2);
  const counts = buckets.map(({ from, to, players }) => t.bucket(players, format(from), format(to)));
  const points = buckets.map(({ players }, n) => ({
    element: withShares(h("span", { class: "column" }), { y: players / tallest }),
    text: counts[n],
  }));
  /** @type {(value: number, kind: string) => HTMLElement} */
  const marker = (value, kind) =>
    withShares(h("span", { class: `marker ${kind}` }), { x: (value - least) / (most - least) });
  const description = counts.filter((_, n) => buckets[n].players > 0).join("; ");
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, t.howPlayersSpread),
    plot(
      { kind: "histogram", description, up: ticks(0, tallest, number), across: ticks(least, most, format), points },
      marker(average, "everyone"),
      mine !== null && marker(mine, "own"),
    ),
    h(
      "ul",
      { class: "legend-keys" },
      mine !== null && key("own", `${t.you} (${kind}): ${format(mine)}`),
      key("everyone", `${t.playersAverage} (${kind}): ${format(average)}`),
    ),
  );
}
