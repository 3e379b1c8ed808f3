// Changing, leaving or erasing an account.

/** @import { Player } from "tablero-api" */

import { sendOnce } from "../api.js";
import { session, setSession } from "../session.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { complain, notify } from "../ui/notice.js";
import { confirmThen } from "../ui/widgets.js";

/** @returns {HTMLElement} */
export function accountScreen() {
  const change = form(
    async (values) => {
      /** @type {Player} */
      const player = await sendOnce("PATCH", "/me", {
        name: values.get("name"),
        password: values.get("password") || null,
      });
      setSession({ ...player, token: session()?.token ?? "" });
      notify(t.saved);
    },
    input(t.yourName, { name: "name", required: true, value: session()?.name, autocomplete: "username" }),
    input(t.newPassword, { name: "password", type: "password", autocomplete: "new-password" }),
    h("button", { class: "primary" }, t.save),
  );
  const logOut = button(t.logOut, () => confirmThen(t.logOutQuestion, t.logOut, () => leave("/tokens/current")));
  const erase = button(t.erase, () => confirmThen(t.eraseQuestion, t.erase, () => leave("/me")), { class: "quiet" });
  return h(
    "section",
    { class: "panel narrow" },
    h("h1", {}, t.account),
    change,
    h("div", { class: "row even" }, logOut, erase),
  );
}

/**
 * @param {string} path What to delete.
 * @returns {Promise<void>}
 */
async function leave(path) {
  await sendOnce("DELETE", path).then(() => {
    history.replaceState(null, "", "#/");
    setSession(null);
  }, complain);
}
