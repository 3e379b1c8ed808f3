// Which screen an address names. The address is all the state that a reload needs.

import { Source } from "./game/source.js";
import { isMode } from "./modes.js";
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
  const [path, query] = hash.slice(2).split("?");
  const choices = new URLSearchParams(query);
  const [first, ...rest] = path.split("/").map(encodeURIComponent);
  const [second, third, fourth] = rest;
  const isReplay = rest.at(-1) === "replay";
  if (first === "boards") return boardsScreen(choices);
  if (first === "ratings") return ratingsScreen(choices);
  if (first === "players" && second) return playerScreen(second, choices);
  if (first === "daily" && isMode(second)) return challengeScreen(second, null, choices, signal);
  if (first === "challenges" && isMode(second) && third) return challengeScreen(second, third, choices, signal);
  if (first === "join" && second) return invitationScreen(second);
  if (first === "watch" && isMode(second) && third) {
    const source = new Source({ mode: second, id: third }, fourth ?? "");
    return isReplay ? replayScreen(source, choices, signal) : watchScreen(source, signal);
  }
  if (isMode(first) && second && !isReplay) return gameScreen(first, second, signal);
  if (!session()) return welcomeScreen();
  if (isMode(first) && second) return replayScreen(new Source({ mode: first, id: second }), choices, signal);
  if (first === "account") return accountScreen();
  if (first === "games") return savesScreen(choices, signal);
  if (first === "challenges") return challengesScreen();
  if (first === "new" && isMode(second)) return setupScreen(second);
  return homeScreen(signal);
}
