// Soldiers' cards, alone and face to face.

/** @import { SoldadosAbilities, SoldadosCard, SoldadosConflict, SoldadosEventFought, SoldadosView } from "tablero-api" */
/** @import { Child } from "../../js/modes/contract.js" */

import { number, percent } from "../../js/text.js";
import { button, h } from "../../js/ui/dom.js";
import { bar } from "../../js/ui/widgets.js";
import { words } from "./resources.js";

const ABILITIES = /** @type {const} */ (["strength", "intelligence", "defense", "attack"]);

/**
 * @param {SoldadosCard} soldier
 * @param {SoldadosAbilities} [gained]
 * @returns {HTMLElement}
 */
export function card({ name, squad, alive, portrait, abilities, power, conflicts_won: wins }, gained) {
  const bars = ABILITIES.map((ability) => {
    const value = `${abilities[ability]}%${gained ? ` (+${gained[ability]})` : ""}`;
    return h("li", {}, h("span", {}, words.labels[ability]), h("strong", {}, value), bar(abilities[ability] / 100));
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
 * @returns {Child[]}
 */
export function faceOff(view, conflict) {
  const cards = [conflict.blue, conflict.red].map((id) => card(view.soldiers[id]));
  return [h("div", { class: "duel" }, ...cards), ...odds(view, conflict)];
}

/** @type {(view: SoldadosView, conflict: SoldadosConflict) => Child[]} */
export const odds = ({ soldiers }, { blue, blue_win_chance: chance }) => [
  h("p", { class: "verdict" }, words.odds(soldiers[blue].name, percent(chance))),
  bar(chance, "odds"),
];

/**
 * @param {SoldadosView} view As the fight left it.
 * @param {SoldadosEventFought} fight
 * @returns {Child[]}
 */
export function aftermath(view, fight) {
  const cards = fighters(view, fight).map((soldier) => card(soldier, soldier.alive ? fight.gained : undefined));
  fighters(view, fight).forEach(({ squad, alive }, n) => {
    cards[n].classList.add(alive ? "strikes" : "reels");
    cards[n].append(h("span", { class: "roll tumbles", "aria-hidden": "true" }, String(fight[`${squad}_roll`])));
  });
  return [h("div", { class: "duel" }, ...cards), verdict(view, fight)];
}

/**
 * The sums that decided a fight.
 * @param {SoldadosView} view As the fight left it.
 * @param {SoldadosEventFought} fight
 * @returns {HTMLElement}
 */
export function verdict(view, fight) {
  const sums = fighters(view, fight).map(({ id, name, squad, power }) => {
    const before = id === fight.winner ? power - powerOf(fight.gained) : power;
    const roll = fight[`${squad}_roll`];
    return h("p", {}, words.sum(name, number(before), roll, number(before + roll)));
  });
  const outcome = words.defeated(view.soldiers[fight.winner].name, view.soldiers[fight.loser].name);
  return h("div", { class: "sums", role: "status" }, ...sums, h("p", { class: "verdict" }, outcome));
}

/** @type {(view: SoldadosView, fight: SoldadosEventFought) => SoldadosCard[]} Blue first. */
const fighters = ({ soldiers }, { winner, loser }) =>
  (soldiers[winner].squad === "blue" ? [winner, loser] : [loser, winner]).map((id) => soldiers[id]);

/** @type {(abilities: SoldadosAbilities) => number} */
const powerOf = ({ attack, strength, defense, intelligence }) =>
  0.3 * (attack + strength) + 0.2 * (defense + intelligence);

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
