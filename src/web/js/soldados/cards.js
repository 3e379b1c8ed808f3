// Soldiers' cards, alone and face to face.

/** @import { SoldadosAbilities, SoldadosAction, SoldadosCard, SoldadosConflict, SoldadosEventFought, SoldadosView } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { number, percent, t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { bar } from "../ui/widgets.js";

const words = t.soldados;
const ABILITIES = /** @type {const} */ (["strength", "intelligence", "defense", "attack"]);

/**
 * @param {SoldadosCard} soldier
 * @param {SoldadosAbilities} [gained]
 * @returns {HTMLElement}
 */
export function card({ name, squad, alive, portrait, abilities, power, conflicts_won: wins }, gained) {
  const bars = ABILITIES.map((ability) => {
    const value = `${abilities[ability]}%${gained ? ` (+${gained[ability]})` : ""}`;
    return h("li", {}, h("span", {}, t.abilities[ability]), h("strong", {}, value), bar(abilities[ability] / 100));
  });
  return h(
    "div",
    { class: `card ${squad} ${alive ? "" : "dead"}` },
    h("img", { src: portrait, alt: words.portrait(name) }),
    h("h3", {}, alive ? name : `${name} †`),
    h("p", { class: "faint" }, `${words.squads[squad]} · ${words.power(number(power))} · ${words.won(wins)}`),
    h("ul", {}, ...bars),
  );
}

/**
 * @param {SoldadosView} view
 * @param {SoldadosConflict} conflict
 * @param {(action: SoldadosAction) => unknown} act
 * @returns {Child[]}
 */
export function conflict({ soldiers }, { blue, red, blue_win_chance: chance }, act) {
  return [
    h("div", { class: "duel" }, card(soldiers[blue]), card(soldiers[red])),
    h("p", { class: "verdict" }, words.odds(soldiers[blue].name, percent(chance))),
    bar(chance, "odds"),
    h(
      "div",
      { class: "row even" },
      button(words.fight, () => act({ type: "fight" }), { class: "primary" }),
      button(words.flee, () => act({ type: "flee" }), { class: "second" }),
    ),
  ];
}

/**
 * @param {SoldadosView} view
 * @param {SoldadosEventFought} fight
 * @param {() => unknown} marchOn
 * @returns {Child[]}
 */
export function aftermath({ soldiers }, { winner, loser, blue_roll: blueRoll, red_roll: redRoll, gained }, marchOn) {
  const cards = [card(soldiers[winner], gained), card(soldiers[loser])];
  return [
    h("div", { class: "duel" }, ...(soldiers[winner].squad === "blue" ? cards : cards.reverse())),
    h(
      "p",
      { class: "verdict", role: "status" },
      `${words.rolls(blueRoll, redRoll)} ${words.defeated(soldiers[winner].name, soldiers[loser].name)}`,
    ),
    button(words.advance, marchOn, { class: "primary" }),
  ];
}

/**
 * @param {SoldadosView} view
 * @param {(id: number) => void} onPick
 * @returns {HTMLElement}
 */
export function roster({ soldiers }, onPick) {
  const squads = /** @type {const} */ (["blue", "red"]).map((squad) => {
    const members = soldiers
      .filter((soldier) => soldier.squad === squad)
      .map(({ id, name, alive, power }) =>
        h(
          "li",
          {},
          button([h("span", {}, `${id} ${name}`), alive ? number(power) : "†"], () => onPick(id), {
            class: !alive && "dead",
            name: `soldier${id}`,
          }),
        ),
      );
    return h("div", { class: squad }, h("h3", {}, words.squads[squad]), h("ul", {}, ...members));
  });
  return h("div", { class: "roster" }, ...squads);
}
