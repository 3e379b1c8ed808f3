// The end of a game: who won, how, and what to do next.

/** @import { Game } from "../types.js" */

import { MODES } from "../modes.js";
import { listOf, t, word } from "../text.js";
import { h, linkButton } from "../ui/dom.js";
import { comparison } from "./comparison.js";
import { seatName } from "./seats.js";

/**
 * @param {Game} game
 * @param {Game["events"][number][]} lastEvents
 * @returns {HTMLElement | null}
 */
export function resultBanner(game, lastEvents) {
  if (!game.result) return null;
  const outcome = game.your_result?.outcome;
  return h(
    "section",
    { class: `panel banner ${outcome}`, tabindex: -1, "aria-label": t.result },
    h("h2", {}, outcome ? t.headlines[outcome] : t.statuses.finished),
    h("p", {}, `${whoWon(game, game.result)} ${word(t.reasons, game.result.reason)}`),
    ...MODES[game.mode].epilogue(game, lastEvents),
    h(
      "div",
      { class: "row" },
      linkButton(t.playAgain, `#/new/${game.mode}`, "primary"),
      linkButton(t.leaderboards, `#/boards?mode=${game.mode}`),
    ),
    game.result.seats.length > 0 && comparison(game, game.result),
  );
}

/**
 * @param {Game} game
 * @param {NonNullable<Game["result"]>} result
 * @returns {string}
 */
function whoWon({ seats }, result) {
  if (seats.length === 1) return "";
  if (result.winner !== null) return t.wins(seatName(seats[result.winner]));
  const drawn = result.seats.filter(({ outcome }) => outcome === "draw").map(({ seat }) => seatName(seats[seat]));
  return drawn.length > 0 ? t.draw(listOf(drawn)) : "";
}
