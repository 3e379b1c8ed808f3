// Leaderboards, how their players are spread, and the player's averages beside everyone's.

/** @import { Distribution, Leaderboard, Modes, PlayerStatistics } from "tablero-api" */

import { averagesChart } from "../boards/averages.js";
import { boardsHeading } from "../boards/heading.js";
import { histogram } from "../boards/histogram.js";
import { formatOf, metricChoice } from "../boards/metrics.js";
import { peopleTools } from "../boards/people.js";
import { periodStepper } from "../boards/periods.js";
import { Ranking, leadOverAverage } from "../boards/ranking.js";
import { chosenMode, modeTitles } from "../modes.js";
import { change, queryOf } from "../navigation.js";
import { get, peek } from "../net/api.js";
import { session } from "../session.js";
import { t, word } from "../text.js";
import { h } from "../ui/dom.js";
import { filters, select } from "../ui/forms.js";

const LEAST_GAMES = ["1", "2", "3", "5", "10", "20", "50", "100"];

/**
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function boardsScreen(choices) {
  const [mode, me] = [chosenMode(choices), session()];
  const query = `${queryOf(choices, "metric", "period", "min_games", "players")}&aggregate=${encodeURIComponent(choices.get("aggregate") ?? "proven")}`;
  const path = `/${mode}/leaderboard?${query}`;
  /** @type {[Leaderboard, Modes, Distribution | null, PlayerStatistics | null]} */
  const [board, modes, spread, mine] = await Promise.all([
    get(path),
    get("/modes"),
    peek(`/${mode}/distribution?${query}&around=${me?.id ?? ""}`).catch(() => null),
    me && peek(`/players/${me.id}/stats?${queryOf(choices, "period")}`).catch(() => null),
  ]);
  const metrics = modes.items.find((item) => item.mode === mode)?.metrics ?? [];
  const format = formatOf(board.metric, board.aggregate);
  const isNarrowed = choices.has("players") || Number(choices.get("min_games")) > 1;
  const whenEmpty = isNarrowed ? t.noOneFits : board.period === "all" ? t.emptyBoard : t.emptyPeriod;
  const layout = {
    title: word(t.metrics, board.metric),
    format,
    beside: leadOverAverage(format),
    whenEmpty,
    mode,
    lacksPlayer: spread?.around_value === null,
  };
  const ranking = new Ranking(path, choices.get("around"), layout);
  await ranking.open(board);
  const own = mine?.modes[mode];
  return h(
    "div",
    { class: "stack" },
    boardsHeading(t.leaderboards),
    controls(board, metrics, choices.get("min_games") ?? "1"),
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
        own && averagesChart(own, metrics, { title: t.myAverages, who: t.you }),
      ),
    ),
  );
}

/**
 * @param {Leaderboard} board
 * @param {string[]} metrics
 * @param {string} leastGames
 * @returns {HTMLElement}
 */
function controls(board, metrics, leastGames) {
  const { mode, metric, aggregate, period } = board;
  return filters(
    (changed) => change(changed.mode ? { ...changed, metric: "" } : changed),
    select(t.game, "mode", modeTitles(), mode),
    metricChoice(t.metric, metrics, metric),
    select(t.aggregate, "aggregate", t.aggregates, aggregate),
    select(t.period, "period", t.periods, period),
    select(t.leastGames, "min_games", Object.fromEntries([...LEAST_GAMES, leastGames].map((n) => [n, n])), leastGames),
    periodStepper(board),
    h(
      "p",
      { class: "meaning faint" },
      t.aggregateMeans[aggregate](word({ ...t.metricMeans, score: t[mode].scoreMeans }, metric)),
    ),
  );
}
