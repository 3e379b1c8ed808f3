// The modes, the player's saved games and the lobby.

/** @import { Account } from "tablero-api" */
/** @import { Mode } from "../types.js" */

import { passwordReminder } from "../account/password.js";
import { openTables } from "../game/lobby.js";
import { savedGames } from "../game/saved.js";
import { MODES, MODE_NAMES } from "../modes.js";
import { peek } from "../net/api.js";
import { noteName, session } from "../session.js";
import { isStorageBlocked } from "../storage.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function homeScreen(signal) {
  /** @type {[Account | null, HTMLElement]} */
  const [account, games] = await Promise.all([peek("/me").catch(() => null), savedGames(signal)]);
  if (account) noteName(account);
  const hasMuchToLose = isStorageBlocked() || games.querySelector("li");
  return h(
    "div",
    { class: "stack home" },
    h("h1", { class: "lead" }, t.hello(session()?.name ?? "")),
    h("div", { class: "columns" }, ...MODE_NAMES.map(modeCard)),
    h("div", { class: "columns top lists" }, titled(t.savedGames, games), titled(t.lobby, openTables(signal))),
    account && !account.has_password && hasMuchToLose && passwordReminder(account),
  );
}

/** @type {(title: string, content: HTMLElement) => HTMLElement} */
const titled = (title, content) => h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), content);

/**
 * @param {Mode} mode
 * @returns {HTMLElement}
 */
function modeCard(mode) {
  const { title, blurb } = t[mode];
  const start = h(
    "a",
    { class: "button primary", href: `#/new/${mode}`, "aria-label": `${t.newGame}: ${title}` },
    t.newGame,
  );
  return h("section", { class: "panel mode-card" }, MODES[mode].cover(), h("h2", {}, title), h("p", {}, blurb), start);
}
