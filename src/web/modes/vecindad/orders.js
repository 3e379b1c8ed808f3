// What a player can order in a turn, and why they cannot just now.

/** @import { Direction, VecindadAction, VecindadGame, VecindadItem, VecindadView } from "tablero-api" */
/** @typedef {Direction | "roll" | "end_turn" | "soldier" | "mine" | "army"} OrderName */

/**
 * @typedef {object} Order
 * @property {VecindadAction} action
 * @property {string} label
 * @property {string} [note]
 * @property {string | false} whyNot
 */

import { explain } from "../../js/net/refusal.js";
import { number } from "../../js/text.js";
import { words } from "./resources.js";

const PRICES = { soldier: 3, mine: 6 };
const MOST_MINES = 11;
const LARGEST_PURCHASE = 1000;

/**
 * @param {VecindadGame} game
 * @param {VecindadView} view
 * @returns {Record<OrderName, Order>}
 */
export function ordersFor(game, view) {
  const mustWait = !game.your_turn && explain({ code: "not_your_turn" });

  /** @type {(direction: Direction) => Order} */
  const step = (direction) => ({
    action: { type: "move", direction },
    label: words.directions[direction],
    whyNot: mustWait || (view.die === null && words.rollFirst) || (view.steps_left === 0 && words.noStepsLeft),
  });

  /** @type {(item: VecindadItem, quantity: number, label: string) => Order} */
  const purchase = (item, quantity, label) => {
    const cost = PRICES[item] * quantity;
    const isAtLimit = item === "mine" && view.mines >= MOST_MINES;
    const isShort = cost > view.gold;
    return {
      action: { type: "buy", item, quantity },
      label,
      note: isAtLimit ? words.limit(MOST_MINES) : isShort ? words.needs(cost) : words.price(number(cost)),
      whyNot:
        mustWait ||
        (isAtLimit && words.refusals.mine_limit({ limit: MOST_MINES })) ||
        (isShort && words.refusals.not_enough_gold({ cost, available: view.gold })),
    };
  };

  const army = Math.max(2, Math.min(LARGEST_PURCHASE, Math.floor(view.gold / PRICES.soldier)));
  return {
    roll: {
      action: { type: "roll" },
      label: words.roll,
      whyNot: mustWait || (view.die !== null && words.refusals.already_rolled),
    },
    end_turn: { action: { type: "end_turn" }, label: words.endTurn, whyNot: mustWait },
    north: step("north"),
    east: step("east"),
    south: step("south"),
    west: step("west"),
    soldier: purchase("soldier", 1, words.buy.soldier),
    mine: purchase("mine", 1, words.buy.mine),
    army: purchase("soldier", army, words.buyArmy(army)),
  };
}
