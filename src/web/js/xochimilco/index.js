// The Legends of Xochimilco in the browser.

/** @import { XochimilcoGame, XochimilcoHero, XochimilcoSetup } from "tablero-api" */
/** @import { Child, Controls, ModeClient, Screen } from "../types.js" */

import { language, number, t } from "../text.js";
import { h, refill, svg } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { cover, figures } from "../ui/widgets.js";
import { choices, narrate, outcome } from "./encounter.js";
import { heroPortrait, scene } from "./scene.js";

const words = t.xochimilco;
const MOST_LIVES = 5;
/** A letter for each level: a villain, a riddle or an ally. */
const ROAD = /** @type {("v" | "r" | "a")[]} */ ([..."vrvravrvravrvvavrvrv"]);
const SIGNS = { v: "!", r: "?", a: "♥" };
const HEROES = /** @type {const} */ ([
  ["juan", "Juan el Valiente", 8, 5],
  ["maria", "María la Fiera", 5, 8],
]);

/** @type {ModeClient<XochimilcoGame>} */
export const xochimilco = {
  cover: () => cover("0 0 600 260", ...scene("maria", 10, "facing")),
  setupFields,
  readSetup: (form) => /** @type {XochimilcoSetup} */ ({ hero: form.get("hero"), language: form.get("language") }),
  mount,
  narrate,
  epilogue: ({ view, setup }) => h("p", { class: "story", lang: setup.language }, view?.story),
};

/** @returns {Child[]} */
function setupFields() {
  const heroes = HEROES.map(([id, name, strength, intelligence]) =>
    h(
      "label",
      {},
      heroPortrait(id),
      name,
      h(
        "span",
        { class: "faint" },
        `${t.abilities.strength} ${strength}`,
        h("br"),
        `${t.abilities.intelligence} ${intelligence}`,
      ),
      h("input", { type: "radio", name: "hero", value: id, checked: id === "juan" }),
    ),
  );
  return [
    h("fieldset", { class: "heroes" }, h("legend", {}, words.chooseHero), ...heroes),
    select(words.storyIn, "language", { en: "English", es: "Español" }, language),
  ];
}

/**
 * @param {Controls<XochimilcoGame>} controls
 * @returns {Screen<XochimilcoGame>}
 */
function mount({ act, log }) {
  const picture = svg("svg", { viewBox: "0 0 600 260", "aria-hidden": "true" });
  const tale = h("section", { class: "panel", "aria-live": "polite" });
  const [road, orders, sheet] = [
    h("ol", { class: "road" }),
    h("section", { class: "panel" }),
    h("section", { class: "panel sheet" }),
  ];
  const story = h("div", { class: "stack" }, h("div", { class: "stage" }, picture), tale, road);
  return {
    element: h("div", { class: "table legend" }, story, h("div", { class: "stack" }, sheet, orders, log)),
    show({ view, setup, your_result: result }, events) {
      if (!view) return;
      const { hero, level, encounter } = view;
      refill(picture, scene(hero.id, level, !result ? "facing" : result.outcome === "win" ? "won" : "lost"));
      refill(tale, [
        h("h2", {}, `${words.level(level)} · ${view.place}`),
        h("p", { class: "story", lang: setup.language }, view.story),
      ]);
      refill(
        road,
        ROAD.map((kind, index) => milestone(kind, index + 1, level, view.stats.levels_cleared)),
      );
      refill(sheet, heroSheet(hero));
      const last = events.findLast((event) => narrate(event));
      refill(orders, [
        last && outcome(last),
        encounter && h("h2", {}, encounter.name),
        ...(encounter ? choices(encounter, hero, act) : []),
      ]);
      tale.hidden = !encounter;
      orders.hidden = !last && !encounter;
    },
  };
}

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
 * @returns {Child[]}
 */
function heroSheet({ name, lives, strength, intelligence, hints_left: hints }) {
  const hearts = h(
    "span",
    { class: "hearts", role: "img", "aria-label": words.lives(lives) },
    "♥".repeat(lives).padEnd(MOST_LIVES, "♡"),
  );
  return [
    h("div", { class: "row apart" }, h("h3", {}, name), hearts),
    figures([
      [t.abilities.strength, number(strength)],
      [t.abilities.intelligence, number(intelligence)],
      [words.hints, number(hints)],
    ]),
  ];
}
