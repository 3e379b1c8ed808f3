// Nim's screen: a row of stones for each heap. Pressing a stone takes it and those to its right.

/** @import { Context, Controls, Game, GameEvent, Screen } from "tablero-mode" */

/**
 * @param {Controls} controls
 * @returns {Screen}
 */
export function mount({ moves, turn, news, log, words }) {
  const heaps = create("div", "heaps");
  const element = create("div", "nim", create("section", "panel", turn, heaps), news, log ?? "");

  /** @type {(game: Game, heap: number, stones: number) => HTMLElement} */
  function stone(game, heap, stones) {
    const button = create("button", "stone");
    button.ariaLabel = words.take(stones, heap + 1);
    button.disabled = !moves || !game.your_turn;
    button.addEventListener("click", () => moves?.act({ type: "take", heap, stones }));
    return button;
  }

  return {
    element,
    show(game) {
      const hadFocus = heaps.contains(document.activeElement);
      /** @type {number[]} */
      const sizes = game.view.heaps;
      const rows = sizes.map((size, heap) =>
        create("div", "heap", ...Array.from({ length: size }, (_, place) => stone(game, heap, size - place))),
      );
      heaps.replaceChildren(...rows);
      if (hadFocus) heaps.querySelector("button")?.focus();
    },
  };
}

/** @type {(event: GameEvent, game: Game, context: Context) => string} */
export const narrate = ({ seat, heap, stones }, game, { words, seatName }) =>
  words.took(seatName(game, seat), stones, heap + 1);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function create(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}
