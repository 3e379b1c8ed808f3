// Looking at a friend's game before joining it.

/** @import { Mode } from "../modes/mode.js" */
/** @import { Invitation } from "../types.js" */

import { entrance, logInPanel } from "../account/entrance.js";
import { Source, addressOf, joinGame } from "../game/source.js";
import { describeSetup } from "../general/setup.js";
import { modeNamed, modeOf, modesWith } from "../modes/catalog.js";
import { goWhenReady } from "../navigation.js";
import { get, sendOnce } from "../net/api.js";
import { nullIfMissing } from "../net/refusal.js";
import { pendingInvitations } from "../people/invitations.js";
import { markedName } from "../people/names.js";
import { session } from "../session.js";
import { duration, t } from "../text.js";
import { button, h, linkButton } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { oneAtATime, termsList } from "../ui/widgets.js";

/** @type {(mode: Mode, id: string) => Promise<Invitation | null>} */
export const readInvitation = (mode, id) => get(`/${mode.name}/games/${id}/invitation`).catch(nullIfMissing);

/**
 * @param {string} id
 * @param {URLSearchParams} choices
 * @returns {Promise<HTMLElement>}
 */
export async function invitationScreen(id, choices) {
  // A link that has lost its mode is looked for in each.
  const named = modeNamed(choices.get("mode"), modesWith("lobby"));
  const answers = await Promise.all((named ? [named] : modesWith("lobby")).map((mode) => readInvitation(mode, id)));
  const invitation = answers.find(Boolean);
  if (!invitation) return deadEnd(t.noSuchInvitation);
  const player = session();
  const mayHaveSeat = player && (!invitation.joinable || invitation.host?.id === player.id);
  if (mayHaveSeat && (await new Source(invitation).game().catch(nullIfMissing)))
    location.replace(addressOf(invitation));
  return invitationCard(invitation);
}

/**
 * @param {Invitation} invitation
 * @returns {Promise<HTMLElement>}
 */
export async function invitationCard(invitation) {
  const { id, host, joinable, refusal, status, seeded, setup } = invitation;
  const isInvited = session() && status === "waiting" && (await pendingInvitations()).some((own) => own.id === id);
  if (!joinable && !isInvited) return refusal === "game_over" ? deadEnd(t.calledOff) : noSeatLeft(status);
  const mode = modeOf(invitation);
  await Promise.all([mode.loadWords(), mode.loadGuide()]);
  const join = () => goWhenReady(joinGame(invitation), "replace");
  const decline = () =>
    goWhenReady(
      sendOnce("DELETE", `/invitations/${id}`).then(() => "#/"),
      "replace",
    );
  const terms = [
    t.eachTurn(duration(invitation.turn_seconds)),
    isInvited ? t.keptForYou : t.freeSeats(invitation.free_seats),
    describeSetup(mode, setup),
    setup.rated === true && t.itIsRated,
    seeded && t.hostKnowsTheDice,
  ];
  const card = h(
    "section",
    { class: `panel narrow mode-card ${session() ? "" : "before-sign-up"}` },
    mode.picture(),
    h("h1", {}, t.invitedBy(markedName(host), mode.words.title)),
    termsList(terms),
    h("p", { class: "rules" }, mode.words.rules(setup)),
    session() ? form(join, h("button", { class: "primary" }, t.join)) : h("p", { class: "faint" }, t.enterToJoin),
    isInvited && button(t.decline, oneAtATime(decline)),
  );
  return h("div", { class: "stack" }, card, !session() && (await entrance()));
}

/**
 * Its own players come back by the same link, on a device where they may not be logged in.
 * @param {Invitation["status"]} status
 * @returns {HTMLElement}
 */
function noSeatLeft(status) {
  const notice = deadEnd({ waiting: t.allReserved, active: t.alreadyFull, finished: t.alreadyOver }[status]);
  return session() ? notice : h("div", { class: "stack narrow" }, notice, logInPanel(t.oneOfItsPlayers));
}

/** @type {(words: {title: string, advice: string}) => HTMLElement} */
const deadEnd = ({ title, advice }) =>
  h("section", { class: "panel narrow" }, h("h1", {}, title), h("p", {}, advice), linkButton(t.home, "#/", "primary"));
