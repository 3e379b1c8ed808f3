// The ratings of those who duel.

/** @import { RatingRow, Ratings } from "tablero-api" */

import { boardsHeading } from "../boards/heading.js";
import { peopleTools } from "../boards/people.js";
import { Ranking } from "../boards/ranking.js";
import { duelButtons } from "../game/duel.js";
import { queryOf } from "../navigation.js";
import { get } from "../net/api.js";
import { session } from "../session.js";
import { t, whole } from "../text.js";
import { h } from "../ui/dom.js";

/**
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function ratingsScreen(choices) {
  const path = `/vecindad/ratings?${queryOf(choices, "players")}`;
  /** @type {Ratings} */
  const board = await get(path);
  /** @type {(row: RatingRow) => string} */
  const withDoubt = ({ rating, deviation }) => `${whole(rating)}\u00a0±${whole(2 * deviation)}`;
  const ranking = new Ranking(path, choices.get("around"), {
    title: t.atLeast,
    heading: t.ratedPlayers,
    format: whole,
    beside: { title: t.rating, text: withDoubt },
    whenEmpty: choices.has("players") ? t.noOneFits : t.noRatings,
    mode: "vecindad",
  });
  await ranking.open(board);
  return h(
    "div",
    { class: "stack ratings" },
    boardsHeading(t.ratings),
    h(
      "div",
      { class: "columns top" },
      ranking.element,
      h(
        "div",
        { class: "stack" },
        h("section", { class: "panel" }, h("p", {}, t.aboutRatings), session() && duelButtons()),
        peopleTools(
          choices,
          board.items.map(({ player }) => player),
        ),
      ),
    ),
  );
}
