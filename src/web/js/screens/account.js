// An account, and all that can be changed about it.

/** @import { Account } from "tablero-api" */

import { blocksPanel } from "../account/blocks.js";
import { dataPanel } from "../account/data.js";
import { askToErase, askToLogOut } from "../account/leaving.js";
import { passwordForm, riskOfNoPassword } from "../account/password.js";
import { readAccount } from "../account/reading.js";
import { tokensPanel } from "../account/tokens.js";
import { webhookPanel } from "../account/webhook.js";
import { reopen } from "../navigation.js";
import { sendOnce } from "../net/api.js";
import { notificationChoice } from "../notifications.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { oneAtATime } from "../ui/widgets.js";

/** @returns {Promise<HTMLElement>} */
export async function accountScreen() {
  const account = await readAccount();
  // A device that holds a lesser token may not even read these.
  const [tokens, webhook, blocks] =
    account.scope === "full" ? await Promise.all([tokensPanel(), webhookPanel(), blocksPanel()]) : [];
  return h(
    "div",
    { class: "stack account" },
    h("h1", {}, t.account),
    h(
      "div",
      { class: "columns top" },
      h("div", { class: "stack" }, profile(account), dataPanel(account), tokens),
      h("div", { class: "stack" }, webhook, blocks),
    ),
  );
}

/**
 * @param {Account} account
 * @returns {HTMLElement}
 */
function profile(account) {
  const rename = form(
    async (values) => {
      await sendOnce("PATCH", "/me", { name: values.get("name") });
      reopen(t.nameSaved);
    },
    h(
      "div",
      { class: "inline" },
      input(t.yourName, { name: "name", id: "name", required: true, value: account.name, autocomplete: "off" }),
      h("button", {}, t.rename),
    ),
  );
  return h(
    "section",
    { class: "panel" },
    account.name_locked ? h("p", {}, t.lockedName(account.name)) : rename,
    h("h2", {}, t.password),
    account.has_password ? h("p", {}, t.hasPassword) : h("p", { class: "warning" }, riskOfNoPassword()),
    passwordForm(account, reopen),
    notificationChoice(),
    h("a", { href: `#/players/${account.id}` }, t.yourPage),
    account.admin && h("a", { href: "#/admin" }, t.admin),
    h(
      "div",
      { class: "row even" },
      button(t.logOut, oneAtATime(askToLogOut)),
      button(t.erase, oneAtATime(askToErase), { class: "quiet" }),
    ),
  );
}
