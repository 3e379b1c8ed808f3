// Logging in by the link that an admin gives to a player who is locked out.

/** @import { Account } from "tablero-api" */

import { words } from "../account/words.js";
import { reopen } from "../navigation.js";
import { get } from "../net/api.js";
import { reword } from "../net/refusal.js";
import { session, setSession } from "../session.js";
import { button, h } from "../ui/dom.js";

/**
 * It asks first, or any link could swap the account that this browser plays with.
 * @param {string} token
 * @returns {Promise<HTMLElement>}
 */
export async function recoverScreen(token) {
  /** @type {Account} */
  const { id, name, program } = await get("/me", token).catch(reword({ unauthorized: words.deadLink }));
  const current = session();
  const enter = () => {
    // The token must not stay in the tab's history.
    history.replaceState(null, "", "#/account");
    setSession({ id, name, program, token });
    if (current?.token === token) reopen();
  };
  return h(
    "section",
    { class: "panel narrow" },
    h("h1", {}, words.welcomeBack),
    current && current.id !== id && h("p", { class: "warning" }, words.replacesSession(current.name)),
    button(words.continueAs(name), enter, { class: "primary" }),
    h("p", {}, words.thenSetPassword),
  );
}
