// The games that anyone may join.

/** @import { Mode } from "../modes/mode.js" */
/** @import { GameSummary } from "../types.js" */

import { session } from "../session.js";
import { every } from "../tasks.js";
import { duration, t } from "../text.js";
import { h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { seatTitle } from "./seats.js";
import { addressOf, invitationAddressOf } from "./source.js";

/** No stream tells of other people's games. */
const BETWEEN_LOOKS = 4000;

/**
 * @param {Mode} mode One with a lobby.
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function openTables(mode, signal) {
  /** @type {PagedList<GameSummary>} */
  const list = new PagedList({
    path: `/${mode.name}/lobby`,
    pageSize: 6,
    rows: (games) => games.map(row),
    whenEmpty: t.emptyLobby(mode.words.title),
  });
  void list.refresh();
  every(BETWEEN_LOOKS, signal, list.refresh);
  return list.element;
}

/**
 * @param {GameSummary} game
 * @returns {HTMLElement}
 */
function row(game) {
  const taken = game.seats.filter(({ player, bot }) => player || bot).length;
  const isSeated = game.seats.some(({ player }) => player?.id === session()?.id);
  return listRow({
    href: isSeated ? addressOf(game) : invitationAddressOf(game),
    title: t.gameOf(seatTitle(game, 0)),
    details: [t.seatsTaken(taken, game.seats.length), t.perTurn(duration(game.turn_seconds ?? 0))],
    tags: [h("span", { class: isSeated ? "tag" : "tag urgent" }, isSeated ? t.yourTable : t.join)],
  });
}
