// Which screen an address names. The address is all the state that a reload needs.

import { isMode } from "./modes.js";
import { accountScreen } from "./screens/account.js";
import { boardsScreen } from "./screens/boards.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { invitationScreen } from "./screens/invitation.js";
import { setupScreen } from "./screens/setup.js";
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
  const [first, second] = path.split("/").map(encodeURIComponent);
  if (first === "boards") return boardsScreen(choices);
  if (first === "join" && second) return invitationScreen(second);
  if (isMode(first) && second) return gameScreen(first, second, signal);
  if (!session()) return welcomeScreen();
  if (first === "account") return accountScreen();
  if (first === "new" && isMode(second)) return setupScreen(second);
  return homeScreen(signal);
}
