// What a player may do next, once a game is over.

/** @import { Child, Game } from "../types.js" */

import { modeOf } from "../modes/catalog.js";
import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { t } from "../text.js";
import { nextGames } from "../tournaments/next-games.js";
import { button, linkButton } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";
import { duelButtons } from "./duel.js";
import { rematchOffer } from "./rematch.js";
import { isBetweenPeople } from "./seats.js";
import { addressOf, contestOf, pathOf } from "./source.js";

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Child[]}
 */
export function waysOn(game, signal) {
  const { mode, setup, ranked, tournament } = game;
  const contest = contestOf(game);
  if (contest) {
    return [
      tournament && nextGames(mode, tournament, signal),
      linkButton(contest.label, contest.href, tournament ? "" : "primary"),
    ];
  }
  if (game.result?.reason === "cancelled") {
    const canQueue = game.rated && modeOf(game).abilities.queue;
    return [canQueue && duelButtons(modeOf(game)), linkButton(t.home, "#/", canQueue ? "" : "primary")];
  }
  if (isBetweenPeople(game))
    return [...rematchOffer(game, signal), game.rated && linkButton(t.ratings, `#/ratings?mode=${mode}`)];
  // A rated game's setup has the seat that was drawn, which cannot be asked for.
  const create = () =>
    game.rated ? play(`${pathOf(game)}/rematch`, {}) : play(`/${mode}/games`, { ...setup, ranked });
  const again = oneAtATime(() => goWhenReady(create().then(addressOf)));
  return [button(t.playAgain, again, { class: "primary" }), linkButton(t.leaderboards, `#/boards?mode=${mode}`)];
}
