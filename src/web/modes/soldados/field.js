// The battlefield, and the march across it.

/** @import { Position, SoldadosView } from "tablero-api" */
/** @import { Stage } from "../../js/ui/stage.js" */

import { CELL, place } from "../../js/ui/art.js";
import { svg } from "../../js/ui/dom.js";
import { sprite, words } from "./resources.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };
const SLOWEST_STEP = 260;
const QUICKEST_STEP = 45;
const USUAL_MARCH = 2500;

/**
 * @param {string[]} rows
 * @returns {SVGElement[]}
 */
function ground(rows) {
  return rows.flatMap((letters, row) =>
    [...letters].map((letter, col) => {
      const grass = svg("rect", {
        width: CELL + 0.4,
        height: CELL + 0.4,
        fill: (row + col) % 2 ? "#a9bd74" : "#b3c67f",
      });
      return place(svg("g", {}, grass, letter !== "." && sprite(letter)), { row, col });
    }),
  );
}

export class Field {
  #alarm = svg("rect", { class: "alarm", width: CELL, height: CELL, rx: 6 });
  /** @type {SVGElement[]} */
  #pieces = [];
  /** @type {(Position | null)[]} */
  #positions = [];
  #stage;
  #onPick;

  /**
   * @param {Stage} stage
   * @param {(id: number) => void} onPick
   */
  constructor(stage, onPick) {
    this.#stage = stage;
    stage.picture.setAttribute("aria-label", words.field);
    this.#onPick = onPick;
  }

  /**
   * @param {SoldadosView} view
   * @returns {void}
   */
  show({ field, soldiers, conflict }) {
    if (this.#pieces.length === 0) {
      this.#pieces = soldiers.map(({ id, name, squad }) => {
        const number = svg("text", { class: "badge", x: 20, y: 33 }, String(id));
        return svg(
          "g",
          { class: "piece soldier", click: () => this.#onPick(id) },
          svg("title", {}, name),
          sprite(squad),
          number,
        );
      });
      this.#stage.setSize(field.length, field[0].length);
      this.#stage.picture.append(...ground(field), this.#alarm, ...this.#pieces);
      this.#stage.lookAt(soldiers.find(({ position }) => position)?.position ?? null);
    }
    this.#alarm.style.display = conflict ? "" : "none";
    if (conflict) {
      place(this.#alarm, conflict);
      this.#stage.lookAt(conflict);
    }
    this.#positions = soldiers.map(({ position }) => position);
    this.#placePieces();
  }

  /**
   * @param {string[][]} marches For each march, the soldiers' paths.
   * @returns {Promise<void>}
   */
  march(marches) {
    const rounds = marches.flatMap((paths) => {
      const length = Math.max(...paths.map((path) => path.length));
      return Array.from({ length }, (_, round) => paths.map((path) => STEPS[path[round]] ?? [0, 0]));
    });
    const pace = Math.max(QUICKEST_STEP, Math.min(SLOWEST_STEP, USUAL_MARCH / rounds.length));
    this.#stage.picture.style.setProperty("--pace", `${pace}ms`);
    return this.#stage.playback.run(rounds, (steps) => {
      this.#positions = this.#positions.map(
        (cell, id) => cell && { row: cell.row + steps[id][0], col: cell.col + steps[id][1] },
      );
      this.#placePieces();
      return pace;
    });
  }

  /** Two soldiers in one cell stand side by side. */
  #placePieces() {
    this.#positions.forEach((cell, id) => {
      this.#pieces[id].style.display = cell ? "" : "none";
      if (!cell) return;
      const isShared = this.#positions.some(
        (other) => other !== cell && other?.row === cell.row && other.col === cell.col,
      );
      place(this.#pieces[id], { row: cell.row, col: cell.col + (isShared ? (id % 2) / 2 - 0.25 : 0) });
    });
  }
}
