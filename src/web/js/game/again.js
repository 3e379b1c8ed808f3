// What a player may do next, once a game is over.

/** @import { Child, Game } from "../types.js" */

import { play } from "../net/api.js";
import { t } from "../text.js";
import { button, linkButton } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";
import { isBetweenPeople } from "./seats.js";
import { addressOf, pathOf } from "./source.js";

/** @type {(game: Game) => boolean} */
export const mayHaveRematch = (game) =>
  isBetweenPeople(game) && game.status === "finished" && game.result?.reason !== "cancelled";

/**
 * @param {Game} game
 * @returns {Child[]}
 */
export function waysOn(game) {
  const { mode, challenge, setup, ranked } = game;
  /** @type {(label: string, path: string, body: object) => HTMLElement} */
  const begin = (label, path, body) => {
    const open = async () => (location.hash = addressOf(await play(path, body)));
    return button(label, oneAtATime(open), { class: "primary", name: "again" });
  };
  if (challenge) return [linkButton(t.backToChallenge, `#/challenges/${mode}/${challenge}`, "primary")];
  if (mayHaveRematch(game)) {
    const rematch = begin(game.rematch ? t.toTheRematch : t.rematch, `${pathOf(game)}/rematch`, {});
    return [rematch, game.rated && linkButton(t.ratings, "#/ratings")];
  }
  if (isBetweenPeople(game)) return [linkButton(t.home, "#/", "primary")];
  return [
    begin(t.playAgain, `/${mode}/games`, { ...setup, ranked }),
    linkButton(t.leaderboards, `#/boards?mode=${mode}`),
  ];
}
