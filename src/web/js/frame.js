// What is around every screen: the masthead, the footer and the tab's title.

import { anyModeHas } from "./modes/catalog.js";
import { session } from "./session.js";
import { language, switchLanguage, t } from "./text.js";
import { button, h, refill, required } from "./ui/dom.js";

/** @type {string[]} */
let dueGames = [];

/**
 * @param {string[]} addresses Of the games in which a clock runs for the player, the most urgent first.
 * @returns {void}
 */
export function showDueGames(addresses) {
  dueGames = addresses;
  showFrame();
}

/** @returns {void} */
export function showFrame() {
  const player = session();
  const urgent = dueGames.find((address) => address !== location.hash);
  refill(required("#masthead"), [
    h("a", { class: "brand", href: "#/" }, "Tablero"),
    urgent && h("a", { class: "tag urgent", href: urgent }, t.yourTurn),
    h("a", { href: "#/boards" }, t.leaderboards),
    player && h("a", { class: "me", href: "#/account" }, h("bdi", {}, player.name)),
    button(language === "en" ? "ES" : "EN", switchLanguage, {
      class: "quiet",
      name: "language",
      "aria-label": t.otherLanguage,
    }),
  ]);
  refill(required("#footer"), [
    player && h("a", { href: "#/games" }, t.savedGames),
    player && anyModeHas("challenges") && h("a", { href: "#/challenges" }, t.challenges),
    player && anyModeHas("tournaments") && h("a", { href: "#/tournaments" }, t.tournaments),
    anyModeHas("ratings") && h("a", { href: "#/ratings" }, t.ratings),
    player?.admin && h("a", { href: "#/admin" }, t.admin),
    h("a", { href: "docs/" }, t.apiDocs),
  ]);
  const screen = document.querySelector("#screen h1")?.textContent;
  document.title = [dueGames.length > 0 && `● ${t.yourTurn}`, screen, "Tablero"].filter(Boolean).join(" · ");
}
