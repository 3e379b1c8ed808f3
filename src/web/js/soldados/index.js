// Guerra de Soldados in the browser.

/** @import { SoldadosEvent, SoldadosGame, SoldadosView } from "tablero-api" */
/** @import { Child, Controls, ModeClient, Screen } from "../types.js" */

import { number, t } from "../text.js";
import { button, h, refill } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { cover, figures, place, sprite } from "../ui/widgets.js";
import { aftermath, card, conflict, roster } from "./cards.js";
import { Field, ground } from "./field.js";

const words = t.soldados;

/** @type {ModeClient<SoldadosGame>} */
export const soldados = {
  cover: drawCover,
  setupFields: () => [
    h("div", { class: "row even" }, side(words.rows, "rows"), side(words.columns, "cols")),
    h("p", { class: "faint" }, words.rankedSize),
  ],
  readSetup: (form) => ({ rows: Number(form.get("rows")), cols: Number(form.get("cols")) }),
  mount,
  narrate,
};

/** @type {(label: string, name: string) => HTMLElement} */
const side = (label, name) => input(label, { name, type: "number", min: 8, max: 30, value: 12, required: true });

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
 * @param {Controls<SoldadosGame>} controls
 * @returns {Screen<SoldadosGame>}
 */
function mount({ act, log }) {
  /** @type {SoldadosView | null} */
  let view = null;
  const [orders, squads, content] = [
    h("section", { class: "panel" }),
    h("section", { class: "panel" }),
    h("div", { class: "stack" }),
  ];
  const popup = h("dialog", { cancel: close }, content);
  const field = new Field(showCard);

  /** @type {(title: string, children: Child[]) => void} */
  function open(title, children) {
    popup.ariaLabel = title;
    refill(content, [
      h("div", { class: "row apart" }, h("h2", {}, title), button(t.close, close, { class: "quiet", name: "close" })),
      ...children,
    ]);
    if (!popup.open && popup.isConnected) popup.showModal();
    content.querySelector(/** @type {"button"} */ (".primary"))?.focus();
  }

  /** Moves the focus at once: the `close` event comes a frame later, and a key pressed by then would be lost. */
  function close() {
    if (!popup.open) return;
    popup.close();
    if (!squads.contains(document.activeElement)) orders.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {number} id */
  function showCard(id) {
    if (view) open(words.card, [card(view.soldiers[id])]);
  }

  function showConflict() {
    if (view?.conflict) open(words.conflict, conflict(view, view.conflict, act));
  }

  /** @param {number} [rounds] */
  function advance(rounds) {
    close();
    return act({ type: "advance", rounds });
  }

  const marchOn = () => advance();

  return {
    element: h("div", { class: "table" }, field.element, h("div", { class: "stack" }, orders, squads, log), popup),
    animate: (events) => field.march(events.flatMap((event) => (event.type === "marched" ? [event.paths] : []))),
    show(game, events) {
      view = game.view;
      if (!view) return;
      field.show(view);
      const march = [
        button(words.advance, marchOn, { class: "primary", name: "advance" }),
        button(words.oneRound, () => advance(1), { name: "step" }),
      ];
      const buttons = view.conflict ? [button(words.settle, showConflict, { class: "primary" })] : march;
      refill(orders, [
        ...summary(view, Boolean(game.result)),
        !game.result && h("div", { class: "row even" }, ...buttons),
      ]);
      refill(squads, [roster(view, showCard)]);
      const last = events.at(-1);
      // A reloaded screen is put on the page just after this call.
      if (!popup.isConnected) setTimeout(showConflict);
      else if (view.conflict) showConflict();
      else if (last?.type === "fought" && !game.result) open(words.conflict, aftermath(view, last, marchOn));
      else close();
    },
  };
}

/**
 * @param {SoldadosView} view
 * @param {boolean} isOver
 * @returns {Child[]}
 */
function summary({ round, soldiers, summary: { blue, red, fights, flees, top_soldier: top } }, isOver) {
  return [
    h(
      "div",
      { class: "row apart" },
      h("h2", {}, isOver ? words.summary : words.battle),
      h("span", { class: "tag" }, t.round(round)),
    ),
    figures([
      [words.squads.blue, `${blue.alive}/10`],
      [words.squads.red, `${red.alive}/10`],
      [words.fights, number(fights)],
      [t.metrics.flees, number(flees)],
    ]),
    top !== null && h("p", {}, words.top(soldiers[top].name, soldiers[top].conflicts_won)),
  ];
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
