// What the hero can do about whoever is in the way, and how the last try went.

/** @import { XochimilcoAction, XochimilcoEncounter, XochimilcoEncounterRiddle, XochimilcoEncounterVillain, XochimilcoEvent, XochimilcoGame, XochimilcoHero } from "tablero-api" */
/** @import { Child, Sound } from "../../js/modes/contract.js" */
/** @typedef {(action: XochimilcoAction) => Promise<unknown>} Act */

import { percent } from "../../js/text.js";
import { die } from "../../js/ui/art.js";
import { button, h } from "../../js/ui/dom.js";
import { form, toWhole, wholeNumber } from "../../js/ui/forms.js";
import { option } from "../../js/ui/widgets.js";
import { words } from "./resources.js";

/**
 * @param {XochimilcoEncounter} encounter
 * @returns {HTMLElement}
 */
export function challenge(encounter) {
  const demand = () => {
    if (encounter.type === "riddle") return encounter.question;
    if (encounter.type === "ally") return words.chooseGift;
    return words.attacks(words.labels[encounter.attacks_with], encounter[encounter.attacks_with]);
  };
  return h("div", { class: "question" }, h("h2", {}, encounter.name), h("p", {}, demand()));
}

/**
 * @param {XochimilcoEncounter} encounter
 * @param {XochimilcoHero} hero
 * @param {Act} act
 * @param {string} [typed] An answer that was being typed.
 * @returns {Child[]}
 */
export function choices(encounter, hero, act, typed) {
  if (encounter.type === "villain") return fight(encounter, hero, act);
  if (encounter.type === "riddle") return riddle(encounter, hero, act, typed);
  const gifts = encounter.gifts.map((gift) =>
    button(words.gifts[gift], () => act({ type: "accept", gift }), { class: "second", name: `gift-${gift}` }),
  );
  return [h("div", { class: "row even" }, ...gifts)];
}

/**
 * @param {XochimilcoEncounterVillain} villain
 * @param {XochimilcoHero} hero
 * @param {Act} act
 * @returns {Child[]}
 */
function fight(villain, hero, act) {
  const attack = villain.attacks_with;
  const { strength, intelligence } = villain.win_chance;
  const likelier = strength === intelligence ? attack : strength > intelligence ? "strength" : "intelligence";
  const buttons = /** @type {const} */ (["strength", "intelligence"]).map((attribute) => {
    const isBold = attribute === attack && hero[attribute] < Math.max(hero.strength, hero.intelligence);
    const odds = words.chance(percent(villain.win_chance[attribute])) + (isBold ? ` · ${words.bold}` : "");
    const label = [words.fightWith(words.labels[attribute], hero[attribute]), h("small", {}, odds)];
    return button(label, () => act({ type: "fight", attribute }), {
      class: attribute === likelier && villain.win_chance[attribute] > 0 ? "tall primary" : "tall",
      name: attribute,
    });
  });
  return [h("div", { class: "row even" }, ...buttons)];
}

/**
 * @param {XochimilcoEncounterRiddle} riddle
 * @param {XochimilcoHero} hero
 * @param {Act} act
 * @param {string} [typed]
 * @returns {Child[]}
 */
function riddle({ candidates }, hero, act, typed) {
  const hint = option(words.hint, () => act({ type: "hint" }), hero.hints_left === 0 && words.refusals.no_hints_left, {
    name: "hint",
  });
  const answer = form(
    (values) => act({ type: "answer", value: toWhole(values.get("value")) }),
    h(
      "div",
      { class: "inline" },
      wholeNumber(words.yourAnswer, { name: "value", least: 0, most: 999, value: typed }),
      h("button", { class: "primary" }, words.answer),
      !candidates && hint,
    ),
  );
  const shortlist = candidates?.map((value) =>
    button(String(value), () => act({ type: "answer", value }), { class: "second" }),
  );
  return [answer, shortlist && h("div", { class: "row even", role: "group", "aria-label": words.hint }, ...shortlist)];
}

/**
 * @param {XochimilcoEvent} event
 * @param {XochimilcoGame} game
 * @returns {string | null} It names the hero, since the reader may only be watching.
 */
export function narrate(event, { view }) {
  const hero = view?.hero.name ?? "";
  switch (event.type) {
    case "fought": {
      const [first, second] = event.dice;
      const sum = `${event.total - first - second} + ${first} + ${second} = ${event.total}`;
      return `${words.against(sum, event.against)} ${event.bold ? words.boldWin : event.won ? words.won(hero) : words.lostALife(hero)}`;
    }
    case "answered":
      return event.correct
        ? words.right(event.answer)
        : `${words.wrong(event.value, event.answer)} ${words.lostALife(hero)}`;
    case "hinted":
      return words.hinted(event.candidates.join(", "));
    case "gift_accepted":
      return words.received(hero, words.gifts[event.gift]);
    default:
      return null;
  }
}

/**
 * @param {XochimilcoEvent[]} events
 * @param {XochimilcoGame} game
 * @returns {HTMLElement | null}
 */
export function outcome(events, game) {
  const event = events.findLast((event) => narrate(event, game));
  if (!event) return null;
  const isBad = (event.type === "fought" && !event.won) || (event.type === "answered" && !event.correct);
  const dice = event.type === "fought" ? event.dice.map((value) => die(value, true)) : [];
  return h("p", { class: isBad ? "row outcome" : "row outcome good" }, ...dice, h("span", {}, narrate(event, game)));
}

/**
 * @param {XochimilcoEvent} event
 * @returns {Sound[]}
 */
export function soundsOf(event) {
  if (event.type === "fought") return ["dice", event.won ? "blow" : "bad"];
  if (event.type === "answered") return [event.correct ? "good" : "bad"];
  return event.type === "gift_accepted" ? ["good"] : [];
}
