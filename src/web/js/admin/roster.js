// The open invitations as slips to print, cut out and hand over.

/** @import { Invite, ServerInfo } from "tablero-api" */

import { get } from "../net/api.js";
import { date, language } from "../text.js";
import { button, h } from "../ui/dom.js";
import { linkTo } from "../ui/widgets.js";
import { addressOfInvite, openInvites } from "./invites.js";
import { words } from "./words.js";

/** @returns {Promise<HTMLElement>} */
export async function rosterPart() {
  /** @type {[Invite[], ServerInfo]} */
  const [invites, { sign_ups: signUps }] = await Promise.all([openInvites(), get("/server")]);
  invites.sort((one, other) => (one.name ?? "").localeCompare(other.name ?? "", language));
  if (invites.length === 0) return h("p", { class: "panel" }, words.noneOpen);
  return h(
    "section",
    { class: "panel" },
    button(words.print, () => print(), { class: "primary" }),
    h("ul", { class: "slips" }, ...invites.map((invite) => slip(invite, signUps === "invite"))),
  );
}

/**
 * @param {Invite} invite
 * @param {boolean} isCodeAskedFor Only then does the welcome page have a box for it.
 * @returns {HTMLElement}
 */
function slip(invite, isCodeAskedFor) {
  const byCode = [h("p", {}, words.openAndType(linkTo("."))), h("p", { class: "code" }, invite.code)];
  return h(
    "li",
    {},
    h("h2", {}, h("bdi", {}, invite.name ?? words.anyName)),
    ...(isCodeAskedFor ? byCode : [h("p", {}, words.openLink), h("code", {}, linkTo(addressOfInvite(invite)))]),
    h("p", { class: "faint" }, words.until(date(invite.expires_at))),
  );
}
