// The devices that are logged in, and tokens for programs.

/** @import { NewToken, Token } from "tablero-api" */

import { sendOnce } from "../net/api.js";
import { nullIfMissing } from "../net/refusal.js";
import { date } from "../text.js";
import { Dialog, confirmThen } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { form, input, select } from "../ui/forms.js";
import { PagedList, listRow } from "../ui/list.js";
import { fold, textToCopy, titledPanel } from "../ui/widgets.js";
import { words } from "./words.js";

/** @returns {Promise<HTMLElement>} */
export async function tokensPanel() {
  /** @type {PagedList<Token>} */
  const list = new PagedList({
    path: "/me/tokens",
    pageSize: 10,
    rows: (tokens) => tokens.map((token) => row(token, list.refresh)),
    whenEmpty: "",
  });
  await list.refresh();
  return titledPanel(words.tokens, list.element, fold(words.tokenForProgram, tokenForm(list.refresh)));
}

/**
 * @param {Token} token
 * @param {() => unknown} onRevoked
 * @returns {HTMLElement}
 */
function row({ id, label, scope, current, created_at: createdAt, last_used_at: usedAt }, onRevoked) {
  const title = label ?? (current ? words.thisDevice : scope === "full" ? words.aDevice : words.aProgram);
  const details = [words.scopes[scope], words.since(date(createdAt)), usedAt && words.lastUsed(date(usedAt))];
  const revoke = () => sendOnce("DELETE", `/me/tokens/${id}`).catch(nullIfMissing).then(onRevoked);
  const ask = () =>
    confirmThen({ question: words.revokeQuestion(title), costs: [words.costOfRevoking], yes: words.revoke }, revoke);
  // Logging out is the way to end this device's, since it warns a player who has no password.
  return listRow({ title, details }, !current && button(words.revoke, ask, { class: "quiet", name: `revoke-${id}` }));
}

/**
 * @param {() => unknown} onMade
 * @returns {HTMLElement}
 */
function tokenForm(onMade) {
  const { play, read } = words.scopes;
  return form(
    async (values) => {
      /** @type {NewToken} */
      const { token } = await sendOnce("POST", "/me/tokens", Object.fromEntries(values));
      const box = textToCopy(words.token, token, words.copyToken);
      new Dialog().show(words.tokenForProgram, h("p", { class: "warning" }, words.shownOnce), box);
      onMade();
    },
    input(words.tokenLabel, { name: "label", required: true, autocomplete: "off" }),
    select(words.tokenScope, "scope", { play, read }, "play"),
    h("button", { class: "second" }, words.makeToken),
  );
}
