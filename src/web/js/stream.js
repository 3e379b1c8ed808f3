// Live updates.

/** @import { Game } from "./types.js" */

import { authorization, sleep } from "./api.js";

const RETRY = 1500;
/** The server sends something every 15 seconds, so a longer silence is a dead connection. */
const LONGEST_SILENCE = 20_000;

/**
 * Passes on each version of a game until it is finished or out of reach, reconnecting as needed.
 * @param {string} path The game's.
 * @param {AbortSignal} signal
 * @param {(game: Game) => unknown} onGame
 * @returns {Promise<void>}
 */
export async function follow(path, signal, onGame) {
  while (!signal.aborted) {
    const silence = new AbortController();
    const expectMore = () => setTimeout(() => silence.abort(), LONGEST_SILENCE);
    let watchdog = expectMore();
    try {
      const either = AbortSignal.any([signal, silence.signal]);
      const response = await fetch(`v1${path}/stream`, { headers: authorization(), signal: either });
      if (response.status === 401 || response.status === 404) return;
      for await (const line of lines(response)) {
        clearTimeout(watchdog);
        watchdog = expectMore();
        if (!line.startsWith("data: ")) continue;
        /** @type {Game} */
        const game = JSON.parse(line.slice("data: ".length));
        onGame(game);
        if (game.status === "finished") return;
      }
    } catch {
      // The connection dropped. The next one starts with the game as it stands.
    }
    await sleep(RETRY);
  }
}

/**
 * @param {Response} response
 * @returns {AsyncGenerator<string>}
 */
async function* lines(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const pieces = (unfinished + chunk.value).split("\n");
    unfinished = pieces.pop() ?? "";
    yield* pieces;
  }
}
