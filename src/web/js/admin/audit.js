// Who did what to whom.

/** @import { AuditEntry } from "tablero-api" */

import { queryOf } from "../navigation.js";
import { date } from "../text.js";
import { h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { words } from "./words.js";

/**
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function auditPart(choices) {
  /** @type {PagedList<AuditEntry>} */
  const list = new PagedList({
    path: `/admin/audit?${queryOf(choices, "player")}`,
    pageSize: 50,
    rows: (entries) => entries.map(row),
    whenEmpty: words.noEntries,
  });
  await list.refresh();
  const whole = choices.has("player") && h("a", { href: "#/admin/audit" }, words.wholeLog);
  return h("section", { class: "panel" }, whole, list.element);
}

/** @type {(entry: AuditEntry) => HTMLElement} */
const row = ({ at, action, actor, player, old_name: oldName, reason }) =>
  listRow({
    title: player ? `${words.actions[action]}: ${player.name ?? words.erased}` : words.actions[action],
    details: [
      oldName && words.formerly(oldName),
      reason,
      actor ? words.by(actor.name ?? words.erased) : words.commandLine,
      date(at),
    ],
  });
