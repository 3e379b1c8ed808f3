// Vecindad's events, in words.

/** @import { VecindadEvent, VecindadGame } from "tablero-api" */
/** @import { Child, Sound } from "../../js/modes/contract.js" */

import { seatName } from "../../js/game/seats.js";
import { number, t } from "../../js/text.js";
import { h } from "../../js/ui/dom.js";
import { crownRace } from "./panel.js";
import { words } from "./resources.js";

/** @type {VecindadEvent["type"][]} */
export const headlines = ["battle", "sent_home", "city_destroyed", "eliminated", "crown_gained"];
/** @type {VecindadEvent["type"][]} */
export const routine = ["rolled", "bought", "income", "moved"];

/**
 * @param {VecindadEvent} event
 * @param {VecindadGame} game
 * @returns {string | null}
 */
export function narrate(event, game) {
  /** @type {(seat: number) => string} */
  const name = (seat) => seatName(game, seat);
  switch (event.type) {
    case "rolled":
      return words.rolled(name(event.seat), event.value);
    case "bought":
      return words.bought(name(event.seat), event.quantity, words.items[event.item], number(event.cost));
    case "income":
      return words.earned(name(event.seat), number(event.gold));
    case "moved":
      return event.seat === game.you ? null : words.seen(name(event.seat), event.row, event.col);
    case "battle":
      return `${words.battle(name(event.attacker), event.attacker_soldiers, name(event.defender), event.defender_soldiers)} ${event.winner === null ? words.tie : t.wins(name(event.winner))}`;
    case "sent_home":
      return words.sentHome(name(event.seat));
    case "city_destroyed":
      // A city that no one took is told of with its owner's leaving.
      return event.by === null ? null : words.tookCity(name(event.by), name(event.seat));
    case "eliminated":
      return t.wentOut[game.seats[event.seat].out_by ?? "defeated"](name(event.seat));
    case "crown_gained":
      return words.crowned(name(event.seat), event.crowns);
    default:
      return null;
  }
}

/**
 * @param {VecindadGame} game
 * @param {VecindadEvent[]} events
 * @returns {Child[]}
 */
export function epilogue(game, events) {
  const lastBattle = events.findLastIndex(({ type }) => type === "battle");
  const deciding = events.slice(Math.max(0, lastBattle)).filter(({ type }) => headlines.includes(type));
  return [
    deciding.length > 0 && h("p", { class: "verdict" }, deciding.map((event) => narrate(event, game)).join(" ")),
    game.view && crownRace(game, game.view, events),
  ];
}

/**
 * @param {VecindadEvent} event
 * @param {VecindadGame} game
 * @returns {Sound[]}
 */
export function soundsOf(event, { you }) {
  if (event.type === "rolled") return event.seat === you ? ["dice"] : [];
  if (event.type === "crown_gained") return [event.seat === you ? "good" : "bad"];
  if (event.type === "city_destroyed") return ["crash"];
  return event.type === "battle" ? ["blow"] : [];
}
