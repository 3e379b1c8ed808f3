// Which screen an address names. The address is all the state that a reload needs.

import { Source } from "./game/source.js";
import { anyModeHas, loadModes, modeNamed } from "./modes/catalog.js";
import { accountScreen } from "./screens/account.js";
import { boardsScreen } from "./screens/boards.js";
import { challengeScreen } from "./screens/challenge.js";
import { challengesScreen } from "./screens/challenges.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { invitationScreen } from "./screens/invitation.js";
import { playerScreen } from "./screens/player.js";
import { ratingsScreen } from "./screens/ratings.js";
import { replayScreen } from "./screens/replay.js";
import { savesScreen } from "./screens/saves.js";
import { setupScreen } from "./screens/setup.js";
import { watchScreen } from "./screens/watch.js";
import { welcomeScreen } from "./screens/welcome.js";
import { session } from "./session.js";

/**
 * @param {string} hash
 * @param {AbortSignal} signal Aborted when the player leaves the screen.
 * @returns {Promise<HTMLElement>}
 */
export async function screenAt(hash, signal) {
  await loadModes();
  const [path, query] = hash.slice(2).split("?");
  const choices = new URLSearchParams(query);
  const [first, ...rest] = path.split("/").map(encodeURIComponent);
  const [second, third, fourth] = rest;
  const isReplay = rest.at(-1) === "replay";
  // A game's address begins with its mode. Others have the mode second, after the name of the screen.
  const mode = modeNamed(second);
  const gameMode = second && !mode && modeNamed(first);

  if (gameMode && !isReplay) return gameScreen(gameMode, second, signal);
  if (gameMode && session()) return replayScreen(new Source({ mode: first, id: second }), choices, signal);
  if (first === "boards") return boardsScreen(choices);
  if (first === "ratings" && anyModeHas("ratings")) return ratingsScreen(choices);
  if (first === "players" && second) return playerScreen(second, choices);
  if (first === "daily" && mode?.abilities.daily) return challengeScreen(mode, null, choices, signal);
  if (first === "challenges" && mode?.abilities.challenges && third)
    return challengeScreen(mode, third, choices, signal);
  if (first === "join" && second) return invitationScreen(second, choices);
  if (first === "watch" && mode && third) {
    const source = new Source({ mode: second, id: third }, fourth ?? "");
    return isReplay ? replayScreen(source, choices, signal) : watchScreen(source, signal);
  }
  if (!session()) return welcomeScreen();
  if (first === "account") return accountScreen();
  if (first === "games") return savesScreen(choices, signal);
  if (first === "challenges" && anyModeHas("challenges")) return challengesScreen();
  if (first === "new" && mode) return setupScreen(mode);
  return homeScreen(signal);
}
