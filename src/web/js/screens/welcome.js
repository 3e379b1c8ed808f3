// The first screen of someone who is not logged in.

import { entrance } from "../account/entrance.js";
import { allModes, loadModes } from "../modes/catalog.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";

/** @returns {Promise<HTMLElement>} */
export async function welcomeScreen() {
  const [wayIn] = await Promise.all([entrance(), loadModes()]);
  const pictured = allModes().filter(({ cover }) => cover);
  const covers = pictured.length > 0 && h("div", { class: "covers" }, ...pictured.map((mode) => mode.picture()));
  return h("div", { class: "stack" }, h("h1", { class: "lead" }, t.tagline), covers, wayIn);
}
