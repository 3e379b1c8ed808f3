// Choosing a name, or logging in.

import { sendOnce } from "../api.js";
import { MODES } from "../modes.js";
import { setSession } from "../session.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";

/** @returns {HTMLElement} */
export function welcomeScreen() {
  const enter = form(
    async (values, pressed) => {
      const body = { name: values.get("name"), password: values.get("password") || null };
      setSession(await sendOnce("POST", pressed === "log-in" ? "/tokens" : "/players", body));
    },
    input(t.yourName, { name: "name", required: true, autocomplete: "username" }),
    input(t.password, { name: "password", type: "password", autocomplete: "current-password" }),
    h("p", { class: "faint" }, t.passwordIsOptional),
    h(
      "div",
      { class: "row even" },
      h("button", { class: "primary" }, t.signUp),
      h("button", { name: "log-in" }, t.logIn),
    ),
  );
  const covers = h("div", { class: "covers" }, ...Object.values(MODES).map((mode) => mode.cover()));
  return h(
    "div",
    { class: "stack narrow" },
    h("h1", { class: "lead" }, t.tagline),
    covers,
    h("section", { class: "panel" }, enter),
  );
}
