// A seat's hero and the banner of its city.

import { svg } from "../../js/ui/dom.js";
import { sprite } from "./resources.js";

/** @type {(seat: number) => SVGElement} */
export const hero = (seat) =>
  svg(
    "g",
    { class: `piece seat-${seat}` },
    sprite("hero"),
    svg("text", { class: "badge", x: 20, y: 34 }, String(seat + 1)),
  );

/** @type {(seat: number) => SVGElement} */
export const banner = (seat) =>
  svg(
    "g",
    { class: `seat-${seat}` },
    sprite("banner"),
    svg("text", { class: "badge", x: 9.5, y: 11.5 }, String(seat + 1)),
  );
