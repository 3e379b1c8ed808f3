// Vecindad in the browser.

/** @import { VecindadGame } from "tablero-api" */
/** @import { ModeClient } from "../types.js" */

import { cover, place, sprite } from "../ui/art.js";
import { hero, tile } from "./map.js";
import { HEADLINES, epilogue, narrate } from "./narration.js";
import { mount } from "./screen.js";
import { describe, readSetup, setupFields } from "./setup.js";

/** @type {ModeClient<VecindadGame>} */
export const vecindad = {
  cover: drawCover,
  setupFields,
  readSetup,
  describe,
  setupLeavesDice: false,
  mount,
  quickActions: ["roll", "move", "buy"],
  headlines: HEADLINES,
  narrate,
  epilogue,
};

/** @returns {SVGElement} */
function drawCover() {
  const rows = [
    "13 12 11 13 21 23 31 33",
    "11 14 11 12 21 22 34 31",
    "12 11 11 21 21 31 32 31",
    "13 11 22 21 23 31 33 33",
  ];
  const tiles = rows.flatMap((codes, row) =>
    codes.split(" ").map(([terrain, subtype], col) => place(tile(terrain, subtype), { row, col })),
  );
  const fog = rows.map((_, row) => place(sprite("vecindad", `fog-${row}`, { opacity: 0.9 }), { row, col: 7 }));
  return cover("0 0 320 160", ...tiles, ...fog, place(hero(0), { row: 2, col: 2 }), place(hero(1), { row: 1, col: 4 }));
}
