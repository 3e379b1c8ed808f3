// Which screen an address names. The address is all the state that a reload needs.

import { orReload } from "./loading.js";
import { anyModeHas, loadModes, modeNamed } from "./modes/catalog.js";
import { welcomeScreen } from "./screens/welcome.js";
import { session } from "./session.js";

/** Each is loaded by the first address that names it. */
const SCREENS = {
  account: () => import("./screens/account.js"),
  admin: () => import("./screens/admin.js"),
  boards: () => import("./screens/boards.js"),
  challenge: () => import("./screens/challenge.js"),
  challenges: () => import("./screens/challenges.js"),
  game: () => import("./screens/game.js"),
  home: () => import("./screens/home.js"),
  invitation: () => import("./screens/invitation.js"),
  invite: () => import("./screens/invite.js"),
  player: () => import("./screens/player.js"),
  ratings: () => import("./screens/ratings.js"),
  recover: () => import("./screens/recover.js"),
  replay: () => import("./screens/replay.js"),
  saves: () => import("./screens/saves.js"),
  setup: () => import("./screens/setup.js"),
  tournament: () => import("./screens/tournament.js"),
  tournaments: () => import("./screens/tournaments.js"),
  watch: () => import("./screens/watch.js"),
};

/**
 * @param {string} hash
 * @param {AbortSignal} signal Aborted when the player leaves the screen.
 * @returns {Promise<HTMLElement>}
 */
export async function screenAt(hash, signal) {
  const [path, query] = hash.slice(2).split("?");
  if (!path && !session()) return welcomeScreen();
  await loadModes();
  const choices = new URLSearchParams(query);
  const [first, ...rest] = path.split("/").map(encodeURIComponent);
  const [second, third, fourth] = rest;
  const isReplay = rest.at(-1) === "replay";
  // A game's address begins with its mode. Others have the mode second, after the name of the screen.
  const mode = modeNamed(second);
  const gameMode = second && !mode && modeNamed(first);
  /** @type {<T>(screen: () => Promise<T>) => Promise<T>} */
  const load = (screen) => orReload(screen(), signal);

  if (gameMode && !isReplay) return (await load(SCREENS.game)).gameScreen(gameMode, second, signal);
  if (gameMode && session())
    return (await load(SCREENS.replay)).replayScreen({ mode: first, id: second }, choices, signal);
  if (first === "boards") return (await load(SCREENS.boards)).boardsScreen(choices);
  if (first === "ratings" && anyModeHas("ratings")) return (await load(SCREENS.ratings)).ratingsScreen(choices);
  if (first === "players" && second) return (await load(SCREENS.player)).playerScreen(second, choices);
  if (first === "daily" && mode?.abilities.daily)
    return (await load(SCREENS.challenge)).challengeScreen(mode, null, choices, signal);
  if (first === "challenges" && mode?.abilities.challenges && third)
    return (await load(SCREENS.challenge)).challengeScreen(mode, third, choices, signal);
  if (first === "tournaments" && mode?.abilities.tournaments && third)
    return (await load(SCREENS.tournament)).tournamentScreen(mode, third, choices, signal);
  if (first === "invite" && second) return (await load(SCREENS.invite)).inviteScreen(second, choices);
  if (first === "recover" && second) return (await load(SCREENS.recover)).recoverScreen(second);
  if (first === "join" && second) return (await load(SCREENS.invitation)).invitationScreen(second, choices);
  if (first === "watch" && mode && third) {
    const game = { mode: second, id: third, shareToken: fourth ?? "" };
    if (isReplay) return (await load(SCREENS.replay)).replayScreen(game, choices, signal);
    return (await load(SCREENS.watch)).watchScreen(game, signal);
  }
  if (!session()) return welcomeScreen();
  if (first === "account") return (await load(SCREENS.account)).accountScreen();
  if (first === "admin") return (await load(SCREENS.admin)).adminScreen(second ?? "players", choices);
  if (first === "games") return (await load(SCREENS.saves)).savesScreen(choices, signal);
  if (first === "challenges" && anyModeHas("challenges"))
    return (await load(SCREENS.challenges)).challengesScreen(signal);
  if (first === "tournaments" && anyModeHas("tournaments"))
    return (await load(SCREENS.tournaments)).tournamentsScreen();
  if (first === "new" && mode) return (await load(SCREENS.setup)).setupScreen(mode);
  return (await load(SCREENS.home)).homeScreen(signal);
}
