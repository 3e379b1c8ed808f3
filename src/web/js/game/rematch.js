// Asking for a rematch, and hearing that a rival has.

/** @import { Game, Invitation } from "../types.js" */

import { goWhenReady } from "../navigation.js";
import { peek, play } from "../net/api.js";
import { session } from "../session.js";
import { coalesced, every } from "../tasks.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";
import { addressOf, pathOf } from "./source.js";

/** No stream tells of the request. */
const BETWEEN_LOOKS = 2500;

/**
 * @param {Game} game A finished one between people.
 * @param {AbortSignal} signal
 * @returns {HTMLElement[]}
 */
export function rematchOffer(game, signal) {
  const request = h("p", { class: "verdict request", role: "status" });
  const open = oneAtATime(() => goWhenReady(play(`${pathOf(game)}/rematch`, {}).then(addressOf)));
  const ask = button(t.rematch, open, { class: "primary", name: "again" });
  const look = coalesced(async () => {
    const next = await rematchOf(game).catch(() => null);
    const asker = next?.status === "waiting" && next.host?.id !== session()?.id && next.host?.name;
    const news = asker ? t.asksForRematch(asker) : "";
    // A screen reader would repeat it at each look.
    if (request.textContent !== news) request.textContent = news;
    ask.textContent = asker ? t.acceptRematch : next ? t.toTheRematch : t.rematch;
  });
  void look();
  every(BETWEEN_LOOKS, signal, look);
  return [request, ask];
}

/**
 * @param {Game} game
 * @returns {Promise<Invitation | null>} Null if there is none, or it was called off.
 */
async function rematchOf(game) {
  /** @type {Game} */
  const { mode, rematch } = await peek(pathOf(game));
  if (!rematch) return null;
  /** @type {Invitation} */
  const invitation = await peek(`${pathOf({ mode, id: rematch })}/invitation`);
  return invitation.refusal === "game_over" ? null : invitation;
}
