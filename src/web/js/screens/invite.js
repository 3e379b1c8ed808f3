// Signing up by the link of an admin's invitation.

import { entrance } from "../account/entrance.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { h, linkButton } from "../ui/dom.js";

/**
 * @param {string} code
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function inviteScreen(code, choices) {
  const [title, player] = [h("h1", { class: "lead" }, t.youAreInvited), session()];
  if (!player) return h("div", { class: "stack" }, title, await entrance({ code, name: choices.get("name") }));
  return h(
    "section",
    { class: "panel narrow" },
    title,
    h("p", {}, t.alreadyLoggedIn(player.name)),
    h("div", { class: "row even" }, linkButton(t.home, "#/", "primary"), linkButton(t.account, "#/account")),
  );
}
