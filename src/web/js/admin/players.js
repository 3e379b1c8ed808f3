// The list of players, and what an admin can do to one.

/** @import { AccountDetails, PlayerChange, Session } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { change } from "../navigation.js";
import { sendOnce } from "../net/api.js";
import { markedName } from "../people/names.js";
import { session } from "../session.js";
import { date, size, t } from "../text.js";
import { Dialog } from "../ui/dialog.js";
import { button, h, linkButton } from "../ui/dom.js";
import { checkbox, form, input, searchForm } from "../ui/forms.js";
import { PagedList, listRow } from "../ui/list.js";
import { fold, linkToPassOn, oneAtATime, tag } from "../ui/widgets.js";
import { words } from "./words.js";

/** @typedef {(change: Partial<PlayerChange>) => Promise<void>} Save */

/**
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function playersPart(choices) {
  const q = choices.get("q") ?? "";
  /** @type {PagedList<AccountDetails>} */
  const list = new PagedList({
    path: `/admin/players?${new URLSearchParams({ q })}`,
    pageSize: 50,
    rows: (players) => players.map((player) => row(player, list.refresh)),
    whenEmpty: words.noPlayers,
  });
  await list.refresh();
  return h(
    "section",
    { class: "panel" },
    searchForm(words.search, q, (text) => change({ q: text })),
    list.element,
  );
}

/**
 * @param {AccountDetails} player
 * @param {() => unknown} onChanged
 * @returns {HTMLElement}
 */
function row(player, onChanged) {
  const entry = {
    title: markedName(player),
    details: [
      words.joined(date(player.created_at)),
      t.gamesPlayed(player.games),
      size(player.storage.used_bytes),
      player.name_locked && words.nameLocked,
      !player.has_password && words.noPassword,
    ],
    tags: [player.admin && tag(words.admin), player.suspended && tag(words.suspended, "urgent")],
  };
  const attributes = { class: "quiet", name: `manage-${player.id}`, "aria-label": `${words.manage}: ${player.name}` };
  return listRow(
    entry,
    button(words.manage, () => manage(player, onChanged), attributes),
  );
}

/**
 * @param {AccountDetails} player
 * @param {() => unknown} onChanged
 * @returns {void}
 */
function manage(player, onChanged) {
  const dialog = new Dialog();
  /** @type {Save} */
  const save = async (changes) => {
    await sendOnce("PATCH", `/admin/players/${player.id}`, changes);
    dialog.close();
    await onChanged();
  };
  const letBackIn = oneAtATime(async () => {
    /** @type {Session} */
    const { token } = await sendOnce("POST", `/admin/players/${player.id}/tokens`);
    const link = linkToPassOn(words.wayBack, `#/recover/${token}`);
    dialog.show(words.letBackIn, h("p", {}, words.aboutWayBack(player.name)), link);
  });
  dialog.show(
    player.name,
    nameForm(player, save),
    player.id !== session()?.id && suspension(player, save),
    h(
      "div",
      { class: "row even" },
      !player.admin && button(words.letBackIn, letBackIn),
      linkButton(words.theirLog, `#/admin/audit?player=${player.id}`),
    ),
  );
}

/** @type {(player: AccountDetails, save: Save) => HTMLElement} */
const nameForm = (player, save) =>
  form(
    (values) => save({ name: String(values.get("name")), name_locked: values.has("locked") }),
    input(words.name, { name: "name", value: player.name, required: true, autocomplete: "off" }),
    checkbox(words.lockName, "locked", player.name_locked),
    h("button", { class: "second" }, words.saveName),
  );

/**
 * @param {AccountDetails} player
 * @param {Save} save
 * @returns {Child}
 */
function suspension({ suspended, reason }, save) {
  if (suspended) {
    const notice = h("p", { class: "warning" }, reason ? words.suspendedFor(reason) : words.suspended);
    return form(() => save({ suspended: false }), notice, h("button", {}, words.lift));
  }
  const suspend = form(
    (values) => save({ suspended: true, reason: String(values.get("reason")).trim() || null }),
    h("p", {}, words.costOfSuspending),
    input(words.reason, { name: "reason", maxlength: 200, autocomplete: "off" }),
    h("button", { class: "primary" }, words.suspend),
  );
  return fold(`${words.suspend}…`, suspend);
}
