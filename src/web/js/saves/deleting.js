// Deleting a save, and what that costs.

/** @import { GameSummary } from "../types.js" */

import { costOfQuitting } from "../game/quitting.js";
import { isBetweenPeople } from "../game/seats.js";
import { pathOf } from "../game/source.js";
import { play, sendOnce } from "../net/api.js";
import { nullIfMissing, reword } from "../net/refusal.js";
import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";

/**
 * @param {GameSummary} game As the player last saw it.
 * @returns {Promise<void>}
 */
export async function deleteGame(game) {
  if (game.status === "waiting") {
    // Deleting alone would forfeit a game that has begun in the meantime.
    const leaving = play(`${pathOf(game)}/actions?expected_version=${game.version}`, { type: "quit" });
    await leaving.catch(reword({ stale_version: t.someoneJustCame }));
  }
  await sendOnce("DELETE", pathOf(game)).catch(nullIfMissing);
}

/**
 * @param {GameSummary} game
 * @param {() => unknown} onDeleted
 * @returns {void}
 */
export function askToDelete(game, onDeleted) {
  const isPlaying = game.status !== "finished" && !game.your_result;
  const costs = [
    t.goneForGood,
    isPlaying ? `${t.deletingQuits} ${costOfQuitting(game)}` : t.resultStays,
    isBetweenPeople(game) && game.status !== "waiting" && t.othersKeepIt,
  ];
  confirmThen({ question: t.deleteQuestion, costs, yes: t.delete }, () => deleteGame(game).then(onDeleted));
}
