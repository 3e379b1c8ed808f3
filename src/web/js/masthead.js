// The top of every screen.

import { session } from "./session.js";
import { language, switchLanguage, t } from "./text.js";
import { button, h, refill, required } from "./ui/dom.js";

/** @returns {void} */
export function showMasthead() {
  const player = session();
  refill(required("#masthead"), [
    h("a", { class: "brand", href: "#/" }, "Tablero"),
    h("a", { href: "#/boards" }, t.leaderboards),
    player && h("a", { class: "me", href: "#/account" }, h("bdi", {}, player.name)),
    button(language === "en" ? "ES" : "EN", switchLanguage, { class: "quiet", "aria-label": t.otherLanguage }),
  ]);
}
