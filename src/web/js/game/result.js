// The end of a game: who won, how, and what to do next.

/** @import { Game } from "../types.js" */
/** @import { Source } from "./source.js" */

import { modeOf } from "../modes/catalog.js";
import { guarded } from "../modes/faults.js";
import { listOf, t } from "../text.js";
import { h, linkButton } from "../ui/dom.js";
import { waysOn } from "./again.js";
import { comparison } from "./comparison.js";
import { ratingNews } from "./ratings.js";
import { seatName } from "./seats.js";

/**
 * @param {Game} game
 * @param {Game["events"][number][]} lastEvents
 * @param {Source} source
 * @param {AbortSignal} signal
 * @returns {HTMLElement | null}
 */
export function resultBanner(game, lastEvents, source, signal) {
  if (!game.result) return null;
  const { name, script, context } = modeOf(game);
  const outcome = game.your_result?.outcome;
  const hasLapsed = !source.isWatched && game.lapsed;
  return h(
    "section",
    { class: `panel banner ${outcome}`, tabindex: -1, "aria-label": t.result },
    h("h2", {}, outcome ? (source.isWatched ? t.outcomes : t.headlines)[outcome] : t.statuses.finished),
    h("p", {}, hasLapsed ? t.placeLapsed : ending(game, game.result)),
    ...(guarded(name, () => [...(script.epilogue?.(game, lastEvents, context) ?? [])]) ?? []),
    game.challenge && game.your_result?.counted === false && h("p", { class: "verdict" }, t.finishedLate),
    !source.isWatched && game.rated && game.your_result && ratingNews(game, game.your_result),
    h(
      "div",
      { class: "row" },
      ...(source.isWatched ? [] : waysOn(game, signal)),
      game.view && linkButton(t.replay, source.replayAddress),
    ),
    game.result.seats.length > 0 && comparison(game, game.result),
  );
}

/** @type {(game: Game, result: NonNullable<Game["result"]>) => string} */
export const ending = (game, result) =>
  `${whoWon(game, result)} ${modeOf(game).words.ending(result.reason, game)}`.trim();

/**
 * @param {Game} game
 * @param {NonNullable<Game["result"]>} result
 * @returns {string}
 */
function whoWon(game, result) {
  if (game.seats.length === 1) return "";
  if (result.winner !== null) return t.wins(seatName(game, result.winner));
  const drawn = result.seats.filter(({ outcome }) => outcome === "draw").map(({ seat }) => seatName(game, seat));
  return drawn.length > 0 ? t.draw(listOf(drawn)) : "";
}
