// Signing up and logging in. They are two forms, so that neither Enter nor a password manager can mix them up.

import { newKey, play, sendOnce } from "../net/api.js";
import { reword } from "../net/refusal.js";
import { lapsedName, setSession } from "../session.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";

/** @returns {HTMLElement} */
export function entrance() {
  const lapsed = lapsedName();
  const panels = [panel("sign-up", t.newHere, signUpForm()), logInPanel(t.beenHere)];
  return h(
    "div",
    { class: "stack entrance" },
    lapsed && h("p", { class: "warning", role: "status" }, t.loggedOutElsewhere(lapsed)),
    h("div", { class: "columns top" }, ...(lapsed ? panels.reverse() : panels)),
  );
}

/** @type {(title: string) => HTMLElement} It stands alone where a new account would be of no use. */
export const logInPanel = (title) => panel("log-in", title, logInForm(lapsedName()));

/** @type {(id: string, title: string, content: HTMLElement) => HTMLElement} */
const panel = (id, title, content) =>
  h("section", { class: "panel", id, "aria-label": title }, h("h2", {}, title), content);

/** @returns {HTMLElement} */
function signUpForm() {
  // One key for the form, so that sending it again by hand is a retry too.
  const key = newKey();
  return form(
    async (values) => {
      const body = { name: values.get("name"), password: values.get("password") || null };
      setSession(await play("/players", body, key).catch(reword({ name_taken: t.takenSoLogIn })));
    },
    input(t.chooseName, { name: "name", required: true, autocomplete: "username" }),
    input(t.optionalPassword, { name: "password", type: "password", autocomplete: "new-password" }),
    h("button", { class: "primary" }, t.signUp),
  );
}

/**
 * @param {string} name
 * @returns {HTMLElement}
 */
function logInForm(name) {
  return form(
    async (values) => {
      const body = { name: values.get("name"), password: values.get("password") };
      setSession(await sendOnce("POST", "/tokens", body).catch(reword({ unauthorized: t.wrongLogIn })));
    },
    input(t.yourName, { name: "name", required: true, value: name, autocomplete: "username" }),
    input(t.password, { name: "password", type: "password", required: true, autocomplete: "current-password" }),
    h("button", { class: "second" }, t.logIn),
  );
}
