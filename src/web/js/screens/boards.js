// Leaderboards, and the player's averages beside everyone's.

/** @import { Leaderboard, LeaderboardRow, Modes, PlayerModeStatistics, PlayerStatistics } from "tablero-api" */

import { get } from "../net/api.js";
import { MODE_NAMES, isMode } from "../modes.js";
import { session } from "../session.js";
import { number, signed, t, word } from "../text.js";
import { button, h } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { bar, oneAtATime } from "../ui/widgets.js";

/**
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function boardsScreen(choices) {
  const asked = choices.get("mode");
  const mode = isMode(asked) ? asked : MODE_NAMES[0];
  const query = new URLSearchParams([...choices].filter(([name]) => name !== "mode"));
  const path = `/${mode}/leaderboard?${query}`;
  const me = session();
  /** @type {[Leaderboard, Modes, PlayerStatistics | null]} */
  const [board, modes, mine] = await Promise.all([
    get(path),
    get("/modes"),
    me && get(`/players/${me.id}/stats?period=${encodeURIComponent(choices.get("period") ?? "")}`),
  ]);
  const metrics = modes.items.find((item) => item.mode === mode)?.metrics ?? [];
  const own = mine?.modes[mode];
  return h(
    "div",
    { class: "stack" },
    h("h1", {}, t.leaderboards),
    filters(board, metrics),
    h("div", { class: "columns top" }, await ranking(board, path, Boolean(own?.games)), own && chart(own, metrics)),
  );
}

/**
 * @param {Leaderboard} board
 * @param {string[]} metrics
 * @returns {HTMLElement}
 */
function filters({ mode, metric, aggregate, period }, metrics) {
  /** @type {(event: {target: HTMLSelectElement}) => void} */
  const change = ({ target }) => {
    const choices = new URLSearchParams({ mode, metric, aggregate, period, [target.name]: target.value });
    if (target.name === "mode") choices.delete("metric");
    location.hash = `#/boards?${choices}`;
  };
  return h(
    "div",
    { class: "panel filters", change },
    select(t.game, "mode", Object.fromEntries(MODE_NAMES.map((name) => [name, t[name].title])), mode),
    select(t.metric, "metric", Object.fromEntries(metrics.map((name) => [name, word(t.metrics, name)])), metric),
    select(t.aggregate, "aggregate", t.aggregates, aggregate),
    select(t.period, "period", t.periods, period),
  );
}

/**
 * @param {Leaderboard} board
 * @param {string} path
 * @param {boolean} hasPlayed Whether the player may be on it.
 * @returns {Promise<HTMLElement>}
 */
async function ranking(board, path, hasPlayed) {
  if (board.average_across_players === null)
    return h("section", { class: "panel" }, board.period === "all" ? t.emptyBoard : t.emptyPeriod);
  const [rows, pinned] = [h("tbody"), h("tbody", { class: "pinned" })];
  const more = button(
    t.more,
    oneAtATime(() => get(`${path}&cursor=${next}`).then(add)),
  );
  let next = board.next;
  /** @type {(page: Leaderboard) => void} */
  const add = (page) => {
    rows.append(...page.items.map(row));
    next = page.next;
    more.hidden = !next;
    pinned.hidden = Boolean(rows.querySelector(".mine"));
  };
  add(board);
  if (hasPlayed && next && !pinned.hidden) {
    /** @type {Leaderboard | null} */
    const around = await get(`${path}&limit=1&around=${session()?.id}`).catch(() => null);
    pinned.append(...(around?.items.map(row) ?? []));
  }
  const titles = [
    h("th", { class: "rank" }, "#"),
    h("th", { class: "name" }, t.player),
    h("th", { class: "aside" }, t.games),
    h("th", {}, word(t.metrics, board.metric)),
    h("th", { class: "aside" }, t.vsAverage),
  ];
  return h(
    "section",
    { class: "panel" },
    h("h2", {}, t.averageOf(board.players, number(board.average_across_players))),
    h("table", { class: "ranking" }, h("thead", {}, h("tr", {}, ...titles)), pinned, rows),
    more,
  );
}

/**
 * @param {LeaderboardRow} entry
 * @returns {HTMLElement}
 */
function row({ rank, player, games, value, vs_average: lead }) {
  const isMine = player.id === session()?.id;
  const brief = h("span", { class: "brief faint" }, `${t.gamesPlayed(games)} · ${signed(lead)}`);
  return h(
    "tr",
    { class: isMine && "mine" },
    h("td", {}, number(rank)),
    h("td", { class: "name" }, h("bdi", {}, player.name), isMine && ` (${t.you})`, brief),
    h("td", { class: "aside" }, number(games)),
    h("td", {}, number(value)),
    h("td", { class: "aside" }, signed(lead)),
  );
}

/**
 * @param {PlayerModeStatistics} statistics
 * @param {string[]} metrics
 * @returns {HTMLElement}
 */
function chart({ averages, average_across_players: everyone, wins, losses, draws }, metrics) {
  const title = h("h2", {}, t.myAverages);
  if (!averages || !everyone)
    return h("section", { class: "panel" }, title, h("p", { class: "faint" }, t.noRankedGames));
  const pairs = metrics.map((metric) => {
    const longest = Math.max(averages[metric], everyone[metric]) || 1;
    /** @type {(who: string, value: number, kind?: string) => HTMLElement[]} */
    const line = (who, value, kind) => [
      h("span", {}, who),
      bar(value / longest, kind),
      h("span", { class: "value" }, number(value)),
    ];
    const name = h("strong", {}, word(t.metrics, metric));
    return h("li", {}, name, ...line(t.you, averages[metric]), ...line(t.everyone, everyone[metric], "everyone"));
  });
  return h(
    "section",
    { class: "panel" },
    title,
    h("p", { class: "faint" }, t.record(wins, losses, draws)),
    h("ul", { class: "chart" }, ...pairs),
  );
}
