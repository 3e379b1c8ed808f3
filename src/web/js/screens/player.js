// One player's record in a mode.

/** @import { PlayerModeStatistics, PlayerStatistics, RecordedResults } from "tablero-api" */

import { averagesChart } from "../boards/averages.js";
import { formatOf, metricChoice } from "../boards/metrics.js";
import { timeline, valuesOf } from "../boards/timeline.js";
import { allModes, chosenMode, loadWords, modeTitles } from "../modes/catalog.js";
import { change } from "../navigation.js";
import { get } from "../net/api.js";
import { reword } from "../net/refusal.js";
import { blockButton } from "../people/blocking.js";
import { markedName } from "../people/names.js";
import { session } from "../session.js";
import { number, t, whole } from "../text.js";
import { h } from "../ui/dom.js";
import { filters, select } from "../ui/forms.js";
import { figures } from "../ui/widgets.js";

const MOST_PLOTTED = 100;

/**
 * @param {string} id
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function playerScreen(id, choices) {
  /** @type {[PlayerStatistics, unknown]} */
  const [{ player, modes: records }] = await Promise.all([get(`/players/${id}/stats`), loadWords()]).catch(
    reword({ not_found: t.noSuchPlayer }),
  );
  const [mostPlayed] = [...allModes()].sort((one, other) => records[other.name].games - records[one.name].games);
  const mode = choices.has("mode") ? chosenMode(choices) : mostPlayed;
  /** @type {RecordedResults} */
  const results = await get(`/players/${id}/results?mode=${mode.name}&limit=${MOST_PLOTTED}`);
  const words = id === session()?.id ? { title: t.myAverages, who: t.you } : { title: t.theirAverages, who: t.player };
  const [record, [latest]] = [records[mode.name], results.items];
  const plottable = latest ? mode.metrics.filter((metric) => metric in valuesOf(latest)) : [];
  const metric = plottable.find((name) => name === choices.get("metric")) ?? mode.defaultMetric;
  const average = record.average_across_players?.[metric] ?? 0;
  const blocking = session() && id !== session()?.id && (await blockButton(player).catch(() => null));
  const history = h(
    "section",
    { class: "panel" },
    h("h2", {}, results.next ? t.latestResults(MOST_PLOTTED) : t.resultsOverTime),
    standing(record),
    latest
      ? timeline(results.items.reverse(), metric, average, formatOf(metric, "average"))
      : h("p", { class: "faint" }, t.noResults),
  );
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "boards-heading" }, h("h1", {}, h("bdi", {}, markedName(player))), blocking),
    filters(
      change,
      select(t.game, "mode", modeTitles(), mode.name),
      latest && metricChoice(t.plotted, mode, plottable, metric),
    ),
    h(
      "div",
      { class: "columns top" },
      history,
      latest && averagesChart(record, mode, { ...words, others: t.wholeSite }),
    ),
  );
}

/**
 * @param {PlayerModeStatistics} record
 * @returns {HTMLElement}
 */
function standing({ games, proven_rank: rank, rating }) {
  /** @type {[string, string][]} */
  const duels = rating === null ? [] : [[t.rating, whole(rating)]];
  return figures([[t.games, number(games)], [t.rank, rank === null ? "–" : number(rank)], ...duels]);
}
