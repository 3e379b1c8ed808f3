// Shows the screen that the address names, and follows the games of whoever is logged in.

import { showFrame } from "./frame.js";
import { orReload } from "./loading.js";
import { applyModeStyles } from "./modes/styles.js";
import { onReopen } from "./navigation.js";
import { peek } from "./net/api.js";
import { Refusal } from "./net/refusal.js";
import { currentPlace, returnTo } from "./place.js";
import { screenAt } from "./routes.js";
import { noteAccount, onSessionChange, session } from "./session.js";
import { language, t } from "./text.js";
import { button, closeDialogs, h, linkButton, required } from "./ui/dom.js";
import { complain, detailOf, notify, whileSlow } from "./ui/messages.js";
import { settle } from "./ui/presses.js";

let [leaving, loggingOut] = [new AbortController(), new AbortController()];
/** @type {string | null | undefined} Undefined until the first screen is shown. */
let token;

/**
 * @param {string} [notice]
 * @returns {Promise<void>}
 */
async function show(notice = "") {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const screen = required("#screen");
  const place = currentPlace();
  closeDialogs();
  notify(notice);
  // The screen that is being left must not take a press meant for the next.
  screen.inert ||= place.isNewScreen;
  screen.ariaBusy = "true";
  const content = await whileSlow(t.loading, screenAt(location.hash, signal)).catch(failure);
  if (signal.aborted) return;
  closeDialogs();
  // A double click must not go on to press something on the next screen, or on one that is built again.
  if (place.isNewScreen || content.matches(".game")) settle();
  [screen.inert, screen.ariaBusy] = [false, null];
  screen.replaceChildren(content);
  applyModeStyles();
  showFrame();
  returnTo(place, screen);
}

/**
 * @param {unknown} error
 * @returns {HTMLElement}
 */
function failure(error) {
  const ways = h(
    "div",
    { class: "row even" },
    button(t.retry, () => show(), { class: "primary" }),
    error instanceof Refusal && error.code === "suspended"
      ? button(t.logOut, () => logOut().catch(complain))
      : linkButton(t.home, "#/"),
  );
  return h("section", { class: "panel narrow" }, h("h1", {}, t.cannotOpen), h("p", {}, detailOf(error)), ways);
}

/** @type {() => Promise<void>} */
const logOut = async () => (await orReload(import("./account/leaving.js"), leaving.signal)).logOut();

/** @returns {void} */
function followSession() {
  const current = session();
  if (token === (current?.token ?? null)) return showFrame();
  token = current?.token ?? null;
  loggingOut.abort();
  loggingOut = new AbortController();
  if (current) {
    const { signal } = loggingOut;
    orReload(import("./turns.js"), signal).then(({ followTurns }) => followTurns(current, signal), complain);
    peek("/me").then(noteAccount, () => {});
  }
  showFrame();
  void show();
}

document.documentElement.lang = language;
addEventListener("hashchange", () => show());
onReopen(show);
onSessionChange(followSession);
followSession();
