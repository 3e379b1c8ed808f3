// The first screen of someone who is not logged in.

import { entrance } from "../account/entrance.js";
import { allModes, loadModes, loadWords } from "../modes/catalog.js";
import { language, t } from "../text.js";
import { h } from "../ui/dom.js";

/** @returns {Promise<HTMLElement>} */
export async function welcomeScreen() {
  const [wayIn] = await Promise.all([entrance(), loadModes()]);
  // The server's own titles are in English, so that first visit loads no more.
  if (language !== "en") await loadWords();
  const games = allModes().map((mode) =>
    h("li", {}, mode.picture(), h("h2", {}, mode.words.title), h("p", {}, mode.words.description)),
  );
  return h(
    "div",
    { class: "stack" },
    h("h1", { class: "lead" }, t.tagline),
    h("ul", { class: "covers" }, ...games),
    wayIn,
  );
}
