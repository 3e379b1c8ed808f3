// Logging out, and erasing an account.

import { reopen } from "../navigation.js";
import { sendOnce } from "../net/api.js";
import { setSession } from "../session.js";
import { t } from "../text.js";
import { confirmThen, Dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { currentPassword, passwordForm } from "./password.js";
import { readAccount } from "./reading.js";

/** @type {() => Promise<void>} */
export const logOut = () => leave("/tokens/current");

/** @returns {Promise<void>} */
export async function askToLogOut() {
  const account = await readAccount();
  if (account.has_password) {
    confirmThen({ question: t.logOutQuestion, costs: [t.comeBackAs(account.name)], yes: t.logOut }, logOut);
  } else {
    const costs = [h("p", { class: "warning" }, t.logOutLosesAll), passwordForm(account, reopen)];
    confirmThen({ question: t.logOutQuestion, costs, yes: t.logOutAnyway }, logOut);
  }
}

/** @returns {Promise<void>} */
export async function askToErase() {
  const account = await readAccount();
  const dialog = new Dialog();
  const erasure = form(
    (values) => leave("/me", Object.fromEntries(values)),
    account.has_password && currentPassword(),
    h(
      "div",
      { class: "row even" },
      button(t.cancel, () => dialog.close(), { autofocus: true }),
      h("button", { class: "primary" }, t.erase),
    ),
  );
  dialog.show(t.eraseQuestion, h("p", {}, t.costOfErasing), erasure);
}

/**
 * @param {string} path What to delete.
 * @param {object} [body]
 * @returns {Promise<void>}
 */
async function leave(path, body) {
  await sendOnce("DELETE", path, body);
  history.replaceState(null, "", "#/");
  setSession(null);
}
