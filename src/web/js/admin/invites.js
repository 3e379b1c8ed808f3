// Making, listing and revoking invitations to sign up.

/** @import { Invite } from "tablero-api" */

import { getAll, sendOnce } from "../net/api.js";
import { serverTime } from "../net/clock.js";
import { Refusal } from "../net/refusal.js";
import { namesIn, namesInput } from "../people/lookup.js";
import { date } from "../text.js";
import { Dialog } from "../ui/dialog.js";
import { button, h, linkButton } from "../ui/dom.js";
import { durationChoice, form, toWhole, wholeNumber } from "../ui/forms.js";
import { PagedList, listRow } from "../ui/list.js";
import { linkToPassOn, oneAtATime, tag, titledPanel } from "../ui/widgets.js";
import { words } from "./words.js";

const PATH = "/admin/invites";
const MOST_NAMES = 500;
const DAY_SECONDS = 86_400;
const TIMES_OPEN = [1, 7, 30, 90].map((days) => days * DAY_SECONDS);

/** @type {(invite: Invite) => string} The name is only for the form to show: the code decides it. */
export const addressOfInvite = ({ code, name }) => `#/invite/${code}${name ? `?${new URLSearchParams({ name })}` : ""}`;

/** @type {() => Promise<Invite[]>} */
export const openInvites = async () => (await getAll(PATH)).filter(({ status }) => status === "open");

/** @returns {Promise<HTMLElement>} */
export async function invitesPart() {
  /** @type {PagedList<Invite>} */
  const list = new PagedList({
    path: PATH,
    pageSize: 50,
    rows: (invites) => invites.map((invite) => row(invite, list.refresh)),
    whenEmpty: words.noInvites,
  });
  await list.refresh();
  return h(
    "div",
    { class: "columns top" },
    h(
      "div",
      { class: "stack" },
      titledPanel(words.inviteClass, h("p", { class: "faint" }, words.aboutRoster), rosterForm(list.refresh)),
      titledPanel(words.inviteClub, clubForm(list.refresh)),
    ),
    titledPanel(words.parts.invites, linkButton(words.printable, "#/admin/roster"), list.element),
  );
}

/** @type {(name: string) => HTMLElement} */
const timeChoice = (name) => durationChoice(words.goodFor, name, TIMES_OPEN, 30 * DAY_SECONDS);

/** @type {(seconds: FormDataEntryValue | null) => string} */
const expiryIn = (seconds) => new Date(serverTime() + 1000 * Number(seconds)).toISOString();

/**
 * A name whose invitation is still open keeps it, so the same roster can be sent again.
 * @param {() => Promise<void>} onMade
 * @returns {HTMLElement}
 */
function rosterForm(onMade) {
  const field = namesInput(words.roster, "names");
  return form(
    async (values) => {
      const names = namesIn(values.get("names"), MOST_NAMES);
      if (names.length === 0) throw new Error(words.typeAName);
      const invited = new Set((await openInvites()).map(({ name }) => name));
      const missing = names.filter((name) => !invited.has(name));
      const refused = await inviteEach(missing, expiryIn(values.get("time"))).finally(onMade);
      for (const box of field.querySelectorAll("textarea")) box.value = [...refused.keys()].join("\n");
      const faults = [...refused].map(([name, cause]) => words.notInvited(name, cause));
      if (faults.length > 0) throw new Error([words.leftInTheBox, ...faults].join("\n"));
    },
    field,
    timeChoice("time"),
    h("button", { class: "primary" }, words.inviteThem),
  );
}

/**
 * @param {string[]} names
 * @param {string} expiry
 * @returns {Promise<Map<string, string>>} Why each name that was refused cannot be invited.
 */
async function inviteEach(names, expiry) {
  const refused = new Map();
  for (const name of names) {
    await sendOnce("POST", PATH, { name, expires_at: expiry }).catch((error) => {
      if (!(error instanceof Refusal) || !["name_taken", "invalid_request"].includes(error.code)) throw error;
      refused.set(name, error.message);
    });
  }
  return refused;
}

/** @type {(onMade: () => unknown) => HTMLElement} */
const clubForm = (onMade) =>
  form(
    async (values) => {
      const terms = { uses: toWhole(values.get("uses")), expires_at: expiryIn(values.get("club-time")) };
      showInvite(await sendOnce("POST", PATH, terms), onMade);
      await onMade();
    },
    h(
      "div",
      { class: "inline" },
      wholeNumber(words.uses, { name: "uses", least: 1, most: 10_000, value: 30 }),
      timeChoice("club-time"),
    ),
    h("button", { class: "second" }, words.makeCode),
  );

/**
 * @param {Invite} invite
 * @param {() => unknown} onRevoked
 * @returns {HTMLElement}
 */
function row(invite, onRevoked) {
  const { id, code, name, uses, used, status } = invite;
  const [title, isOpen] = [name ?? words.anyName, status === "open"];
  const details = [isOpen && code, uses > 1 && words.used(used, uses), isOpen && words.until(date(invite.expires_at))];
  const attributes = { class: "quiet", name: `invite-${id}`, "aria-label": `${words.manage}: ${title}` };
  return listRow(
    { title, details, tags: [!isOpen && tag(words.statuses[status])] },
    isOpen && button(words.manage, () => showInvite(invite, onRevoked), attributes),
  );
}

/**
 * @param {Invite} invite
 * @param {() => unknown} onRevoked
 * @returns {void}
 */
function showInvite(invite, onRevoked) {
  const dialog = new Dialog();
  const revoke = oneAtATime(async () => {
    await sendOnce("DELETE", `${PATH}/${invite.id}`);
    dialog.close();
    await onRevoked();
  });
  dialog.show(
    invite.name ?? words.anyName,
    h("p", { class: "code" }, invite.code),
    linkToPassOn(words.link, addressOfInvite(invite)),
    button(words.revoke, revoke),
  );
}
