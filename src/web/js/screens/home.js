// The player's saved games, the modes, duels, open tables and the daily game.

/** @import { Account } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */
/** @import { Child } from "../types.js" */

import { passwordReminder } from "../account/password.js";
import { dailyGames } from "../challenges/daily.js";
import { duelButtons } from "../game/duel.js";
import { openTables } from "../game/lobby.js";
import { allModes, anyModeHas, loadWords, modesWith } from "../modes/catalog.js";
import { peek } from "../net/api.js";
import { savedGames } from "../saves/list.js";
import { noteAccount, session } from "../session.js";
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
    loadWords().then(() => savedGames({ pageSize: 4, whenEmpty: t.noSavedGames }, signal)),
  ]);
  if (account) noteAccount(account);
  const hasMuchToLose = games.querySelector("li") !== null || isStorageBlocked();
  const withPeople = [
    panelByMode(t.duels, modesWith("queue"), duelOffer),
    panelByMode(t.lobby, modesWith("lobby"), (mode) => [openTables(mode, signal)]),
  ].filter(Boolean);
  const saves = titledPanel(t.savedGames, games, h("a", { href: "#/games" }, t.allSaves));
  return h(
    "div",
    { class: "home" },
    h("h1", { class: "lead" }, t.hello(session()?.name ?? "")),
    h("div", { class: "columns" }, ...allModes().map(modeCard)),
    h("div", { class: withPeople.length > 0 ? "half saves" : "saves" }, saves),
    withPeople.length > 0 && h("div", { class: "half stack" }, ...withPeople),
    account && !account.has_password && hasMuchToLose && passwordReminder(account),
    anyModeHas("daily") &&
      titledPanel(
        t.dailyGame,
        h("p", {}, `${t.aboutDaily} `, h("a", { href: "#/challenges" }, t.makeChallenge)),
        dailyGames(signal),
      ),
  );
}

/**
 * @param {string} title
 * @param {Mode[]} modes
 * @param {(mode: Mode) => Child[]} contents
 * @returns {HTMLElement | null} Null without any mode. With several, each has its title over its part.
 */
function panelByMode(title, modes, contents) {
  if (modes.length <= 1) return modes.length === 1 ? titledPanel(title, ...contents(modes[0])) : null;
  const parts = modes.map((mode) =>
    h(
      "div",
      { class: "stack", role: "group", "aria-label": mode.words.title },
      h("h3", {}, mode.words.title),
      ...contents(mode),
    ),
  );
  return titledPanel(title, ...parts);
}

/** @type {(mode: Mode) => Child[]} */
const duelOffer = (mode) => [
  h(
    "p",
    {},
    `${mode.words.aboutDuels} `,
    mode.abilities.ratings && h("a", { href: `#/ratings?mode=${mode.name}` }, t.ratings),
    mode.abilities.tournaments && " · ",
    mode.abilities.tournaments && h("a", { href: "#/tournaments" }, t.tournaments),
  ),
  duelButtons(mode),
];

/**
 * @param {Mode} mode
 * @returns {HTMLElement}
 */
function modeCard(mode) {
  const { title, description } = mode.words;
  const start = h(
    "a",
    { class: "button primary", href: `#/new/${mode.name}`, "aria-label": `${t.newGame}: ${title}` },
    t.newGame,
  );
  return h("section", { class: "panel mode-card" }, mode.picture(), h("h2", {}, title), h("p", {}, description), start);
}
