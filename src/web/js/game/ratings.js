// The ratings of a duel's players: beside their names, and after its result.

/** @import { Duels, Ratings } from "tablero-api" */
/** @import { GameSummary } from "../types.js" */

import { modeOf } from "../modes/catalog.js";
import { peek } from "../net/api.js";
import { session } from "../session.js";
import { t, whole } from "../text.js";
import { h } from "../ui/dom.js";

const FIRST_RATING = 1500;

/** @type {{game: string, board: Promise<Ratings | null>} | undefined} They hold while that game lasts. */
let cached;

/**
 * @param {GameSummary} game
 * @param {number} seat
 * @returns {HTMLElement | null} Only while a rated game's clock runs: a replay's players have other ratings by now.
 */
export function ratingTag(game, seat) {
  if (!game.rated || !game.deadline) return null;
  const element = h("span", { class: "rating faint", title: t.rating });
  void ratingOf(game, seat).then((rating) => rating && element.append(whole(rating)));
  return element;
}

/**
 * @param {GameSummary} game
 * @param {number} seat
 * @returns {Promise<number | null | undefined>}
 */
async function ratingOf(game, seat) {
  const { player } = game.seats[seat];
  if (!player) return modeOf(game).script.ratedComputer?.rating;
  const ids = game.seats.flatMap((holder) => holder.player?.id ?? []);
  if (cached?.game !== game.id) {
    cached = { game: game.id, board: peek(`/${game.mode}/ratings?players=${ids}`).catch(() => null) };
  }
  const board = await cached.board;
  return board && (board.items.find((row) => row.player.id === player.id)?.rating ?? FIRST_RATING);
}

/**
 * @param {GameSummary} game
 * @param {NonNullable<GameSummary["your_result"]>} result
 * @returns {HTMLElement}
 */
export function ratingNews(game, { outcome, rating_change: change, unrated_reason: reason }) {
  const points = Math.round(change ?? 0);
  const whyNoChange = outcome === "draw" ? t.drawOfEquals : t.ratingsFarApart;
  const moved = points === 0 ? whyNoChange : t.ratingChange((points > 0 ? "+" : "−") + whole(Math.abs(points)));
  const now = h("span");
  /** @param {Duels} duels */
  function showNewRating({ items }) {
    // That of a tournament does not name its game.
    const duel = items.find((duel) => (duel.game ? duel.game === game.id : duel.finished_at === game.updated_at));
    if (duel?.rating) now.append(t.newRating(whole(duel.rating)));
  }
  peek(`/players/${session()?.id}/duels?mode=${game.mode}&limit=100`).then(showNewRating, () => {});
  return h("p", { class: "verdict rating-news" }, h("span", {}, reason ? t.unrated[reason] : moved), now);
}
