// Setting a password, which is all that keeps an account once its browser forgets it.

/** @import { Account } from "tablero-api" */

import { sendOnce } from "../net/api.js";
import { isStorageBlocked } from "../storage.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { form, passwordInput } from "../ui/forms.js";
import { notify } from "../ui/messages.js";

/**
 * @param {Account} account
 * @param {() => unknown} onSet
 * @returns {HTMLElement}
 */
export function passwordForm({ name, has_password: hasPassword, needs_current_password: needsCurrent }, onSet) {
  return form(
    async (values) => {
      await sendOnce("PATCH", "/me", Object.fromEntries(values));
      onSet();
      notify(t.passwordSaved);
    },
    // It tells a password manager whose password this is.
    h("input", { autocomplete: "username", value: name, hidden: true }),
    needsCurrent && currentPassword(),
    passwordInput(t.newPassword, { name: "password", required: true, autocomplete: "new-password" }),
    h("button", { class: "second" }, hasPassword ? t.changePassword : t.setPassword),
  );
}

/** @type {() => HTMLElement} */
export const currentPassword = () =>
  passwordInput(t.currentPassword, { name: "current_password", required: true, autocomplete: "current-password" });

/** @type {() => string} */
export const riskOfNoPassword = () => (isStorageBlocked() ? t.noPasswordNorStorage : t.noPassword);

/**
 * @param {Account} account
 * @returns {HTMLElement}
 */
export function passwordReminder(account) {
  const reminder = h(
    "section",
    { class: "panel warning reminder", "aria-label": t.password },
    h("p", {}, riskOfNoPassword()),
  );
  reminder.append(passwordForm(account, () => reminder.remove()));
  return reminder;
}
