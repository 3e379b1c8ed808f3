// The player's saved games, kept up to date. Those that wait for their move or answer come first, then any other with a clock.

/** @import { Child, GameSummary } from "../types.js" */

import { isBetweenPeople, rivalsOf } from "../game/seats.js";
import { addressOf } from "../game/source.js";
import { isHosted, modeOf } from "../modes/catalog.js";
import { getAll, peek } from "../net/api.js";
import { onNews } from "../net/news.js";
import { date, number, t } from "../text.js";
import { isDue } from "../turns.js";
import { countdown } from "../ui/countdown.js";
import { h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { tag } from "../ui/widgets.js";
import { menuButton } from "./menu.js";
import { matching, progressOf, titleOf } from "./naming.js";
import { Selection } from "./selection.js";

/**
 * @typedef {object} Choice
 * @property {Record<string, string>} [filters]
 * @property {string} [search]
 * @property {boolean} [canSelect]
 * @property {number} pageSize
 * @property {string} whenEmpty
 */

/**
 * @param {Choice} choice
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function savedGames({ filters = {}, search, canSelect, ...contents }, signal) {
  const selection = canSelect ? new Selection(() => list.refresh()) : null;
  const isWhole = !search && !Object.values(filters).some(Boolean);
  const matches = search && matching(search);
  /** @type {PagedList<GameSummary>} */
  const list = new PagedList({
    path: `/games?${new URLSearchParams({ ...filters, order: "deadline" })}`,
    fits: matches ? (game) => isHosted(game) && matches(game) : undefined,
    urgent: isWhole ? readUrgentGames : undefined,
    rows(page, urgent) {
      const games = [...urgent, ...page.filter((game) => isHosted(game) && !urgent.some(({ id }) => id === game.id))];
      const boxes = selection?.boxesFor(games);
      return games.map((game, n) => row(game, list.refresh, boxes?.[n]));
    },
    ...contents,
  });
  // A search may read every page, so only news of a game that it found repeats it.
  const isListed = (/** @type {{id: string}} */ { id }) => list.element.querySelector(`[name="menu-${id}"]`) !== null;
  onNews(signal, (notice) => (!search || !notice || isListed(notice)) && list.refresh());
  await list.refresh();
  if (selection) list.element.prepend(selection.element);
  return list.element;
}

/** @type {(game: GameSummary) => boolean} */
const awaitsAnAnswer = (game) => !game.your_result && game.offers.some(({ seats }) => !seats.includes(game.you ?? 0));

/** @returns {Promise<GameSummary[]>} Those in which it is the player's turn, and then those that only have an offer. */
async function readUrgentGames() {
  /** @type {GameSummary[]} */
  const active = await getAll("/games?status=active&order=deadline", peek);
  const games = active.filter(isHosted);
  return [...games.filter(isDue), ...games.filter((game) => !isDue(game) && awaitsAnAnswer(game))];
}

/**
 * @param {GameSummary} game
 * @param {() => unknown} onChange
 * @param {HTMLElement} [box]
 * @returns {HTMLElement}
 */
function row(game, onChange, box) {
  const mode = modeOf(game);
  const entry = {
    href: addressOf(game),
    picture: h("span", { class: "thumbnail" }, box, mode.picture()),
    title: titleOf(game),
    details: [
      game.label && mode.words.title,
      progressOf(game),
      game.score !== null && `${t.labels.score}: ${number(game.score)}`,
      kindOf(game),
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
 * @returns {string | false}
 */
function kindOf(game) {
  if (game.challenge) return game.challenge_name ?? t.challenge;
  if (game.tournament) return t.tournament;
  return game.rated ? t.duel : !game.ranked && !isBetweenPeople(game) && t.unranked;
}

/**
 * @param {GameSummary} game
 * @returns {Child[]}
 */
function standingOf(game) {
  if (game.your_result) return [tag(t.outcomes[game.your_result.outcome])];
  if (game.result?.reason === "cancelled") return [tag(t.cancelled)];
  if (!game.deadline) return [tag(t.statuses[game.status])];
  if (awaitsAnAnswer(game)) return [tag(t.anOffer, "urgent"), countdown(game.deadline)];
  return [isDue(game) ? tag(t.yourTurn, "urgent") : tag(t.theirTurn), countdown(game.deadline)];
}
