// The canal, and the people who stand by it.

/** @import { XochimilcoHeroId } from "tablero-api" */
/** @import { Child } from "../../js/modes/contract.js" */

import { svg } from "../../js/ui/dom.js";
import { showBriefly } from "../../js/ui/moments.js";
import { sprite } from "./resources.js";

// A figure is a list of parts, back to front, each with its colour after a colon.
const HEROES = {
  juan: "body:#1d63c9 scarf:#d7263d head:#c58b5c hair:#221a17 bold sombrero:#e8c97a",
  maria: "body:#c81e66 scarf:#ffb627 head:#c58b5c braids:#221a17 bold flowers:#ff7043",
};

/** By level. */
const CHARACTERS = [
  "threads pole:#8b5a33 body:#2b2740 head:#14121f sombrero:#5a5370",
  "body:#ff7043 head:#b87a4b bun:#c9c9cf kind",
  "threads body:#22202b scarf:#d7263d head:#d9a273 hollow moustache:#221a17 sombrero:#7a1f3d trumpet:#ffcf3f",
  "body:#4da35c head:#c58b5c kind moustache:#eee sombrero:#e8c97a",
  "body:#2ec4b6 head:#dca678 braids:#3f2a1e kind",
  "body:#4a4458 ears:#6d6680 head:#6d6680 fierce",
  "body:#ffb627 head:#c58b5c hair:#221a17 kind cap:#d7263d",
  "leaves:#2f7a4e body:#27703c head:#8fcf8a fierce flowers:#a678f0",
  "body:#f3ecd8 head:#a86f45 braids:#55525c kind sombrero:#e8c97a",
  "body:#f7a8c4 gills:#e5397f head:#fbc4d6 kind",
  "threads pole:#cfe3ee body:#b9d3e3 head:#e3f0f7 hollow medal:#ffcf3f",
  "body:#f3ecd8 scarf:#b85400 head:#b87a4b kind moustache:#3f2a1e cap:#fff",
  "body:#14121f scarf:#c9ced9 head:#e8e4da fierce sombrero:#14121f",
  "tail:#2f5560 body:#2f5560 ears:#3f7280 head:#3f7280 fierce",
  "body:#6b4b2e leaves:#46985f head:#a37c52 kind glasses:#4a3320",
  "threads body:#7d7f8a slab:#a3a5ae fierce",
  "body:#e3f0f7 feathers:#1fa88a head:#b9d3e3 kind",
  "threads body:#e9ecf5 head:#cdd6e6 veil:#fff hollow tears",
  "body:#6b3fc9 head:#b87a4b bun:#221a17 kind glasses:#c81e66",
  "spool:#59c7f0 body:#5a1040 head:#efe2d2 veil:#2a0f2e fierce flowers:#d7263d",
];

/** By level: the scenery of each place, back to front. */
const PLACES = [
  "hills willows bank water pier",
  "bank stalls water",
  "houses bank water pier",
  "hills greenhouse bank water",
  "hills cathedral bank water",
  "forest bank water",
  "willows bank water pier lilies",
  "hills stalls bank water flowers",
  "hills willows bank crops water",
  "willows bank water bridge lilies",
  "hills bank water lanes",
  "hills houses bank water",
  "willows estate bank water",
  "hills bank water reeds mist",
  "forest bank water spring",
  "hills lookout bank water reeds",
  "hills glyphs bank water",
  "hills bank water herons lilies mist",
  "willows museum bank water",
  "dolls bank water reeds mist",
];

const ON_THE_ISLAND = "translate(450 228) scale(1.35)";

/** By stage of the road: morning, noon, sunset, dusk and night. */
const SKIES = ["#a8dcf0", "#7cc6ee", "#f7b27a", "#a56bb0", "#3a3480"];

/** @type {(parts: string, transform?: string) => SVGElement} */
const figure = (parts, transform) =>
  svg(
    "g",
    { transform },
    ...parts
      .split(" ")
      .map((part) => part.split(":"))
      .map(([id, color]) => sprite(id, { color })),
  );

/** @type {(hero: XochimilcoHeroId) => SVGElement} */
export const heroPortrait = (hero) =>
  svg("svg", { viewBox: "-55 -125 110 127", "aria-hidden": "true" }, figure(HEROES[hero]));

/**
 * The contents of a 600 x 260 picture.
 * @param {XochimilcoHeroId} hero
 * @param {number} level
 * @param {"facing" | "won" | "lost"} moment
 * @returns {Child[]}
 */
export function scene(hero, level, moment) {
  const hour = moment === "won" ? 0 : Math.floor((level - 1) / 4);
  const other = moment === "won" ? CHARACTERS[9] : CHARACTERS[level - 1];
  return [
    svg("rect", { width: 600, height: 260, fill: SKIES[hour] }),
    svg("circle", {
      cx: 250 + 30 * hour,
      cy: [60, 36, 96, 50, 40][hour],
      r: 22,
      fill: hour < 3 ? "#fff3b0" : "#f4f1ff",
    }),
    ...PLACES[moment === "won" ? 0 : level - 1].split(" ").map((part) => sprite(part)),
    sprite("arch"),
    moment !== "lost" && svg("g", { class: "hero" }, figure(HEROES[hero], "translate(150 214)")),
    sprite("boat"),
    svg("g", { class: "other" }, figure(other, ON_THE_ISLAND)),
  ];
}

/**
 * Plays a fight out on the scene that it has led to: the blow falls, and a beaten villain goes.
 * @param {SVGElement} picture
 * @param {number} level At which it was fought.
 * @param {boolean} wasWon
 * @returns {void}
 */
export function playFight(picture, level, wasWon) {
  picture.querySelector(".hero")?.classList.add(wasWon ? "strikes" : "reels");
  picture.querySelector(".other")?.classList.add(wasWon ? "arrives" : "strikes");
  if (wasWon) showBriefly(picture, svg("g", { class: "moment falls" }, figure(CHARACTERS[level - 1], ON_THE_ISLAND)));
}
