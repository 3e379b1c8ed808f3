// The player's saved games, kept up to date.

/** @import { GameSummary } from "../types.js" */

import { isMode } from "../modes.js";
import { onNews } from "../net/news.js";
import { date, t } from "../text.js";
import { h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { seatName } from "./seats.js";
import { addressOf } from "./source.js";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function savedGames(signal) {
  /** @type {PagedList<GameSummary>} */
  const list = new PagedList({
    path: "/games",
    pageSize: 6,
    rows: (games) => games.filter((game) => isMode(game.mode)).map(row),
    whenEmpty: t.noSavedGames,
  });
  onNews(signal, list.refresh);
  await list.refresh();
  return list.element;
}

/**
 * @param {GameSummary} game
 * @returns {HTMLElement}
 */
function row(game) {
  const rivals = game.seats.filter(({ seat, player, bot }) => seat !== game.you && (player || bot)).map(seatName);
  const isDue = game.your_turn && !game.your_result;
  const standing = game.your_result ? t.outcomes[game.your_result.outcome] : t.statuses[game.status];
  return listRow({
    href: addressOf(game),
    title: t[game.mode].title,
    details: [date(game.updated_at), ...rivals],
    tags: [h("span", { class: isDue ? "tag urgent" : "tag" }, isDue ? t.yourTurn : standing)],
  });
}
