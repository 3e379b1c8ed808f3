// Copying a save: to play on from a version, and to and from a file.

/** @import { Game, GameSummary } from "../types.js" */

import { isBetweenPeople } from "../game/seats.js";
import { pathOf } from "../game/source.js";
import { modeNamed } from "../modes/catalog.js";
import { get, play } from "../net/api.js";
import { saveAs } from "../net/download.js";
import { Refusal, explain, reword } from "../net/refusal.js";
import { t } from "../text.js";

const MEBIBYTES_OF_A_FILE = 8;

/** @type {(game: GameSummary) => string | false} Only the server knows whether a challenge has closed. */
export const whyNoFile = (game) =>
  game.status !== "finished" && (game.ranked || isBetweenPeople(game)) && t.diceAreSecret;

/** @type {(game: GameSummary) => string | false} */
export const whyNoFork = (game) => (isBetweenPeople(game) ? explain({ code: "not_solo" }) : whyNoFile(game));

/** @type {(game: GameSummary, version: number) => Promise<Game>} */
export const fork = (game, version) => play(`${pathOf(game)}/forks`, { version });

/**
 * @param {GameSummary} game
 * @returns {Promise<void>}
 */
export async function download(game) {
  const file = new Blob([JSON.stringify(await get(`${pathOf(game)}/export`))], { type: "application/json" });
  saveAs(file, `${game.mode}-${game.id.slice(-8)}.json`);
}

/**
 * @param {File} file
 * @returns {Promise<Game>}
 */
export async function importFile(file) {
  if (file.size > MEBIBYTES_OF_A_FILE * 2 ** 20) throw new Error(t.fileTooLarge(MEBIBYTES_OF_A_FILE));
  const { mode, code } = await headingOf(file);
  if (!modeNamed(mode)) throw new Error(code ? t.savedErrorAnswer : t.notAGameFile);
  return play(`/${mode}/imports`, await file.arrayBuffer())
    .catch(reword({ malformed_json: t.fileNotInUtf8, body_too_large: t.fileTooLargeForProxy }))
    .catch((error) => {
      throw error instanceof Refusal && error.code === "invalid_request"
        ? new Error(faultIn(error.field ?? ""))
        : error;
    });
}

/**
 * @param {File} file
 * @returns {Promise<{mode: string | null, code?: unknown}>} An error answer has a `code`.
 */
async function headingOf(file) {
  // Unlike `file.text()`, this goes by a byte-order mark, as the server does.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file);
  });
  try {
    const { mode, code } = JSON.parse(String(reader.result));
    return { mode: mode?.trim().toLowerCase() ?? null, code };
  } catch {
    return { mode: null };
  }
}

/**
 * @param {string} field
 * @returns {string}
 */
function faultIn(field) {
  const [, index] = field.match(/^actions\[(\d+)\]/) ?? [];
  if (index) return t.illegalMoveInFile(Number(index) + 1);
  return (
    { result: t.wrongResultInFile, seed: t.changedSeedInFile, rules_version: t.fileOfNewerRules }[field] ??
    t.notAGameFile
  );
}
