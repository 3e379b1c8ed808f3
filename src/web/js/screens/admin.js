// An admin's screens.

import { readAccount } from "../account/reading.js";
import { auditPart } from "../admin/audit.js";
import { invitesPart } from "../admin/invites.js";
import { playersPart } from "../admin/players.js";
import { rosterPart } from "../admin/roster.js";
import { words } from "../admin/words.js";
import { Refusal } from "../net/refusal.js";
import { entryIn, t } from "../text.js";
import { h } from "../ui/dom.js";
import { tabs } from "../ui/widgets.js";

/** @type {Record<string, (choices: URLSearchParams) => Promise<HTMLElement>>} */
const PARTS = { players: playersPart, invites: invitesPart, roster: rosterPart, audit: auditPart };

/**
 * @param {string} part
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function adminScreen(part, choices) {
  const account = await readAccount();
  if (!account.admin) throw new Refusal({ code: "forbidden" });
  const links = Object.entries(words.parts).map(([name, title]) => [title, `#/admin/${name}`]);
  return h(
    "div",
    { class: "stack admin" },
    h("h1", {}, t.admin),
    tabs(t.admin, links, `#/admin/${part}`),
    await (entryIn(PARTS, part) ?? playersPart)(choices),
  );
}
