// Choosing players by their names.

/** @import { Player, Players } from "tablero-api" */

import { get } from "../net/api.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";

const LOOKUPS_AT_ONCE = 6;

/**
 * @param {string} name
 * @returns {Promise<Player>}
 */
async function playerNamed(name) {
  /** @type {Players} */
  const { items } = await get(`/players?${new URLSearchParams({ name })}`);
  if (items.length === 0) throw new Error(t.noSuchName(name));
  return items[0];
}

/**
 * @param {string[]} names
 * @returns {Promise<string[]>} Each once.
 */
export async function idsOf(names) {
  /** @type {Player[]} */
  const players = [];
  for (let first = 0; first < names.length; first += LOOKUPS_AT_ONCE) {
    players.push(...(await Promise.all(names.slice(first, first + LOOKUPS_AT_ONCE).map(playerNamed))));
  }
  return [...new Set(players.map(({ id }) => id))];
}

/**
 * @param {FormDataEntryValue | null} typed A name on each line, perhaps pasted from a spreadsheet.
 * @param {number} most
 * @returns {string[]}
 */
export function namesIn(typed, most) {
  const lines = String(typed ?? "").split(/\r\n?|\n/);
  const names = [...new Set(lines.map((line) => line.trim()).filter(Boolean))];
  const withColumns = names.find((name) => name.includes("\t"));
  if (withColumns) throw new Error(t.severalColumns(withColumns.replaceAll("\t", " | ")));
  if (names.length > most) throw new Error(t.tooManyNames(most));
  return names;
}

/** @type {(label: string, name: string, names?: string[]) => HTMLElement} For `namesIn`. */
export const namesInput = (label, name, names = []) =>
  h("label", {}, label, h("textarea", { name, rows: 4, spellcheck: "false" }, names.join("\n")));

/** @type {(id: string, label: string, verb: string, use: (player: Player) => unknown) => HTMLFormElement} */
export const playerForm = (id, label, verb, use) =>
  form(
    async (values) => use(await playerNamed(String(values.get("name")).trim())),
    h(
      "div",
      { class: "inline" },
      input(label, { name: "name", id, required: true, pattern: ".*\\S.*", autocomplete: "off" }),
      h("button", {}, verb),
    ),
  );
