// A battle, a conquest and a crown, each shown for a moment over the map.

/** @import { Position, VecindadEvent, VecindadEventBattle, VecindadView } from "tablero-api" */

import { place } from "../../js/ui/art.js";
import { svg } from "../../js/ui/dom.js";
import { showBriefly } from "../../js/ui/moments.js";
import { banner, hero } from "./pieces.js";
import { sprite } from "./resources.js";

/** A hundred watched rounds can hold dozens. */
const MOST_SHOWN = 3;
const BETWEEN_MOMENTS = 600;

/** @type {(kind: string, ...parts: SVGElement[]) => SVGElement} */
const moment = (kind, ...parts) => svg("g", { class: `moment ${kind}` }, ...parts);

/** @type {(cell: Position, ...parts: SVGElement[]) => SVGElement} */
const at = (cell, ...parts) => place(svg("g", {}, ...parts), cell);

/**
 * @param {SVGElement} layer
 * @param {VecindadEvent[]} events
 * @param {VecindadView} before
 * @param {number} you
 * @returns {void}
 */
export function showMoments(layer, events, before, you) {
  const moments = events.flatMap((event) => momentOf(event, before, you) ?? []).slice(-MOST_SHOWN);
  moments.forEach((shown, n) => showBriefly(layer, shown, n * BETWEEN_MOMENTS));
}

/**
 * @param {VecindadEvent} event
 * @param {VecindadView} before
 * @param {number} you
 * @returns {SVGElement | null | undefined} Nothing for what happened in the fog.
 */
function momentOf(event, before, you) {
  if (event.type === "battle") return battle(event);
  if (event.type === "crown_gained") {
    const [corner] = before.plaza ?? [];
    return corner && at({ row: corner.row + 0.5, col: corner.col + 0.5 }, moment("rises", sprite("icon-crown")));
  }
  if (event.type !== "city_destroyed") return null;
  const city = (event.seat === you ? before : before.rivals.find(({ seat }) => seat === event.seat))?.city;
  const conqueror = event.by === null ? [] : [moment("rises", banner(event.by))];
  return city && at(city, moment("bursts", sprite("burst")), moment("falls", banner(event.seat)), ...conqueror);
}

/**
 * @param {VecindadEventBattle} event
 * @returns {SVGElement}
 */
function battle(event) {
  const armies = svg("text", { x: 20, y: 26 }, `${event.attacker_soldiers}:${event.defender_soldiers}`);
  const losers = [event.attacker, event.defender].filter((seat) => seat !== event.winner);
  const falling = losers.map((seat) => moment(seat === event.attacker ? "falls backwards" : "falls", hero(seat)));
  return at(event, moment("bursts clash", sprite("burst"), armies), ...falling);
}
