// Vecindad in the browser.

/** @import { Direction, VecindadEvent, VecindadGame, VecindadOpponent, VecindadSetup } from "tablero-api" */
/** @import { Child, Controls, ModeClient, Screen } from "../types.js" */

import { number, t } from "../text.js";
import { h, refill } from "../ui/dom.js";
import { checkbox, input, select } from "../ui/forms.js";
import { notify } from "../ui/notice.js";
import { cover, place, seatName, sprite } from "../ui/widgets.js";
import { GameMap, hero, tile } from "./map.js";
import { commands, seatList, timeLeft } from "./panel.js";

const words = t.vecindad;

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west" };
/** @type {Record<string, string | undefined>} The name of the button that each key presses. */
const SHORTCUTS = { r: "roll", e: "end_turn", s: "soldier", m: "mine" };

/** @type {ModeClient<VecindadGame>} */
export const vecindad = { cover: drawCover, setupFields, readSetup, mount, narrate };

/** @returns {SVGElement} */
function drawCover() {
  const rows = [
    "13 12 11 13 21 23 31 33",
    "11 14 11 12 21 22 34 31",
    "12 11 11 21 21 31 32 31",
    "13 11 22 21 23 31 33 33",
  ];
  const tiles = rows.flatMap((codes, row) =>
    codes.split(" ").map(([terrain, subtype], col) => place(tile(terrain, subtype), { row, col })),
  );
  const fog = rows.map((_, row) => place(sprite("vecindad", `fog-${row}`, { opacity: 0.9 }), { row, col: 7 }));
  return cover("0 0 320 160", ...tiles, ...fog, place(hero(0), { row: 2, col: 2 }), place(hero(1), { row: 1, col: 4 }));
}

/** @returns {Child[]} */
function setupFields() {
  const withNone = { "": words.nobody, ...t.opponents };
  const rivals = [0, 1, 2].map((n) =>
    select(words.rival(n + 1), `rival${n}`, n ? withNone : t.opponents, n ? "" : "classic"),
  );
  const company = h(
    "div",
    { class: "stack", hidden: true },
    select(words.turnTime, "turn_seconds", words.turnTimes, "86400"),
    checkbox(words.listed, "listed"),
  );
  const change = () => (company.hidden = !rivals.some((rival) => rival.querySelector("select")?.value === "human"));
  const rounds = input(words.maxRounds, {
    name: "max_rounds",
    type: "number",
    min: 1,
    max: 2000,
    value: 2000,
    required: true,
  });
  return [
    h("div", { class: "row even", change }, ...rivals),
    h("p", { class: "faint" }, words.aboutRivals),
    company,
    rounds,
  ];
}

/**
 * @param {FormData} form
 * @returns {VecindadSetup}
 */
function readSetup(form) {
  const opponents = /** @type {VecindadOpponent[]} */ ([0, 1, 2].map((n) => form.get(`rival${n}`)).filter(Boolean));
  const company = opponents.includes("human")
    ? { listed: form.has("listed"), turn_seconds: Number(form.get("turn_seconds")) }
    : {};
  return { opponents, max_rounds: Number(form.get("max_rounds")), ...company };
}

/**
 * @param {Controls<VecindadGame>} controls
 * @returns {Screen<VecindadGame>}
 */
function mount({ act, log, signal }) {
  /** @type {VecindadGame | undefined} */
  let game;
  const map = new GameMap(move);
  const [orders, seats] = [h("section", { class: "panel" }), h("section", { class: "panel" })];
  const clock = h("span", { class: "tag", role: "timer" });

  /** @param {Direction} direction */
  function move(direction) {
    const target = game?.view?.highlights.find((highlight) => highlight.direction === direction);
    if (target?.kind !== "blocked") return void act({ type: "move", direction });
    map.flash(target);
    notify(words.blocked);
  }

  async function watchToTheEnd() {
    while (game?.status === "active" && (await act({ type: "watch", rounds: 100 })));
  }

  function tick() {
    clock.hidden = !game?.deadline;
    clock.textContent = game?.deadline ? words.timeLeft(timeLeft(game.deadline)) : "";
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isBusyElsewhere = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
    if (isBusyElsewhere || !game?.view || game.to_act !== game.you) return;
    const direction = ARROWS[event.key];
    if (direction && game.view.steps_left > 0) {
      event.preventDefault();
      if (!event.repeat) move(direction);
    }
    const shortcut = orders.querySelector(`button[name="${SHORTCUTS[event.key.toLowerCase()]}"]`);
    if (shortcut instanceof HTMLElement && !event.repeat) shortcut.click();
  }

  const timer = setInterval(tick, 500);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("keydown", onKey, { signal });
  return {
    element: h("div", { class: "table" }, map.element, h("div", { class: "stack" }, orders, seats, log)),
    animate: (events) => map.animate(events, game?.you),
    show(next, events) {
      game = next;
      if (!game.view) return;
      map.show(game.view, game.you ?? 0);
      const hasRolled = events.some((event) => event.type === "rolled");
      refill(
        orders,
        commands(game, game.view, { act, move, watchToTheEnd, clock, hasRolled }),
        "[name=roll], [name=watch]",
      );
      refill(seats, [seatList(game, game.view)]);
      tick();
    },
  };
}

/**
 * @param {VecindadEvent} event
 * @param {VecindadGame} game
 * @returns {string | null}
 */
function narrate(event, game) {
  /** @type {(seat: number) => string} */
  const name = (seat) => seatName(game.seats[seat]);
  switch (event.type) {
    case "rolled":
      return words.rolled(event.value);
    case "bought":
      return words.bought(event.quantity, words.items[event.item], number(event.cost));
    case "income":
      return words.earned(number(event.gold));
    case "moved":
      return event.seat === game.you ? null : words.seen(name(event.seat), event.row, event.col);
    case "battle":
      return `${words.battle(name(event.attacker), event.attacker_soldiers, name(event.defender), event.defender_soldiers)} ${event.winner === null ? words.tie : t.wins(name(event.winner))}`;
    case "sent_home":
      return words.sentHome(name(event.seat));
    case "city_destroyed":
      return words.cityFell(name(event.seat));
    case "eliminated":
      return words.eliminated(name(event.seat));
    case "crown_gained":
      return words.crowned(name(event.seat), event.crowns);
    default:
      return null;
  }
}
