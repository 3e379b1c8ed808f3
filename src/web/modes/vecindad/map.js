// The fogged map, and what moves on it.

/** @import { Direction, Position, VecindadEvent, VecindadHighlight, VecindadView } from "tablero-api" */
/** @import { Stage } from "../../js/ui/stage.js" */

import { CELL, place } from "../../js/ui/art.js";
import { svg } from "../../js/ui/dom.js";
import { showMoments } from "./moments.js";
import { banner, hero } from "./pieces.js";
import { SHEET, sprite, words } from "./resources.js";

const SIZE = 20;
/** By the fog's code: clear, glimpsed, hidden. */
const FOG_OPACITY = [0, 0.4, 0.9];
const TURNS = { north: 0, east: 90, south: 180, west: 270 };
const STEP_TIME = 200;
const FLASH_TIME = 600;

const CELLS = Array.from({ length: SIZE * SIZE }, (_, n) => ({ row: Math.floor(n / SIZE), col: n % SIZE }));

export class GameMap {
  #tiles = CELLS.map((cell) => place(svg("use", { href: "" }), cell));
  #fog = CELLS.map((cell, n) => place(sprite(`fog-${((n * n) % 23) % 4}`), cell));
  #plaza = svg("g", { class: "plaza" });
  #signpost = svg("g", { class: "signpost" });
  #banners = svg("g");
  #heroes = [0, 1, 2, 3].map(hero);
  #armies = this.#heroes.map((piece) => piece.appendChild(svg("text", { class: "army", x: 39, y: 12 })));
  #highlights = svg("g");
  #effects = svg("g");
  #stage;
  #onMove;

  /**
   * @param {Stage} stage
   * @param {(direction: Direction) => void} onMove
   */
  constructor(stage, onMove) {
    this.#stage = stage;
    this.#onMove = onMove;
    stage.setSize(SIZE, SIZE);
    stage.addRulers();
    stage.picture.append(
      svg("g", { class: "tiles" }, ...this.#tiles),
      svg("g", { class: "fog" }, ...this.#fog),
      svg("rect", { class: "edge", width: SIZE * CELL, height: SIZE * CELL }),
      this.#plaza,
      this.#banners,
      ...this.#heroes,
      this.#highlights,
      this.#signpost,
      this.#effects,
    );
  }

  /**
   * @param {VecindadView} view
   * @param {number} you
   * @returns {void}
   */
  show(view, you) {
    const { terrain, subtype, fog } = view.board;
    CELLS.forEach(({ row, col }, n) => {
      const href = terrain[row][col] === "0" ? "" : `${SHEET}#tile-${terrain[row][col]}-${subtype[row][col]}`;
      if (this.#tiles[n].getAttribute("href") !== href) this.#tiles[n].setAttribute("href", href);
      this.#fog[n].setAttribute("opacity", String(FOG_OPACITY[Number(fog[row][col])]));
    });
    if (view.plaza && !this.#plaza.hasChildNodes()) this.#plaza.append(place(sprite("plaza"), view.plaza[0]));
    this.#signpost.replaceChildren(view.plaza && view.hero ? signpost(view.hero, view.plaza[0]) : "");
    const empires = [{ ...view, seat: you }, ...view.rivals];
    this.#banners.replaceChildren(...empires.flatMap(({ seat, city }) => (city ? [place(banner(seat), city)] : [])));
    this.#heroes.forEach((_, seat) => {
      const empire = empires.find((other) => other.seat === seat);
      this.#putHero(seat, empire?.hero ?? null);
      this.#armies[seat].textContent = String(empire?.soldiers ?? "");
    });
    this.#highlights.replaceChildren(...view.highlights.map((highlight) => this.#highlight(highlight)));
    this.#stage.picture.setAttribute("aria-label", words.map(view.hero));
    this.#stage.lookAt(view.hero);
  }

  /**
   * Plays out the rivals' moves that the player could see, and starts the moments that follow them.
   * @param {VecindadEvent[]} events
   * @param {VecindadView} before
   * @param {number} you
   * @returns {Promise<void>}
   */
  async animate(events, before, you) {
    await this.#stage.playback.run(events, (event) => {
      if (event.type !== "moved") return 0;
      this.#putHero(event.seat, event);
      return event.seat === you ? 0 : STEP_TIME;
    });
    showMoments(this.#effects, events, before, you);
  }

  /**
   * @param {Position} cell
   * @returns {void}
   */
  flash(cell) {
    const flash = this.#effects.appendChild(place(svg("rect", { class: "flash", width: CELL, height: CELL }), cell));
    setTimeout(() => flash.remove(), FLASH_TIME);
  }

  /**
   * @param {number} seat
   * @param {Position | null} cell Null where it is out of sight.
   * @returns {void}
   */
  #putHero(seat, cell) {
    if (cell) place(this.#heroes[seat], cell);
    this.#heroes[seat].style.display = cell ? "" : "none";
  }

  /**
   * @param {VecindadHighlight} highlight
   * @returns {SVGElement}
   */
  #highlight({ direction, kind, ...cell }) {
    const mark = sprite(`mark-${kind}`, {
      transform: kind === "open" && `rotate(${TURNS[direction]} 20 20)`,
    });
    const square = svg("rect", { x: 1, y: 1, width: CELL - 2, height: CELL - 2, rx: 5 });
    return place(svg("g", { class: `highlight ${kind}`, click: () => this.#onMove(direction) }, square, mark), cell);
  }
}

/**
 * Close up, the plaza is out of sight from either city.
 * @param {Position} hero
 * @param {Position} corner The first of the plaza's four cells.
 * @returns {SVGElement | string} A crown and an arrow on the way to it, until it is near.
 */
function signpost(hero, corner) {
  const [down, across] = [corner.row + 0.5 - hero.row, corner.col + 0.5 - hero.col];
  const distance = Math.hypot(down, across);
  if (distance < 3) return "";
  const turn = `rotate(${(Math.atan2(down, across) * 180) / Math.PI} 20 20)`;
  const sign = svg(
    "g",
    {},
    svg("path", { d: "M30 10l12 10-12 10a14 14 0 1 1 0-20z", transform: turn }),
    sprite("icon-crown", { transform: "translate(10 10) scale(.5)" }),
  );
  return place(sign, { row: hero.row + (1.7 * down) / distance, col: hero.col + (1.7 * across) / distance });
}
