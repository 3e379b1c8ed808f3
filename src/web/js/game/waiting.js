// A game that waits for its people.

/** @import { Game } from "../types.js" */

import { duration, t } from "../text.js";
import { h } from "../ui/dom.js";
import { linkToPassOn } from "../ui/widgets.js";
import { seatName } from "./seats.js";

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
export function waitingRoom(game) {
  const seats = game.seats.map((holder) =>
    h("li", {}, `${holder.seat + 1}.`, h("bdi", {}, holder.player || holder.bot ? seatName(holder) : t.freeSeat)),
  );
  return h(
    "section",
    { class: "panel narrow" },
    h("h2", {}, t.waitingForFriends),
    h("ul", { class: "seats" }, ...seats),
    h("p", { class: "faint" }, t.eachTurn(duration(game.turn_seconds ?? 0))),
    linkToPassOn(t.invitationLink, `#/join/${game.id}`),
  );
}
