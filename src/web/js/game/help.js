// A mode's rules, at hand during a game.

/** @import { Mode } from "../modes/mode.js" */

import { markdown } from "../general/markdown.js";
import { guarded } from "../modes/faults.js";
import { t } from "../text.js";
import { Dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";

/**
 * @param {Mode} mode Its `loadScreen` has finished.
 * @returns {HTMLElement}
 */
export function helpButton(mode) {
  const fromGuide = () => h("div", { class: "stack prose" }, ...markdown(mode.guide.how_to_play));
  const open = () => new Dialog().show(t.howToPlay, guarded(mode.name, () => ownHelp(mode)) ?? fromGuide());
  return button("?", open, { class: "quiet round", name: "help", "aria-label": t.howToPlay, title: t.howToPlay });
}

/**
 * @param {Mode} mode
 * @returns {HTMLElement | undefined}
 */
function ownHelp({ words }) {
  const topics = words.own.help?.flatMap(([topic, text]) => [h("dt", {}, topic), h("dd", {}, text)]);
  return topics && h("dl", { class: "help" }, ...topics);
}
