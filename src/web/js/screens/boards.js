// Leaderboards, how their players are spread, and the player's averages beside everyone's.

/** @import { Distribution, Leaderboard, LeaderboardRow, PlayerStatistics } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */

import { averagesChart } from "../boards/averages.js";
import { boardFilters } from "../boards/filters.js";
import { boardsHeading } from "../boards/heading.js";
import { histogram } from "../boards/histogram.js";
import { formatOf } from "../boards/metrics.js";
import { peopleTools } from "../boards/people.js";
import { Ranking, leadOverAverage } from "../boards/ranking.js";
import { chosenMode, loadWords } from "../modes/catalog.js";
import { queryOf } from "../navigation.js";
import { get, peek } from "../net/api.js";
import { session } from "../session.js";
import { entryIn, t } from "../text.js";
import { h } from "../ui/dom.js";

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
  const [metric, kind] = [mode.words.label(board.metric), t.valueNames[board.aggregate]];
  const plain = formatOf(board.metric, "average");
  const layout = {
    title: kind,
    /** @type {(players: number, average: string) => string} */
    heading: (players) => t.boardOf(metric, players),
    note: t.aggregateMeans[board.aggregate](meaningOf(mode, board.metric)),
    format,
    beside:
      board.aggregate === "average"
        ? leadOverAverage(format)
        : { title: t.valueNames.average, text: (/** @type {LeaderboardRow} */ row) => plain(row.average) },
    whenEmpty,
    mode: mode.name,
    lacksPlayer: spread?.around_value === null,
  };
  const ranking = new Ranking(path, choices.get("around"), layout);
  await ranking.show(board);
  const own = mine?.modes[mode.name];
  const chosen = own?.averages && choices.has("players") && (await averagesOfChosen(mode, choices));
  return h(
    "div",
    { class: "stack" },
    boardsHeading(t.leaderboards),
    boardFilters(board, mode, choices.get("min_games") ?? "1"),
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
        spread && histogram(spread, format, kind),
        own &&
          (chosen
            ? averagesChart({ ...own, average_across_players: chosen }, mode, {
                title: t.myAveragesAmong,
                who: t.you,
                others: t.thesePlayers,
              })
            : averagesChart(own, mode, { title: t.myAverages, who: t.you, others: t.wholeSite })),
      ),
    ),
  );
}

/** @type {(mode: Mode, metric: string) => string} */
const meaningOf = ({ words }, metric) =>
  words.meaning(metric) ?? entryIn(t.metricMeans, metric) ?? words.label(metric).toLowerCase();

/**
 * @param {Mode} mode
 * @param {URLSearchParams} choices
 * @returns {Promise<Record<string, number> | null>} By metric.
 */
async function averagesOfChosen({ name, metrics }, choices) {
  const query = queryOf(choices, "period", "min_games", "players");
  /** @type {Promise<Leaderboard>[]} */
  const reading = metrics.map((metric) => peek(`/${name}/leaderboard?${query}&metric=${metric}&limit=1`));
  const boards = await Promise.all(reading).catch(() => null);
  return boards && Object.fromEntries(boards.map((board) => [board.metric, board.plain_average_across_players ?? 0]));
}
