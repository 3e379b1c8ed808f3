// The purse, the buttons and the list of seats.

/** @import { Direction, VecindadAction, VecindadGame, VecindadItem, VecindadView } from "tablero-api" */
/** @import { Child } from "../types.js" */

/**
 * @typedef {object} Orders
 * @property {(action: VecindadAction) => unknown} act
 * @property {(direction: Direction) => void} move
 * @property {() => unknown} watchToTheEnd
 * @property {HTMLElement} clock
 * @property {boolean} hasRolled Whether the die has only just been rolled.
 */

import { number, t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { die, figures, icon, seatName, sprite } from "../ui/widgets.js";
import { hero } from "./map.js";

const words = t.vecindad;
const PRICES = { soldier: 3, mine: 6 };
/** @type {[Direction, string][]} */
const PAD = [
  ["west", "←"],
  ["north", "↑"],
  ["south", "↓"],
  ["east", "→"],
];

/** @type {(name: string) => SVGElement} */
const picture = (name) => icon(sprite("vecindad", `icon-${name}`));

/**
 * @param {VecindadGame} game
 * @param {VecindadView} view
 * @param {Orders} orders
 * @returns {Child[]}
 */
export function commands(game, view, orders) {
  const turn =
    game.to_act === null
      ? t.statuses.finished
      : game.to_act === game.you
        ? t.yourTurn
        : words.turnOf(seatName(game.seats[game.to_act]));
  const heading = h(
    "div",
    { class: "row apart" },
    h("h2", {}, h("bdi", {}, view.hero || game.result ? turn : words.youAreOut)),
    h("span", { class: "tag" }, t.round(view.round)),
    orders.clock,
  );
  if (game.legal_actions.some((action) => action.type === "watch")) {
    const leave = button(words.leave, () => orders.act({ type: "quit" }), { name: "leave" });
    return [
      heading,
      h("p", {}, words.watchOrLeave),
      button(words.watch, orders.watchToTheEnd, { class: "primary", name: "watch" }),
      leave,
    ];
  }
  const purse = figures([
    [words.gold, picture("gold"), number(view.gold)],
    [words.mines, picture("mine"), number(view.mines)],
    [words.soldiers, picture("soldier"), number(view.soldiers)],
    [words.income, picture("income"), number(view.income)],
  ]);
  return game.your_result ? [heading, purse] : [heading, purse, ...turnButtons(game, view, orders)];
}

/**
 * @param {VecindadGame} game
 * @param {VecindadView} view
 * @param {Orders} orders
 * @returns {Child[]}
 */
function turnButtons(game, view, { act, move, hasRolled }) {
  /** @type {(type: string, item?: VecindadItem) => boolean} */
  const can = (type, item) =>
    game.legal_actions.some((action) => action.type === type && (action.type !== "buy" || action.item === item));
  /** @type {(item: VecindadItem) => HTMLElement} */
  const buy = (item) =>
    button([words.buy[item], h("small", {}, words.price(PRICES[item]))], () => act({ type: "buy", item }), {
      class: "tall",
      name: item,
      disabled: !can("buy", item),
    });
  const army = Math.min(1000, Math.floor(view.gold / PRICES.soldier));
  const roll =
    view.die === null
      ? button(words.roll, () => act({ type: "roll" }), { class: "primary", name: "roll", disabled: !can("roll") })
      : h("p", { class: "row" }, die(view.die, hasRolled), words.stepsLeft(view.steps_left));
  const pad = PAD.map(([direction, arrow]) =>
    button(arrow, () => move(direction), {
      name: direction,
      "aria-label": words.directions[direction],
      disabled: view.steps_left === 0,
    }),
  );
  return [
    h(
      "div",
      { class: "row even" },
      roll,
      button(words.endTurn, () => act({ type: "end_turn" }), {
        class: "second",
        name: "end_turn",
        disabled: !can("end_turn"),
      }),
    ),
    h("div", { class: "pad" }, ...pad),
    h("div", { class: "row even" }, buy("soldier"), buy("mine")),
    army > 1 &&
      button(words.buyArmy(army), () => act({ type: "buy", item: "soldier", quantity: army }), {
        name: "army",
        disabled: !can("buy", "soldier"),
      }),
    h("p", { class: "faint keys" }, words.keys),
  ];
}

/**
 * @param {VecindadGame} game
 * @param {VecindadView} view
 * @returns {HTMLElement}
 */
export function seatList(game, view) {
  const own = { alive: view.hero !== null, has_city: view.city !== null, soldiers: view.soldiers };
  const items = game.seats.map((holder) => {
    const { alive, has_city: hasCity, soldiers } = view.rivals.find((rival) => rival.seat === holder.seat) ?? own;
    const state = !alive
      ? words.out
      : [!hasCity && words.noCity, soldiers === null ? words.unseen : words.army(soldiers)].filter(Boolean).join(", ");
    return h(
      "li",
      { class: !alive && "out" },
      icon(hero(holder.seat)),
      h("bdi", {}, seatName(holder)),
      h("span", { class: "faint" }, state),
    );
  });
  return h("ul", { class: "seats" }, ...items);
}

/**
 * @param {string} deadline
 * @returns {string} Minutes and seconds, after any hours.
 */
export function timeLeft(deadline) {
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - Date.now()) / 1000));
  const parts = [Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0"));
  return (seconds >= 3600 ? [Math.floor(seconds / 3600), ...parts] : parts).join(":");
}
