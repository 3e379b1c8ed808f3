// A mode's rules, at hand during a game.

/** @import { Mode } from "../types.js" */

import { t } from "../text.js";
import { Dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";

/**
 * @param {Mode} mode
 * @returns {HTMLElement}
 */
export function helpButton(mode) {
  const topics = () => t[mode].help.flatMap(([topic, text]) => [h("dt", {}, topic), h("dd", {}, text)]);
  const open = () => new Dialog().show(t.howToPlay, h("dl", { class: "help" }, ...topics()));
  return button("?", open, { class: "quiet round", name: "help", "aria-label": t.howToPlay, title: t.howToPlay });
}
