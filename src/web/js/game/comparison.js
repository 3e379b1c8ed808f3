// Each seat's statistics against the averages.

/** @import { ModeStatistics } from "tablero-api" */
/** @import { ModeWords } from "../modes/words.js" */
/** @import { Game } from "../types.js" */
/** @typedef {NonNullable<Game["result"]>} Result */
/** @typedef {Record<string, number>} Values By metric. */
/** @typedef {{title: string, values: Values, kind: string, against?: Values}} Series */

import { modeOf } from "../modes/catalog.js";
import { peek } from "../net/api.js";
import { number, t } from "../text.js";
import { h } from "../ui/dom.js";
import { seatTitle } from "./seats.js";

/**
 * @param {Game} game
 * @param {Result} result
 * @returns {HTMLElement}
 */
export function comparison(game, result) {
  const element = h("div", { class: "comparison" });
  /** @type {(everyone: Pick<ModeStatistics, "averages">) => void} */
  const compare = ({ averages }) =>
    element.replaceChildren(table(seriesOf(game, result, averages), result.seats.length > 1, modeOf(game).words));
  compare({ averages: null });
  // The result does not wait for everyone's averages, and stands without them.
  peek(`/${game.mode}/stats`).then(compare, () => {});
  return element;
}

/**
 * Rivals are compared with this game's average, and a lone player with that of all players.
 * @param {Game} game
 * @param {Result} result
 * @param {Values | null} everyone
 * @returns {Series[]}
 */
function seriesOf(game, result, everyone) {
  /** @type {Values[]} */
  const seats = result.seats.map(({ score, stats }) => ({ score, ...stats }));
  /** @type {(metric: string) => [string, number]} */
  const mean = (metric) => [metric, seats.reduce((sum, seat) => sum + seat[metric], 0) / seats.length];
  const inGame = seats.length > 1 ? Object.fromEntries(Object.keys(seats[0]).map(mean)) : null;
  const against = inGame ?? everyone ?? undefined;
  return [
    ...seats.map((values, seat) => ({
      title: seatTitle(game, seat),
      values,
      against,
      kind: seat === game.you ? "mine" : "",
    })),
    ...(inGame ? [{ title: t.gameAverage, values: inGame, kind: "average" }] : []),
    ...(everyone ? [{ title: t.playersAverage, values: everyone, kind: "average" }] : []),
  ];
}

/**
 * @param {Series[]} series
 * @param {boolean} hasRivals Several names fit down a phone's screen, and not across it.
 * @param {ModeWords} words
 * @returns {HTMLElement}
 */
function table(series, hasRivals, words) {
  const metrics = Object.keys(series[0].values);
  const [names, labels] = [series.map(({ title }) => title), metrics.map((metric) => words.label(metric))];
  const [down, across] = hasRivals ? [names, labels] : [labels, names];
  const rows = down.map((title, row) =>
    h(
      "tr",
      { class: hasRivals && series[row].kind },
      h("th", { class: "name", scope: "row" }, h("bdi", {}, title)),
      ...across.map((_, col) => (hasRivals ? cell(series[row], metrics[col]) : cell(series[col], metrics[row]))),
    ),
  );
  return h(
    "table",
    { class: hasRivals && "rivals" },
    series.length > 1 && h("caption", { class: "faint" }, t.aboveOrBelow),
    h("thead", {}, h("tr", {}, h("td"), ...across.map((title) => h("th", { scope: "col" }, h("bdi", {}, title))))),
    h("tbody", {}, ...rows),
  );
}

/**
 * @param {Series} series
 * @param {string} metric
 * @returns {HTMLElement}
 */
function cell({ values, against = values, kind }, metric) {
  const lead = values[metric] - against[metric];
  return h("td", { class: kind }, number(values[metric]), lead !== 0 && h("small", {}, lead > 0 ? "▲" : "▼"));
}
