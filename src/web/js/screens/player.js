// One player's record in a mode.

/** @import { Modes, PlayerModeStatistics, PlayerStatistics, RecordedResults } from "tablero-api" */

import { averagesChart } from "../boards/averages.js";
import { formatOf, metricChoice } from "../boards/metrics.js";
import { timeline, valuesOf } from "../boards/timeline.js";
import { MODE_NAMES, chosenMode, modeTitles } from "../modes.js";
import { change } from "../navigation.js";
import { get } from "../net/api.js";
import { reword } from "../net/refusal.js";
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
  /** @type {[PlayerStatistics, Modes]} */
  const [{ player, modes: records }, modes] = await Promise.all([get(`/players/${id}/stats`), get("/modes")]).catch(
    reword({ not_found: t.noSuchPlayer }),
  );
  const [mostPlayed] = [...MODE_NAMES].sort((one, other) => records[other].games - records[one].games);
  const mode = choices.has("mode") ? chosenMode(choices) : mostPlayed;
  /** @type {RecordedResults} */
  const results = await get(`/players/${id}/results?mode=${mode}&limit=${MOST_PLOTTED}`);
  const words = id === session()?.id ? { title: t.myAverages, who: t.you } : { title: t.theirAverages, who: t.player };
  const { metrics = [], default_metric: usual = "score" } = modes.items.find((item) => item.mode === mode) ?? {};
  const [record, [latest]] = [records[mode], results.items];
  const plottable = latest ? metrics.filter((metric) => metric in valuesOf(latest)) : [];
  const metric = plottable.find((name) => name === choices.get("metric")) ?? usual;
  const average = record.average_across_players?.[metric] ?? 0;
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
    h("h1", {}, h("bdi", {}, player.name)),
    filters(change, select(t.game, "mode", modeTitles(), mode), latest && metricChoice(t.plotted, plottable, metric)),
    h("div", { class: "columns top" }, history, latest && averagesChart(record, metrics, words)),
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
