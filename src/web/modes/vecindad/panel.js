// The purse, the buttons and the list of seats.

/** @import { Direction, SeatHolder, VecindadGame, VecindadView } from "tablero-api" */
/** @import { Child } from "../../js/modes/contract.js" */
/** @import { Order, OrderName } from "./orders.js" */

import { ratingTag } from "../../js/game/ratings.js";
import { seatTitle } from "../../js/game/seats.js";
import { number, t } from "../../js/text.js";
import { die, icon } from "../../js/ui/art.js";
import { turnClock } from "../../js/ui/countdown.js";
import { h } from "../../js/ui/dom.js";
import { figures, option } from "../../js/ui/widgets.js";
import { hero } from "./pieces.js";
import { sprite, words } from "./resources.js";

const CROWNS_TO_WIN = 8;
/** @type {[Direction, string][]} */
const PAD = [
  ["west", "←"],
  ["north", "↑"],
  ["south", "↓"],
  ["east", "→"],
];

/** @type {(name: string) => SVGElement} */
const picture = (name) => icon(sprite(`icon-${name}`));

/**
 * @param {VecindadGame} game
 * @param {VecindadView} view
 * @param {boolean} isPlayer Whether the seat's own player is looking.
 * @returns {HTMLElement}
 */
export function turnHeading(game, view, isPlayer) {
  const whose = () => {
    if (game.to_act === null) return t.statuses.finished;
    if (!view.hero) return isPlayer ? words.youAreOut : t.statuses.active;
    return isPlayer && game.your_turn ? t.yourTurn : t.turnOf(seatTitle(game, game.to_act));
  };
  return h(
    "div",
    { class: "titled" },
    h("h2", {}, h("bdi", {}, whose())),
    h("span", { class: "tag" }, t.round(view.round)),
    turnClock(game, isPlayer),
  );
}

/**
 * @param {VecindadGame} game
 * @param {VecindadView} view
 * @param {VecindadGame["events"]} events
 * @returns {HTMLElement | null} Only the plaza has any.
 */
export function crownRace(game, view, events) {
  if (!view.plaza) return null;
  const tallies = game.seats.map((holder) => {
    const { crowns = 0 } = view.rivals.find(({ seat }) => seat === holder.seat) ?? view;
    const row = Array.from({ length: CROWNS_TO_WIN }, (_, n) => picture(n < crowns ? "crown" : "no-crown"));
    const isFresh = events.some((event) => event.type === "crown_gained" && event.seat === holder.seat);
    if (isFresh) row[crowns - 1]?.classList.add("tumbles");
    const tally = h(
      "span",
      { class: "tally", role: "img", "aria-label": words.crownsOf(crowns, CROWNS_TO_WIN) },
      ...row,
    );
    return h(
      "li",
      {},
      h("bdi", { class: `seat-${holder.seat}` }, seatTitle(game, holder.seat)),
      ratingTag(game, holder.seat),
      tally,
      h("strong", {}, `${crowns}/${CROWNS_TO_WIN}`),
    );
  });
  return h("ul", { class: "crowns" }, ...tallies);
}

/** @type {(view: VecindadView) => HTMLElement} */
export const purse = (view) =>
  figures([
    [words.gold, picture("gold"), number(view.gold)],
    [words.mines, picture("mine"), number(view.mines)],
    [words.soldiers, picture("soldier"), number(view.soldiers)],
    [words.income, picture("income"), number(view.income)],
  ]);

/**
 * @param {VecindadView} view
 * @param {Record<OrderName, Order>} orders
 * @param {(name: OrderName) => void} give
 * @param {boolean} hasRolled Whether the die has only just been rolled.
 * @returns {Child[]}
 */
export function turnButtons(view, orders, give, hasRolled) {
  /** @type {(name: OrderName, kind?: string, sign?: string) => HTMLElement} */
  const offer = (name, kind, sign) => {
    const { label, note, whyNot } = orders[name];
    const attributes = { name, class: kind, "aria-label": sign && label };
    return option([sign ?? label, note && h("small", {}, note)], () => give(name), whyNot, attributes);
  };
  const roll =
    view.die === null
      ? offer("roll", "primary harmless")
      : h("p", { class: "row" }, die(view.die, hasRolled), words.stepsLeft(view.steps_left));
  return [
    h("div", { class: "row even" }, roll, offer("end_turn", "second")),
    h("div", { class: "pad" }, ...PAD.map(([direction, arrow]) => offer(direction, undefined, arrow))),
    h("div", { class: "shop" }, offer("soldier", "tall"), offer("mine", "tall"), offer("army", "tall")),
    h("p", { class: "faint keys" }, words.keys),
    view.plaza && view.round === 1 && h("p", { class: "faint" }, words.duelRules),
  ];
}

/**
 * @param {VecindadGame} game
 * @param {VecindadView} view
 * @returns {HTMLElement}
 */
export function seatList(game, view) {
  const items = game.seats.map((holder) =>
    h(
      "li",
      { class: holder.out_by && "out" },
      icon(hero(holder.seat)),
      h("bdi", {}, seatTitle(game, holder.seat)),
      h("span", { class: "faint" }, stateOf(holder, view)),
    ),
  );
  return h("ul", { class: "seats" }, ...items);
}

/**
 * @param {SeatHolder} holder
 * @param {VecindadView} view
 * @returns {string}
 */
function stateOf({ seat, out_by: outBy, missed_turns: missed }, view) {
  if (outBy) return t.outBy[outBy];
  const own = { has_city: view.city !== null, soldiers: view.soldiers };
  const { has_city: hasCity, soldiers } = view.rivals.find((rival) => rival.seat === seat) ?? own;
  const army = soldiers === null ? words.unseen : words.army(soldiers);
  return [!hasCity && words.noCity, army, missed > 0 && t.missed(missed)].filter(Boolean).join(", ");
}
