// Changing, leaving or erasing an account.

/** @import { Account } from "tablero-api" */

import { passwordForm, riskOfNoPassword } from "../account/password.js";
import { reopen } from "../navigation.js";
import { get, sendOnce } from "../net/api.js";
import { notificationChoice } from "../notifications.js";
import { noteName, setSession } from "../session.js";
import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";

/** @returns {Promise<HTMLElement>} */
export async function accountScreen() {
  /** @type {Account} */
  const account = await get("/me");
  noteName(account);
  const rename = form(
    async (values) => {
      if (values.get("name") !== account.name) await sendOnce("PATCH", "/me", { name: values.get("name") });
      reopen(t.nameSaved);
    },
    h(
      "div",
      { class: "inline" },
      input(t.yourName, { name: "name", id: "name", required: true, value: account.name, autocomplete: "off" }),
      h("button", {}, t.rename),
    ),
  );
  const erase = () =>
    confirmThen({ question: t.eraseQuestion, costs: [t.costOfErasing], yes: t.erase }, () => leave("/me"));
  return h(
    "section",
    { class: "panel narrow" },
    h("h1", {}, t.account),
    rename,
    h("h2", {}, t.password),
    account.has_password ? h("p", {}, t.hasPassword) : h("p", { class: "warning" }, riskOfNoPassword()),
    passwordForm(account, reopen),
    notificationChoice(),
    h("a", { href: `#/players/${account.id}` }, t.yourPage),
    h(
      "div",
      { class: "row even" },
      button(t.logOut, () => askToLogOut(account)),
      button(t.erase, erase, { class: "quiet" }),
    ),
  );
}

/**
 * @param {Account} account
 * @returns {void}
 */
function askToLogOut(account) {
  const logOut = () => leave("/tokens/current");
  if (account.has_password) {
    confirmThen({ question: t.logOutQuestion, costs: [t.comeBackAs(account.name)], yes: t.logOut }, logOut);
  } else {
    const costs = [h("p", { class: "warning" }, t.logOutLosesAll), passwordForm(account, reopen)];
    confirmThen({ question: t.logOutQuestion, costs, yes: t.logOutAnyway }, logOut);
  }
}

/**
 * @param {string} path What to delete.
 * @returns {Promise<void>}
 */
async function leave(path) {
  await sendOnce("DELETE", path);
  history.replaceState(null, "", "#/");
  setSession(null);
}
