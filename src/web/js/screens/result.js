// The end of a game: who won, and each seat's statistics against the averages.

/** @import { ModeStatistics } from "tablero-api" */
/** @import { Child, Game } from "../types.js" */
/** @typedef {NonNullable<Game["result"]>} Result */

import { get } from "../api.js";
import { number, t, word } from "../text.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notice.js";
import { seatName } from "../ui/widgets.js";

/**
 * @param {Game} game
 * @param {Result} result
 * @param {Child} epilogue
 * @returns {HTMLElement}
 */
export function resultBanner(game, result, epilogue) {
  const outcome = game.your_result?.outcome;
  const winner = game.seats.length > 1 && result.winner !== null ? t.wins(seatName(game.seats[result.winner])) : "";
  const table = h("div", { class: "scrolls" });
  if (result.seats.length > 0) {
    /** @type {(everyone: Pick<ModeStatistics, "averages">) => void} */
    const compare = ({ averages }) => table.replaceChildren(comparison(game, result, averages));
    compare({ averages: null });
    // The result does not wait for everyone's averages, and stands without them.
    get(`/${game.mode}/stats`).then(compare, complain);
  }
  return h(
    "section",
    { class: `panel banner ${outcome}`, tabindex: -1, "aria-label": t.result },
    h("h2", {}, outcome ? t.headlines[outcome] : t.statuses.finished),
    h("p", {}, `${winner} ${word(t.reasons, result.reason)}`),
    epilogue,
    table,
    h(
      "div",
      { class: "row" },
      h("a", { class: "button primary", href: `#/new/${game.mode}` }, t.playAgain),
      h("a", { class: "button", href: `#/boards?mode=${game.mode}` }, t.leaderboards),
    ),
  );
}

/**
 * Rivals are compared with this game's average, and a lone player with that of all players.
 * @param {Game} game
 * @param {Result} result
 * @param {ModeStatistics["averages"]} acrossPlayers
 * @returns {HTMLElement}
 */
function comparison(game, result, acrossPlayers) {
  /** @type {Record<string, number>[]} */
  const seats = result.seats.map(({ score, stats }) => ({ score, ...stats }));
  const hasRivals = seats.length > 1;
  const rows = Object.keys(seats[0]).map((metric) => {
    const inGame = seats.reduce((sum, seat) => sum + seat[metric], 0) / seats.length;
    const average = hasRivals ? inGame : (acrossPlayers?.[metric] ?? inGame);
    const cells = seats.map(({ [metric]: value }, seat) =>
      h(
        "td",
        { class: seat === game.you && "mine" },
        number(value),
        value > average ? "\u00a0▲" : value < average && "\u00a0▼",
      ),
    );
    const averages = [hasRivals && inGame, acrossPlayers?.[metric]].filter((value) => typeof value === "number");
    const label = h("th", { class: "name", scope: "row" }, word(t.metrics, metric));
    return h("tr", {}, label, ...cells, ...averages.map((value) => h("td", { class: "average" }, number(value))));
  });
  const titles = [...game.seats.map(seatName), hasRivals && t.gameAverage, acrossPlayers && t.playersAverage].filter(
    Boolean,
  );
  const head = h("tr", {}, h("td"), ...titles.map((title) => h("th", { scope: "col" }, title)));
  return h(
    "table",
    {},
    titles.length > 1 && h("caption", { class: "faint" }, t.aboveOrBelow),
    h("thead", {}, head),
    h("tbody", {}, ...rows),
  );
}
