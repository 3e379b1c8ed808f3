// Shows the screen that the address names. The address is all the state that a reload needs.

import { isMode } from "./modes.js";
import { accountScreen } from "./screens/account.js";
import { boardsScreen } from "./screens/boards.js";
import { gameScreen } from "./screens/game.js";
import { homeScreen } from "./screens/home.js";
import { invitationScreen } from "./screens/invitation.js";
import { setupScreen } from "./screens/setup.js";
import { welcomeScreen } from "./screens/welcome.js";
import { onSessionChange, session } from "./session.js";
import { language, switchLanguage, t } from "./text.js";
import { button, h, required } from "./ui/dom.js";
import { detailOf, notify } from "./ui/notice.js";

let leaving = new AbortController();

/**
 * @param {AbortSignal} signal Aborted when the player leaves the screen.
 * @returns {Node | Promise<Node>}
 */
function route(signal) {
  const [path, query] = location.hash.slice(2).split("?");
  const [first, second] = path.split("/").map(encodeURIComponent);
  if (first === "boards") return boardsScreen(new URLSearchParams(query));
  if (!session()) return welcomeScreen();
  if (first === "account") return accountScreen();
  if (first === "new" && isMode(second)) return setupScreen(second);
  if (first === "join" && second) return invitationScreen(second);
  if (isMode(first) && second) return gameScreen(first, second, signal);
  return homeScreen();
}

/** @returns {Promise<void>} */
async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  notify("");
  showMasthead();
  /** @type {Node} */
  let content;
  try {
    content = await route(signal);
  } catch (error) {
    const ways = h(
      "div",
      { class: "row even" },
      button(t.retry, show, { class: "primary" }),
      h("a", { class: "button", href: "#/" }, t.home),
    );
    content = h("section", { class: "panel narrow" }, h("h1", {}, t.cannotOpen), h("p", {}, detailOf(error)), ways);
  }
  if (signal.aborted) return;
  const screen = required("#screen");
  const focused = document.activeElement?.id;
  screen.replaceChildren(content);
  document.title = `${screen.querySelector("h1")?.textContent} · Tablero`;
  scrollTo(0, 0);
  ((focused && document.getElementById(focused)) || screen).focus({ preventScroll: true });
}

/** @returns {void} */
function showMasthead() {
  const player = session();
  required("#masthead").replaceChildren(
    h("a", { class: "brand", href: "#/" }, "Tablero"),
    h("a", { href: "#/boards" }, t.leaderboards),
    player ? h("a", { class: "me", href: "#/account" }, player.name) : "",
    button(language === "en" ? "ES" : "EN", switchLanguage, { class: "quiet", "aria-label": t.otherLanguage }),
  );
}

document.documentElement.lang = language;
addEventListener("hashchange", show);
onSessionChange(show);
await show();
