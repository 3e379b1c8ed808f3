// Telling the player that a clock is running for them: in the tab's title, in the masthead and, if they
// have asked for it, by a notification.

/** @import { Session } from "tablero-api" */
/** @import { Entry, GameSummary, Page } from "./types.js" */

import { showDueGames } from "./frame.js";
import { rivalsOf } from "./game/seats.js";
import { addressOf, pathOf } from "./game/source.js";
import { isHosted, loadModes, loadWords, modeOf } from "./modes/catalog.js";
import { peek } from "./net/api.js";
import { CLOCK_ERROR, serverTime } from "./net/clock.js";
import { onNews, Relay } from "./net/news.js";
import { showNotification } from "./notifications.js";
import { followInvitations } from "./people/invitations.js";
import { coalesced } from "./tasks.js";
import { listOf, t } from "./text.js";
import { notify } from "./ui/messages.js";

/** @type {GameSummary[]} The most urgent first. */
let due = [];

/** @type {(game: GameSummary) => boolean} A solo game is always the player's to move, and can wait. */
export const isDue = (game) => game.your_turn && game.deadline !== null && !game.your_result;

/**
 * @param {Session} session
 * @param {AbortSignal} signal Aborted when the session ends.
 * @returns {void}
 */
export function followTurns(session, signal) {
  if (signal.aborted) return;
  const relay = new Relay(session, signal);
  followInvitations(() => relay.isLeading, signal);
  /** @type {Map<string, boolean>} */
  const wasMyTurn = new Map();
  let isFirstLook = true;
  const look = coalesced(async () => {
    const latest = await readDueGames().catch(() => null);
    if (!latest || signal.aborted) return;
    const before = due;
    due = latest;
    const fresh = due.filter(({ id, deadline }) => !before.some((old) => old.id === id && old.deadline === deadline));
    if (!isFirstLook && relay.isLeading) fresh.forEach(announce);
    before.filter(mayHaveRunOut).forEach((game) => tellIfTimedOut(game).catch(() => {}));
    isFirstLook = false;
    showDueGames(due.map(addressOf));
  });
  onNews(signal, (notice) => {
    const isNoChange =
      notice && wasMyTurn.get(notice.id) === notice.your_turn && !due.some(({ id }) => id === notice.id);
    if (notice) wasMyTurn.set(notice.id, notice.your_turn);
    if (!isNoChange) void look();
  });
  signal.addEventListener("abort", () => showDueGames((due = [])));
}

/** @returns {Promise<GameSummary[]>} The most urgent first. */
async function readDueGames() {
  /** @type {[Page<GameSummary>, void]} */
  const [{ items }] = await Promise.all([peek("/games?your_turn=true&order=deadline&limit=100"), loadModes()]);
  const games = items.filter((game) => isHosted(game) && isDue(game));
  // The words have the names of computer rivals.
  await loadWords(games.map(modeOf));
  return games;
}

/**
 * @param {GameSummary} game One that was due at the last look.
 * @returns {boolean} False for the game on the screen, which says so itself.
 */
function mayHaveRunOut(game) {
  const isPast = Date.parse(game.deadline ?? "") <= serverTime() + CLOCK_ERROR;
  return isPast && !due.some(({ id }) => id === game.id) && location.hash !== addressOf(game);
}

/**
 * Only its history knows: the turn may have been ended in time, in another tab.
 * @param {GameSummary} game As it was while it was due.
 * @returns {Promise<void>}
 */
async function tellIfTimedOut(game) {
  /** @type {Page<Entry>} */
  const { items } = await peek(`${pathOf(game)}/history?after_version=${game.version}&limit=100`);
  const hasTimedOut = items.some(({ seat, timed_out: isLate }) => isLate && seat === game.you);
  if (hasTimedOut) notify(t.timeRanOutAgainst(listOf(rivalsOf(game))));
}

/**
 * @param {GameSummary} game
 * @returns {void}
 */
function announce(game) {
  const text = t.yourTurnAgainst(listOf(rivalsOf(game)));
  if (document.hidden || !document.hasFocus()) showNotification(text, addressOf(game)).catch(() => notify(text));
  else if (location.hash !== addressOf(game)) notify(text);
}
