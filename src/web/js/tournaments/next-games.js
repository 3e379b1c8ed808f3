// The way straight into the games that a tournament has paired the player for.

/** @import { GameSummary, Page } from "../types.js" */

import { rivalsOf } from "../game/seats.js";
import { addressOf } from "../game/source.js";
import { peek } from "../net/api.js";
import { onNews } from "../net/news.js";
import { coalesced } from "../tasks.js";
import { listOf, t } from "../text.js";
import { h, linkButton, refill } from "../ui/dom.js";

/**
 * @param {string} mode
 * @param {string} tournament
 * @param {AbortSignal} signal
 * @returns {HTMLElement} Empty while there is none.
 */
export function nextGames(mode, tournament, signal) {
  const element = h("div", { class: "stack next-games", "aria-live": "polite" });
  let shown = "";
  const look = coalesced(async () => {
    /** @type {Page<GameSummary> | null} */
    const page = await peek(`/games?mode=${mode}&status=active&order=deadline&limit=100`).catch(() => null);
    const games = page?.items.filter((game) => game.tournament === tournament);
    const ids = games
      ?.map(({ id }) => id)
      .sort()
      .join();
    if (!games || ids === shown) return;
    shown = ids ?? "";
    refill(
      element,
      games.map((game) => linkButton(t.nextGameAgainst(listOf(rivalsOf(game))), addressOf(game), "primary")),
    );
  });
  void look();
  onNews(signal, look);
  return element;
}
