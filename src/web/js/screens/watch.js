// Watching a game by its share link, with no account.

import { Source } from "../game/source.js";
import { GameView } from "../game/view.js";
import { every } from "../tasks.js";

/** A stream for each watched game would use up the browser's six connections. An unchanged game is a 304. */
const BETWEEN_LOOKS = 1000;

/**
 * @param {{mode: string, id: string, shareToken: string}} named
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function watchScreen(named, signal) {
  const source = new Source(named, named.shareToken);
  const view = new GameView(source, await source.open(), signal);
  await view.open();
  every(BETWEEN_LOOKS, signal, () => view.live.game.status === "finished" || view.live.refresh());
  return view.element;
}
