// A game of The Legends of Xochimilco on the screen.

/** @import { XochimilcoEvent, XochimilcoGame, XochimilcoHero } from "tablero-api" */
/** @import { Child, Controls, Screen } from "../../js/modes/contract.js" */

import { number, t } from "../../js/text.js";
import { h, refill, svg } from "../../js/ui/dom.js";
import { figures } from "../../js/ui/widgets.js";
import { challenge, choices, outcome } from "./encounter.js";
import { words } from "./resources.js";
import { playFight, scene } from "./scene.js";

export { narrate, soundsOf } from "./encounter.js";
export { setupForm } from "./setup.js";

const MOST_LIVES = 5;
/** A letter for each level: a villain, a riddle or an ally. */
const ROAD = /** @type {("v" | "r" | "a")[]} */ ([..."vrvravrvravrvvavrvrv"]);
const SIGNS = { v: "!", r: "?", a: "♥" };

/**
 * @param {Controls} controls
 * @returns {Screen<XochimilcoGame>}
 */
export function mount({ moves, log }) {
  const picture = svg("svg", {
    class: "scene",
    viewBox: "0 0 600 260",
    preserveAspectRatio: "xMidYMid slice",
    "aria-hidden": "true",
  });
  const tale = h("section", { class: "panel tale", "aria-live": "polite" });
  const [road, orders, sheet] = [
    h("ol", { class: "road" }),
    h("section", { class: "panel orders" }),
    h("section", { class: "panel hero-sheet" }),
  ];
  const arena = h("div", { class: "arena" }, sheet, h("div", { class: "telling" }, picture, tale), orders);
  let shownLevel = 0;
  /** Whether the events to show have only just happened. */
  let isFresh = false;
  return {
    element: h("div", { class: "table legend" }, arena, road, log),
    animate: async () => void (isFresh = shownLevel > 0),
    show(game, events) {
      const { view, setup, your_result: result } = game;
      if (!view) return;
      const { hero, level, encounter } = view;
      refill(picture, scene(hero.id, level, !result ? "facing" : result.outcome === "win" ? "won" : "lost"));
      const fight = events.find((event) => event.type === "fought");
      if (fight && isFresh) playFight(picture, shownLevel, fight.won);
      isFresh = false;
      refill(tale, [
        h("h2", {}, `${words.level(level)} · ${view.place}`),
        h("p", { class: "story", lang: setup.language }, view.story),
      ]);
      refill(
        road,
        ROAD.map((kind, index) => milestone(kind, index + 1, level, view.stats.levels_cleared)),
      );
      refill(sheet, heroSheet(hero, game.score ?? 0));
      const typed = events.some(({ type }) => type === "hinted") ? orders.querySelector("input")?.value : undefined;
      const offered = encounter && moves ? choices(encounter, hero, (action) => moves.act(action), typed) : [];
      // The keyboard's place is kept only within a level: the same button may be a hopeless fight on the next.
      if (level !== shownLevel && orders.contains(document.activeElement)) {
        orders.tabIndex = -1;
        orders.focus({ preventScroll: true });
      }
      refill(
        orders,
        [outcome(events, game), encounter && challenge(encounter), ...offered],
        "input, .primary, .second",
      );
      shownLevel = level;
      // At the end, a banner has the story and the last move.
      tale.hidden = orders.hidden = !encounter && Boolean(moves);
      // On a short screen, or under a phone's keyboard, the page was scrolled down to the last choice.
      if (moves && encounter) sheet.scrollIntoView({ block: "nearest" });
    },
  };
}

/** @type {(game: XochimilcoGame, events: XochimilcoEvent[]) => Child[]} */
export const epilogue = (game, events) => [
  outcome(events, game),
  h("p", { class: "story", lang: game.setup.language }, game.view?.story),
];

/**
 * @param {"v" | "r" | "a"} kind
 * @param {number} level
 * @param {number} current
 * @param {number} cleared
 * @returns {HTMLElement}
 */
function milestone(kind, level, current, cleared) {
  const isCleared = level <= cleared;
  const sign = h(
    "span",
    { role: "img", "aria-label": isCleared ? words.cleared : words.kinds[kind] },
    isCleared ? "✓" : SIGNS[kind],
  );
  return h(
    "li",
    { class: isCleared && "cleared", "aria-current": level === current && "step", title: words.kinds[kind] },
    sign,
    String(level),
  );
}

/**
 * @param {XochimilcoHero} hero
 * @param {number} score
 * @returns {Child[]}
 */
function heroSheet({ name, lives, strength, intelligence, hints_left: hints }, score) {
  const hearts = h(
    "span",
    { class: "hearts", role: "img", "aria-label": words.lives(lives) },
    "♥".repeat(lives).padEnd(MOST_LIVES, "♡"),
  );
  return [
    h("div", { class: "titled" }, h("h2", {}, name), hearts),
    figures([
      [words.labels.strength, number(strength)],
      [words.labels.intelligence, number(intelligence)],
      [words.hints, number(hints)],
      [t.labels.score, number(score)],
    ]),
  ];
}
