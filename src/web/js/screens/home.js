// The modes, the player's saved games and the lobby.

/** @import { GameSummary, Mode } from "../types.js" */

import { get } from "../api.js";
import { MODES, MODE_NAMES, isMode } from "../modes.js";
import { session } from "../session.js";
import { date, t } from "../text.js";
import { h } from "../ui/dom.js";
import { moreButton, seatName } from "../ui/widgets.js";

/** @returns {Promise<HTMLElement>} */
export async function homeScreen() {
  const lists = await Promise.all([
    gameList(t.savedGames, t.noSavedGames, "/games", savedGame),
    gameList(t.lobby, t.emptyLobby, "/vecindad/lobby", openGame),
  ]);
  return h(
    "div",
    { class: "stack home" },
    h("h1", { class: "lead" }, t.hello(session()?.name ?? "")),
    h("div", { class: "columns" }, ...MODE_NAMES.map(modeCard)),
    h("div", { class: "columns top" }, ...lists),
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

/**
 * @param {string} title
 * @param {string} whenEmpty
 * @param {string} path
 * @param {(game: GameSummary) => HTMLElement} item
 * @returns {Promise<HTMLElement>}
 */
async function gameList(title, whenEmpty, path, item) {
  const list = h("ul", { class: "games" });
  const more = moreButton(() => load());
  let cursor = "";
  const load = async () => {
    /** @type {{ items: GameSummary[], next: string | null }} */
    const page = await get(`${path}?limit=6&cursor=${cursor}`);
    list.append(...page.items.filter((game) => isMode(game.mode)).map(item));
    cursor = page.next ?? "";
    more.hidden = !cursor;
  };
  await load();
  const body = list.hasChildNodes() ? list : h("p", { class: "faint" }, whenEmpty);
  return h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), body, more);
}

/**
 * @param {GameSummary} game
 * @returns {HTMLElement}
 */
function savedGame(game) {
  const rivals = game.seats.filter(({ seat }) => seat !== game.you).map(seatName);
  const isMyTurn = game.to_act === game.you;
  const standing = game.your_result && !isMyTurn ? t.outcomes[game.your_result.outcome] : t.statuses[game.status];
  const tag = h("span", { class: isMyTurn ? "tag urgent" : "tag" }, isMyTurn ? t.yourTurn : standing);
  return entry(`#/${game.mode}/${game.id}`, t[game.mode].title, [date(game.updated_at), ...rivals].join(" · "), tag);
}

/**
 * @param {GameSummary} game
 * @returns {HTMLElement}
 */
function openGame(game) {
  const taken = game.seats.filter(({ player, bot }) => player || bot).length;
  const title = t.gameOf(seatName(game.seats[0]));
  return entry(
    `#/join/${game.id}`,
    title,
    t.seatsTaken(taken, game.seats.length),
    h("span", { class: "tag urgent" }, t.join),
  );
}

/** @type {(href: string, title: string, details: string, tag: HTMLElement) => HTMLElement} */
const entry = (href, title, details, tag) =>
  h(
    "li",
    {},
    h("a", { href }, h("span", {}, h("strong", {}, h("bdi", {}, title)), h("span", { class: "faint" }, details)), tag),
  );
