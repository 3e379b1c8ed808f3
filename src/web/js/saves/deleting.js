// Deleting a save, and what that costs.

/** @import { Game, GameSummary } from "../types.js" */

import { costOfQuitting, quitActionOf } from "../game/quitting.js";
import { isBetweenPeople } from "../game/seats.js";
import { pathOf } from "../game/source.js";
import { get, play, sendOnce } from "../net/api.js";
import { nullIfMissing, reword } from "../net/refusal.js";
import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { termsList } from "../ui/widgets.js";
import { describe } from "./naming.js";

/** @type {(game: GameSummary) => boolean} */
const isPlaying = (game) => game.status !== "finished" && !game.your_result;

/**
 * @param {GameSummary} game As the player last saw it.
 * @returns {Promise<void>}
 */
export async function deleteGame(game) {
  // Deleting alone would forfeit a game that has begun in the meantime.
  if (game.status === "waiting") await leaveIfUnchanged(game);
  await sendOnce("DELETE", pathOf(game)).catch(nullIfMissing);
}

/**
 * @param {GameSummary | Game} game
 * @returns {Promise<void>}
 */
async function leaveIfUnchanged(game) {
  const quit = quitActionOf("legal_actions" in game ? game : await get(pathOf(game)));
  if (!quit) throw new Error(t.someoneJustCame);
  const leaving = play(`${pathOf(game)}/actions?expected_version=${game.version}`, quit);
  await leaving.catch(reword({ stale_version: t.someoneJustCame }));
}

/**
 * @param {GameSummary} game
 * @param {() => unknown} onDeleted
 * @returns {Promise<void>}
 */
export async function askToDelete(game, onDeleted) {
  const costs = [
    termsList([describe(game)]),
    t.goneForGood,
    isPlaying(game) ? `${t.deletingQuits} ${await costOfQuitting(game)}` : t.resultStays,
    isBetweenPeople(game) && game.status !== "waiting" && t.othersKeepIt,
  ];
  confirmThen({ question: t.deleteQuestion, costs, yes: t.delete }, () => deleteGame(game).then(onDeleted));
}

/**
 * @param {GameSummary[]} games
 * @param {() => unknown} onDeleted Also if only some could be.
 * @returns {void}
 */
export function askToDeleteAll(games, onDeleted) {
  const unfinished = games.filter(isPlaying).length;
  const costs = [
    termsList(games.map(describe)),
    t.allGoneForGood,
    unfinished > 0 && h("p", { class: "warning" }, t.deletingQuitsSome(unfinished)),
  ];
  const deleteAll = async () => {
    for (const game of games) await deleteGame(game);
  };
  confirmThen({ question: t.deleteAllQuestion(games.length), costs, yes: t.delete }, () =>
    deleteAll().finally(onDeleted),
  );
}
