// The first screen of someone who is not logged in.

import { entrance } from "../account/entrance.js";
import { MODES } from "../modes.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";

/** @returns {HTMLElement} */
export function welcomeScreen() {
  const covers = h("div", { class: "covers" }, ...Object.values(MODES).map((mode) => mode.cover()));
  return h("div", { class: "stack" }, h("h1", { class: "lead" }, t.tagline), covers, entrance());
}
