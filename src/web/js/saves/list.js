// The player's saved games, kept up to date. Those with a running clock come first, by time left.

/** @import { Child, GameSummary } from "../types.js" */

import { isBetweenPeople, rivalsOf } from "../game/seats.js";
import { addressOf } from "../game/source.js";
import { isHosted, modeOf } from "../modes/catalog.js";
import { onNews } from "../net/news.js";
import { date, t } from "../text.js";
import { isDue } from "../turns.js";
import { countdown } from "../ui/countdown.js";
import { PagedList, listRow } from "../ui/list.js";
import { tag } from "../ui/widgets.js";
import { menuButton } from "./menu.js";

/**
 * @param {{filters?: Record<string, string>, pageSize: number, whenEmpty: string}} choice
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function savedGames({ filters, ...contents }, signal) {
  /** @type {PagedList<GameSummary>} */
  const list = new PagedList({
    path: `/games?${new URLSearchParams({ ...filters, order: "deadline" })}`,
    rows: (games) => games.filter(isHosted).map((game) => row(game, list.refresh)),
    ...contents,
  });
  onNews(signal, list.refresh);
  await list.refresh();
  return list.element;
}

/**
 * @param {GameSummary} game
 * @param {() => unknown} onChange
 * @returns {HTMLElement}
 */
function row(game, onChange) {
  const { words } = modeOf(game);
  const kind = game.challenge
    ? t.challenge
    : game.rated
      ? t.duel
      : !game.ranked && !isBetweenPeople(game) && t.unranked;
  const entry = {
    href: addressOf(game),
    title: game.label ?? words.title,
    details: [
      game.label && words.title,
      game.progress && words.progress(game.progress),
      kind,
      game.shared && t.shared,
      ...rivalsOf(game),
      date(game.updated_at),
    ],
    tags: standingOf(game),
  };
  return listRow(
    entry,
    menuButton(() => game, { onChanged: onChange, onDeleted: onChange }),
  );
}

/**
 * @param {GameSummary} game
 * @returns {Child[]}
 */
function standingOf(game) {
  if (game.your_result) return [tag(t.outcomes[game.your_result.outcome])];
  if (game.result?.reason === "cancelled") return [tag(t.cancelled)];
  if (!game.deadline) return [tag(t.statuses[game.status])];
  return [isDue(game) ? tag(t.yourTurn, "urgent") : tag(t.theirTurn), countdown(game.deadline)];
}
