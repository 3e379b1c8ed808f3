// Leaderboards, how their players are spread, and the player's averages beside everyone's.

/** @import { Distribution, Leaderboard, PlayerStatistics } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */

import { averagesChart } from "../boards/averages.js";
import { boardsHeading } from "../boards/heading.js";
import { histogram } from "../boards/histogram.js";
import { formatOf, metricChoice } from "../boards/metrics.js";
import { peopleTools } from "../boards/people.js";
import { periodStepper } from "../boards/periods.js";
import { Ranking, leadOverAverage } from "../boards/ranking.js";
import { chosenMode, loadWords, modeTitles } from "../modes/catalog.js";
import { change, queryOf } from "../navigation.js";
import { get, peek } from "../net/api.js";
import { session } from "../session.js";
import { entryIn, t } from "../text.js";
import { h } from "../ui/dom.js";
import { filters, select } from "../ui/forms.js";

const LEAST_GAMES = ["1", "2", "3", "5", "10", "20", "50", "100"];

/**
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function boardsScreen(choices) {
  const [mode, me] = [chosenMode(choices), session()];
  const query = queryOf(choices, "metric", "aggregate", "period", "min_games", "players");
  const path = `/${mode.name}/leaderboard?${query}`;
  /** @type {[Leaderboard, Distribution | null, PlayerStatistics | null, unknown]} */
  const [board, spread, mine] = await Promise.all([
    get(path),
    peek(`/${mode.name}/distribution?${query}&around=${me?.id ?? ""}`).catch(() => null),
    me && peek(`/players/${me.id}/stats?${queryOf(choices, "period")}`).catch(() => null),
    loadWords(),
  ]);
  const format = formatOf(board.metric, board.aggregate);
  const isNarrowed = choices.has("players") || Number(choices.get("min_games")) > 1;
  const whenEmpty = isNarrowed ? t.noOneFits : board.period === "all" ? t.emptyBoard : t.emptyPeriod;
  const layout = {
    title: mode.words.label(board.metric),
    format,
    beside: leadOverAverage(format),
    whenEmpty,
    mode: mode.name,
    lacksPlayer: spread?.around_value === null,
  };
  const ranking = new Ranking(path, choices.get("around"), layout);
  await ranking.show(board);
  const own = mine?.modes[mode.name];
  return h(
    "div",
    { class: "stack" },
    boardsHeading(t.leaderboards),
    controls(board, mode, choices.get("min_games") ?? "1"),
    h(
      "div",
      { class: "columns top" },
      ranking.element,
      h(
        "div",
        { class: "stack" },
        peopleTools(
          choices,
          board.items.map(({ player }) => player),
        ),
        spread && histogram(spread, format),
        own && averagesChart(own, mode, { title: t.myAverages, who: t.you }),
      ),
    ),
  );
}

/**
 * @param {Leaderboard} board
 * @param {Mode} mode
 * @param {string} leastGames
 * @returns {HTMLElement}
 */
function controls(board, mode, leastGames) {
  const { metric, aggregate, period } = board;
  const meaning =
    mode.words.meaning(metric) ?? entryIn(t.metricMeans, metric) ?? mode.words.label(metric).toLowerCase();
  return filters(
    (changed) => change(changed.mode ? { ...changed, metric: "" } : changed),
    select(t.game, "mode", modeTitles(), mode.name),
    metricChoice(t.metric, mode, mode.metrics, metric),
    select(t.aggregate, "aggregate", t.aggregates, aggregate),
    select(t.period, "period", t.periods, period),
    select(t.leastGames, "min_games", Object.fromEntries([...LEAST_GAMES, leastGames].map((n) => [n, n])), leastGames),
    periodStepper(board),
    h("p", { class: "meaning faint" }, t.aggregateMeans[aggregate](meaning)),
  );
}
