// All of a player's saves, and bringing one in from a file.

import { addressOf } from "../game/source.js";
import { loadWords, modeTitles } from "../modes/catalog.js";
import { change, goWhenReady } from "../navigation.js";
import { importFile } from "../saves/copies.js";
import { savedGames } from "../saves/list.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { filters, searchForm, select } from "../ui/forms.js";
import { detailOf } from "../ui/messages.js";

/**
 * @param {URLSearchParams} choices
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function savesScreen(choices, signal) {
  const [mode, shown, search] = ["mode", "show", "q"].map((name) => choices.get(name) ?? "");
  /** @type {Record<string, string>} */
  const kind = shown === "your_turn" ? { your_turn: "true" } : { status: shown };
  const whenEmpty = mode || shown || search ? t.noGameFits : t.noSavedGames;
  await loadWords();
  const list = await savedGames(
    { filters: { mode, ...kind }, search, canSelect: true, pageSize: 20, whenEmpty },
    signal,
  );
  return h(
    "div",
    { class: "stack middling" },
    h("h1", {}, t.savedGames),
    filters(
      change,
      select(t.game, "mode", { "": t.everyGame, ...modeTitles() }, mode),
      select(t.show, "show", { "": t.everyGame, ...t.kindsOfSave }, shown),
      importer(),
    ),
    h(
      "section",
      { class: "panel" },
      searchForm(t.searchSaves, search, (q) => change({ q })),
      list,
    ),
  );
}

/** @returns {HTMLElement} */
function importer() {
  const fault = h("p", { class: "fault", role: "alert" });
  /** @param {Event} event */
  async function bringIn(event) {
    event.stopPropagation();
    const [file] = picker.files ?? [];
    fault.textContent = "";
    try {
      if (file) await goWhenReady(importFile(file).then(addressOf));
    } catch (error) {
      fault.textContent = detailOf(error);
    }
    // The same file may be chosen again, once it is mended.
    picker.value = "";
  }
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true, change: bringIn });
  return h(
    "div",
    { class: "importer" },
    button(t.importFile, () => picker.click()),
    picker,
    fault,
  );
}
