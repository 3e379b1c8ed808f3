// A game that waits for its people: friends, a stranger from the queue, or those of a rematch.

/** @import { Child, Game } from "../types.js" */
/** @import { LiveGame } from "./live.js" */

import { modeOf } from "../modes/catalog.js";
import { goWhenReady } from "../navigation.js";
import { notificationChoice } from "../notifications.js";
import { deleteGame } from "../saves/deleting.js";
import { duration, t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { linkToPassOn, oneAtATime } from "../ui/widgets.js";
import { seatTitle } from "./seats.js";
import { invitationAddressOf } from "./source.js";

/** In seconds. Only the queue with this turn time keeps the place of a player who goes away. */
const SLOW_TURN = 86_400;

/**
 * @param {Game} game
 * @param {LiveGame | null} live Null for someone who watches.
 * @returns {HTMLElement}
 */
export function waitingRoom(game, live) {
  const seats = game.seats.map((holder) =>
    h(
      "li",
      {},
      `${holder.seat + 1}.`,
      h("bdi", {}, holder.player || holder.bot ? seatTitle(game, holder.seat) : t.freeSeat),
    ),
  );
  return h(
    "section",
    { class: "panel narrow" },
    h("h2", {}, t.waitingFor[game.waiting_in ?? "friends"]),
    !game.waiting_in && h("ul", { class: "seats" }, ...seats),
    h("p", {}, t.eachTurn(duration(game.turn_seconds ?? 0))),
    ...(live ? [...whileWaiting(game, live), notificationChoice()] : []),
  );
}

/**
 * @param {Game} game
 * @param {LiveGame} live
 * @returns {Child[]}
 */
function whileWaiting(game, live) {
  if (!game.waiting_in) return [linkToPassOn(t.invitationLink, invitationAddressOf(game))];
  if (game.waiting_in === "rematch") return [];
  const leave = () => live.leave(() => deleteGame(game)).then(() => "#/");
  const stop = oneAtATime(() => goWhenReady(leave(), "replace"));
  return [
    h("p", {}, modeOf(game).words.duelRules),
    h("p", { class: "faint" }, game.turn_seconds === SLOW_TURN ? t.placeIsKept : t.keepATabOpen),
    button(t.stopLooking, stop, { name: "stop" }),
  ];
}
