// The player's saved games, the modes, duels, open tables and the daily game.

/** @import { Account } from "tablero-api" */
/** @import { Mode } from "../types.js" */

import { passwordReminder } from "../account/password.js";
import { dailyGames } from "../challenges/daily.js";
import { duelButtons } from "../game/duel.js";
import { openTables } from "../game/lobby.js";
import { MODES, MODE_NAMES } from "../modes.js";
import { peek } from "../net/api.js";
import { savedGames } from "../saves/list.js";
import { noteName, session } from "../session.js";
import { isStorageBlocked } from "../storage.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { titledPanel } from "../ui/widgets.js";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function homeScreen(signal) {
  /** @type {[Account | null, HTMLElement]} */
  const [account, games] = await Promise.all([
    peek("/me").catch(() => null),
    savedGames({ pageSize: 4, whenEmpty: t.noSavedGames }, signal),
  ]);
  if (account) noteName(account);
  const hasMuchToLose = games.querySelector("li") !== null || isStorageBlocked();
  const duels = titledPanel(
    t.duels,
    h("p", {}, `${t.aboutDuels} `, h("a", { href: "#/ratings" }, t.ratings)),
    duelButtons(),
  );
  return h(
    "div",
    { class: "home" },
    h("h1", { class: "lead" }, t.hello(session()?.name ?? "")),
    h("div", { class: "columns" }, ...MODE_NAMES.map(modeCard)),
    h("div", { class: "half saves" }, titledPanel(t.savedGames, games, h("a", { href: "#/games" }, t.allSaves))),
    h("div", { class: "half stack" }, duels, titledPanel(t.lobby, openTables(signal))),
    account && !account.has_password && hasMuchToLose && passwordReminder(account),
    titledPanel(
      t.dailyGame,
      h("p", {}, `${t.aboutDaily} `, h("a", { href: "#/challenges" }, t.makeChallenge)),
      dailyGames(),
    ),
  );
}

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
