// Guerra de Soldados in the browser.

/** @import { SoldadosEvent, SoldadosGame } from "tablero-api" */
/** @import { ModeClient } from "../types.js" */

import { t } from "../text.js";
import { cover, place, sprite } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { toWhole, wholeNumber } from "../ui/forms.js";
import { verdict } from "./cards.js";
import { ground } from "./field.js";
import { mount } from "./screen.js";

const words = t.soldados;
const USUAL_SIDE = 12;

/** @type {ModeClient<SoldadosGame>} */
export const soldados = {
  cover: drawCover,
  setupFields: ({ isForChallenge }) => [
    h("div", { class: "row even" }, side(words.rows, "rows"), side(words.columns, "cols")),
    !isForChallenge && h("p", { class: "faint" }, words.rankedSize),
  ],
  readSetup: (form) => ({ rows: toWhole(form.get("rows")), cols: toWhole(form.get("cols")) }),
  describe: ({ rows, cols }) => words.fieldOf(rows ?? USUAL_SIDE, cols ?? USUAL_SIDE),
  setupLeavesDice: false,
  mount,
  quickActions: [],
  headlines: ["fought"],
  narrate,
  epilogue: ({ view }, events) => events.map((event) => view && event.type === "fought" && verdict(view, event)),
};

/** @type {(label: string, name: string) => HTMLElement} */
const side = (label, name) => wholeNumber(label, { name, least: 8, most: 30, value: USUAL_SIDE });

/** @returns {SVGElement} */
function drawCover() {
  const cells = [
    [1, 1],
    [1, 4],
    [2, 3],
    [2, 6],
    [3, 2],
    [0, 5],
  ];
  const troops = cells.map(([row, col], n) => place(sprite("soldados", n % 2 ? "red" : "blue"), { row, col }));
  return cover("0 0 320 160", ...ground(["T..B...T", "......LL", "C.......", "T...T.B."]), ...troops);
}

/**
 * @param {SoldadosEvent} event
 * @param {SoldadosGame} game
 * @returns {string | null}
 */
function narrate(event, { view }) {
  /** @type {(id: number) => string} */
  const name = (id) => view?.soldiers[id].name ?? "";
  if (event.type === "conflict") return words.met(name(event.blue), name(event.red));
  if (event.type === "fought") return words.defeated(name(event.winner), name(event.loser));
  return event.type === "fled" ? words.fled(name(event.blue), name(event.red)) : null;
}
