// The ratings of those who duel.

/** @import { RatingRow, Ratings } from "tablero-api" */

import { boardsHeading } from "../boards/heading.js";
import { peopleTools } from "../boards/people.js";
import { Ranking } from "../boards/ranking.js";
import { duelButtons } from "../game/duel.js";
import { chosenMode, loadWords, modeTitles, modesWith } from "../modes/catalog.js";
import { change, queryOf } from "../navigation.js";
import { get } from "../net/api.js";
import { session } from "../session.js";
import { t, whole } from "../text.js";
import { h } from "../ui/dom.js";
import { filters, select } from "../ui/forms.js";

/**
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function ratingsScreen(choices) {
  const modes = modesWith("ratings");
  const mode = chosenMode(choices, modes);
  const path = `/${mode.name}/ratings?${queryOf(choices, "players")}`;
  /** @type {[Ratings, unknown]} */
  const [board] = await Promise.all([get(path), loadWords(modes)]);
  /** @type {(row: RatingRow) => string} */
  const withDoubt = ({ rating, deviation }) => `${whole(rating)}\u00a0±${whole(2 * deviation)}`;
  const ranking = new Ranking(path, choices.get("around"), {
    title: t.atLeast,
    heading: t.ratedPlayers,
    format: whole,
    beside: { title: t.rating, text: withDoubt },
    whenEmpty: choices.has("players") ? t.noOneFits : t.noRatings,
    mode: mode.name,
  });
  await ranking.show(board);
  return h(
    "div",
    { class: "stack ratings" },
    boardsHeading(t.ratings),
    modes.length > 1 && filters(change, select(t.game, "mode", modeTitles(modes), mode.name)),
    h(
      "div",
      { class: "columns top" },
      ranking.element,
      h(
        "div",
        { class: "stack" },
        h(
          "section",
          { class: "panel" },
          h("p", {}, t.aboutRatings),
          session() && mode.abilities.queue && duelButtons(mode),
        ),
        peopleTools(
          choices,
          board.items.map(({ player }) => player),
        ),
      ),
    ),
  );
}
