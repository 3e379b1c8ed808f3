// Playing a game. To someone without a seat in it, the address of a game that waits is its invitation.

/** @import { Mode } from "../modes/mode.js" */

import { isBetweenPeople } from "../game/seats.js";
import { Source } from "../game/source.js";
import { GameView } from "../game/view.js";
import { onNews } from "../net/news.js";
import { nullIfMissing } from "../net/refusal.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { invitationCard, readInvitation } from "./invitation.js";
import { welcomeScreen } from "./welcome.js";

/**
 * @param {Mode} mode
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function gameScreen(mode, id, signal) {
  const source = new Source({ mode: mode.name, id });
  const game = session() && (await source.open().catch(nullIfMissing));
  if (!game) return withoutSeat(mode, id);
  const view = new GameView(source, game, signal);
  await view.open();
  onNews(signal, (notice) => {
    if (notice && notice.id !== id) return;
    void (notice && !notice.gone ? view.live.catchUpWith(notice.version) : view.live.refresh());
  });
  // A rival may have moved while the screen was being built.
  if (isBetweenPeople(game)) void view.live.refresh();
  return view.element;
}

/**
 * @param {Mode} mode
 * @param {string} id
 * @returns {Promise<HTMLElement>}
 */
async function withoutSeat(mode, id) {
  const invitation = mode.abilities.lobby ? await readInvitation(mode, id) : null;
  if (invitation?.joinable || (invitation && session())) return invitationCard(invitation);
  if (session()) throw new Error(t.noSuchGame);
  return welcomeScreen();
}
