// The invitations that wait for the player's answer, over whichever screen is open.

/** @import { Notice, OwnInvitation, OwnInvitations } from "tablero-api" */

import { invitationAddressOf, joinGame } from "../game/source.js";
import { isHosted, loadModes, loadWords, modeOf } from "../modes/catalog.js";
import { goWhenReady } from "../navigation.js";
import { peek, sendOnce } from "../net/api.js";
import { onNews } from "../net/news.js";
import { nullIfMissing } from "../net/refusal.js";
import { showNotification } from "../notifications.js";
import { coalesced } from "../tasks.js";
import { duration, t } from "../text.js";
import { button, h, refill, required } from "../ui/dom.js";
import { settle } from "../ui/presses.js";
import { oneAtATime, prompt } from "../ui/widgets.js";
import { markedName } from "./names.js";

/** The others follow as these are answered. */
const MOST_SHOWN = 2;

/** @type {(isLeading: () => boolean, signal: AbortSignal) => void} */
export const followInvitations = (isLeading, signal) => void new Invitations(isLeading, signal);

class Invitations {
  #element = h("aside", { id: "invitations", "aria-label": t.invitations, "aria-live": "polite" });
  /** @type {OwnInvitation[] | null} */
  #pending = null;
  /** @type {Set<string>} Put off until the player opens another screen. */
  #postponed = new Set();
  #shown = "";
  #isLeading;

  /**
   * @param {() => boolean} isLeading Whether this is the one tab that should make a notification.
   * @param {AbortSignal} signal Aborted when the session ends.
   */
  constructor(isLeading, signal) {
    this.#isLeading = isLeading;
    required("main").before(this.#element);
    signal.addEventListener("abort", () => this.#element.remove());
    onNews(signal, (notice) => this.#concerns(notice) && this.#look());
    const showAgain = () => {
      this.#postponed.clear();
      this.#draw();
    };
    addEventListener("hashchange", showAgain, { signal });
  }

  /**
   * @param {Notice | null} notice
   * @returns {boolean}
   */
  #concerns(notice) {
    return !notice || Boolean(notice.invitation || this.#pending?.some(({ id }) => id === notice.id));
  }

  #look = coalesced(async () => {
    const [before, latest] = [this.#pending, await pendingInvitations().catch(() => null)];
    if (!latest) return;
    this.#pending = latest;
    this.#draw();
    const fresh = before && latest.find(({ id }) => !before.some((old) => old.id === id));
    if (fresh && this.#isLeading() && !document.hasFocus()) {
      await showNotification(sentence(fresh), invitationAddressOf(fresh)).catch(() => {});
    }
  });

  /** @returns {void} */
  #draw() {
    const waiting = (this.#pending ?? []).filter(({ id }) => !this.#postponed.has(id) && !location.hash.includes(id));
    const shown = waiting.slice(0, MOST_SHOWN);
    const ids = shown.map(({ id }) => id).join();
    if (ids === this.#shown) return;
    this.#shown = ids;
    refill(
      this.#element,
      shown.map((invitation) => this.#row(invitation)),
    );
    // The screen under it has moved.
    settle();
  }

  /**
   * @param {OwnInvitation} invitation
   * @returns {HTMLElement}
   */
  #row(invitation) {
    const { id, rated, turn_seconds: seconds } = invitation;
    const accept = oneAtATime(() => goWhenReady(joinGame(invitation)));
    const decline = oneAtATime(() => sendOnce("DELETE", `/invitations/${id}`).catch(nullIfMissing).then(this.#look));
    const postpone = () => {
      this.#postponed.add(id);
      this.#draw();
    };
    const terms = [t.perTurn(duration(seconds)), rated && t.rated].filter(Boolean).join(" · ");
    return prompt(
      h("span", {}, h("a", { href: invitationAddressOf(invitation) }, sentence(invitation)), ` (${terms})`),
      button(t.accept, accept, { class: "primary", name: `accept-${id}` }),
      button(t.decline, decline, { name: `decline-${id}` }),
      button("×", postpone, { class: "quiet round", name: `later-${id}`, "aria-label": t.notNow, title: t.notNow }),
    );
  }
}

/** @returns {Promise<OwnInvitation[]>} */
export async function pendingInvitations() {
  /** @type {[OwnInvitations, void]} */
  const [{ items }] = await Promise.all([peek("/invitations?limit=100"), loadModes()]);
  const invitations = items.filter(isHosted);
  await loadWords(invitations.map(modeOf));
  return invitations;
}

/** @type {(invitation: OwnInvitation) => string} */
const sentence = (invitation) =>
  (invitation.kind === "rematch" ? t.invitedToRematch : t.invitedBy)(
    markedName(invitation.host),
    modeOf(invitation).words.title,
  );
