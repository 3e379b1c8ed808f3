// Signing up and logging in. They are two forms, so that neither Enter nor a password manager can mix them up.

/** @import { ServerInfo } from "tablero-api" */

import { takeEarlyAnswer } from "../early.js";
import { get, newKey, play, sendOnce } from "../net/api.js";
import { reword } from "../net/refusal.js";
import { lapsedName, setSession } from "../session.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { form, input, passwordInput } from "../ui/forms.js";

/** @typedef {{code: string, name: string | null}} Invite As its link gives it. */

/**
 * @param {Invite} [invite]
 * @returns {Promise<HTMLElement>}
 */
export async function entrance(invite) {
  /** @type {ServerInfo} */
  const { sign_ups: signUps } = (await takeEarlyAnswer("/server")) ?? (await get("/server"));
  const lapsed = !invite && lapsedName();
  const closedNotice = /** @type {string} */ (t.refusals.sign_ups_closed);
  const wayIn = signUps === "closed" ? h("p", {}, closedNotice) : signUpForm(signUps === "invite", invite);
  const panels = [panel("sign-up", t.newHere, wayIn), logInPanel(t.beenHere)];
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

/**
 * @param {boolean} needsInvite
 * @param {Invite} [invite]
 * @returns {HTMLElement}
 */
function signUpForm(needsInvite, invite) {
  // One key for the form, so that sending it again by hand is a retry too.
  const key = newKey();
  const asksForCode = needsInvite && !invite;
  return form(
    async (values) => {
      const body = Object.fromEntries([...values].filter(([, value]) => value));
      const signedUp = await play("/players", body, key).catch(reword({ name_taken: t.takenSoLogIn }));
      if (invite) history.replaceState(null, "", "#/");
      setSession(signedUp);
    },
    invite && h("input", { type: "hidden", name: "invite", value: invite.code }),
    asksForCode && input(t.inviteCode, { name: "invite", required: true, autocomplete: "off", spellcheck: "false" }),
    input(invite?.name ? t.yourName : asksForCode ? t.chooseNameUnlessGiven : t.chooseName, {
      name: "name",
      value: invite?.name,
      readonly: Boolean(invite?.name),
      required: !asksForCode,
      autocomplete: "username",
    }),
    passwordInput(t.optionalPassword, { name: "password", autocomplete: "new-password" }),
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
    passwordInput(t.password, { name: "password", required: true, autocomplete: "current-password" }),
    h("button", { class: "second" }, t.logIn),
  );
}
