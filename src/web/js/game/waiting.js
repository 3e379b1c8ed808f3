// A game that waits for its people: friends, a stranger from the queue, or those of a rematch.

/** @import { Child, Game } from "../types.js" */
/** @import { LiveGame } from "./live.js" */

import { modeOf } from "../modes/catalog.js";
import { goWhenReady, reopen } from "../navigation.js";
import { play } from "../net/api.js";
import { serverTime } from "../net/clock.js";
import { notificationChoice } from "../notifications.js";
import { markedName } from "../people/names.js";
import { deleteGame } from "../saves/deleting.js";
import { duration, t, whole } from "../text.js";
import { button, h } from "../ui/dom.js";
import { detailOf } from "../ui/messages.js";
import { settle } from "../ui/presses.js";
import { linkToPassOn, oneAtATime } from "../ui/widgets.js";
import { seatTitle } from "./seats.js";
import { addressOf, invitationAddressOf } from "./source.js";

/** In seconds. Only the queue with this turn time keeps the place of a player who goes away. */
const SLOW_TURN = 86_400;
const WAIT_BEFORE_OFFER = 15_000;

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
      h("bdi", {}, holder.player || holder.bot ? seatTitle(game, holder.seat) : emptySeat(holder)),
    ),
  );
  return h(
    "section",
    { class: "panel narrow" },
    h("h2", {}, t.waitingFor[game.waiting_in ?? "friends"]),
    game.waiting_in !== "queue" && h("ul", { class: "seats" }, ...seats),
    h("p", {}, t.eachTurn(duration(game.turn_seconds ?? 0))),
    ...(live ? [...whileWaiting(game, live), notificationChoice()] : []),
  );
}

/** @type {(holder: Game["seats"][number]) => string} */
const emptySeat = ({ invited, declined }) =>
  invited ? (declined ? t.declinedBy : t.keptFor)(markedName(invited)) : t.freeSeat;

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
    computerOffer(game, live),
    button(t.stopLooking, stop, { name: "stop" }),
  ];
}

/**
 * @param {Game} game A place in the queue.
 * @param {LiveGame} live
 * @returns {Child} It stays empty until the player has waited for a while.
 */
function computerOffer(game, live) {
  const { script, words } = modeOf(game);
  if (!script.ratedComputer) return null;
  const { setup, rating } = script.ratedComputer;
  const start = async () => {
    await live.leave(() => deleteGame(game));
    // The place is gone, so a refusal must not leave its waiting room on the screen.
    const goHome = (/** @type {unknown} */ error) => {
      history.replaceState(null, "", "#/");
      reopen(detailOf(error));
      return "#/";
    };
    return play(`/${game.mode}/games`, { ...setup, turn_seconds: game.turn_seconds }).then(addressOf, goHome);
  };
  const accept = oneAtATime(() => goWhenReady(start(), "replace"));
  const label = t.playComputer(words.label(setup.opponents[0]), whole(rating));
  const offer = h("div", { class: "stack", role: "status" });
  const show = () => {
    offer.append(h("p", {}, t.noOneHasCome), button(label, accept, { class: "second", name: "computer" }));
    if (offer.isConnected) settle();
  };
  setTimeout(show, Date.parse(game.created_at) + WAIT_BEFORE_OFFER - serverTime());
  return offer;
}
