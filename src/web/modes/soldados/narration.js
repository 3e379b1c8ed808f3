// The events of Guerra de Soldados, in words.

/** @import { SoldadosEvent, SoldadosGame } from "tablero-api" */
/** @import { Child, Sound } from "../../js/modes/contract.js" */

import { h } from "../../js/ui/dom.js";
import { verdict } from "./cards.js";
import { words } from "./resources.js";
import { summary } from "./summary.js";

/** @type {SoldadosEvent["type"][]} */
export const headlines = ["fought"];

/**
 * @param {SoldadosEvent} event
 * @param {SoldadosGame} game
 * @returns {string | null}
 */
export function narrate(event, { view }) {
  /** @type {(id: number) => string} */
  const name = (id) => view?.soldiers[id].name ?? "";
  if (event.type === "conflict") return words.met(name(event.blue), name(event.red));
  if (event.type === "fought") return words.defeated(name(event.winner), name(event.loser));
  return event.type === "fled" ? words.fled(name(event.blue), name(event.red)) : null;
}

/** @type {(game: SoldadosGame, events: SoldadosEvent[]) => Child[]} */
export function epilogue(game, events) {
  const { view } = game;
  if (!view) return [];
  return [
    ...events.map((event) => event.type === "fought" && verdict(view, event)),
    h("div", { class: "stack narrow" }, ...summary(view, game)),
  ];
}

/** @type {(event: SoldadosEvent) => Sound[]} */
export const soundsOf = ({ type }) => (type === "fought" ? ["dice", "blow"] : []);
