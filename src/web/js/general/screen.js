// The screen of a mode that has none of its own: the server's drawing, and a control for each legal action.

/** @import { Parts, Screen } from "../modes/contract.js" */
/** @import { Mode } from "../modes/mode.js" */
/** @import { Game } from "../types.js" */

import { isQuit } from "../game/quitting.js";
import { t } from "../text.js";
import { h, refill } from "../ui/dom.js";
import { actionControls } from "./actions.js";
import { outline } from "./plain-text.js";

/**
 * @param {Mode} mode
 * @param {Parts} parts
 * @returns {Screen<Game>}
 */
export function generalScreen(mode, { moves, turn, news, log }) {
  const drawing = h("pre", { dir: "ltr", tabindex: 0, role: "group", "aria-label": t.board });
  const [actions, seats] = [h("div", { class: "actions" }), h("section", { class: "panel" })];
  return {
    element: h(
      "div",
      { class: "table general" },
      h("div", { class: "stack" }, h("div", { class: "panel drawing" }, drawing), news),
      h("div", { class: "stack" }, h("section", { class: "panel orders" }, turn, actions), seats, log),
    ),
    show(game) {
      draw(drawing, game.drawing ?? outline(game.view));
      // The heading has the button for quitting, for as long as the player's result is open.
      const offered = game.legal_actions.filter((action) => game.your_result || !isQuit(game, action));
      const controls = moves ? actionControls(mode, game.seats, offered, (action) => moves.act(action)) : [];
      refill(actions, controls, "select, input, button");
      seats.hidden = game.seats.length === 1;
      refill(seats, [seatList(mode, game)]);
    },
  };
}

/**
 * @param {HTMLElement} drawing
 * @param {string[]} lines
 * @returns {void}
 */
function draw(drawing, lines) {
  drawing.textContent = lines.join("\n");
  // The style sheet sizes the text to fit.
  drawing.style.setProperty("--columns", String(lines.reduce((most, line) => Math.max(most, line.length), 1)));
  drawing.style.setProperty("--lines", String(lines.length || 1));
}

/**
 * @param {Mode} mode
 * @param {Game} game
 * @returns {HTMLElement}
 */
function seatList(mode, { seats }) {
  const items = seats.map((holder) => {
    const { out_by: outBy, missed_turns: missed } = holder;
    const state = outBy ? t.outBy[outBy] : missed > 0 && t.missed(missed);
    return h("li", {}, h("bdi", {}, mode.seatName(holder)), h("span", { class: "faint" }, state));
  });
  return h("ul", { class: "seats" }, ...items);
}
