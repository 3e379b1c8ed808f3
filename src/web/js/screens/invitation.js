// Looking at a friend's game before joining it.

/** @import { VecindadInvitation } from "tablero-api" */

import { entrance, logInPanel } from "../account/entrance.js";
import { Source, addressOf, pathOf } from "../game/source.js";
import { MODES } from "../modes.js";
import { goWhenReady } from "../navigation.js";
import { get, play } from "../net/api.js";
import { nullIfMissing } from "../net/refusal.js";
import { session } from "../session.js";
import { duration, t } from "../text.js";
import { h, linkButton } from "../ui/dom.js";
import { form } from "../ui/forms.js";

/** @type {(id: string) => Promise<VecindadInvitation | null>} */
export const readInvitation = (id) => get(`/vecindad/games/${id}/invitation`).catch(nullIfMissing);

/**
 * @param {string} id
 * @returns {Promise<HTMLElement>}
 */
export async function invitationScreen(id) {
  const invitation = await readInvitation(id);
  if (!invitation) return deadEnd(t.noSuchInvitation);
  const player = session();
  const mayHaveSeat = player && (!invitation.joinable || invitation.host?.id === player.id);
  if (mayHaveSeat && (await new Source(invitation).game().catch(nullIfMissing)))
    location.replace(addressOf(invitation));
  return invitationCard(invitation);
}

/**
 * @param {VecindadInvitation} invitation
 * @returns {HTMLElement}
 */
export function invitationCard(invitation) {
  const { host, joinable, refusal, status, seeded, setup } = invitation;
  if (!joinable) return refusal === "game_over" ? deadEnd(t.calledOff) : noSeatLeft(status === "finished");
  const join = () => goWhenReady(play(`${pathOf(invitation)}/join`, {}).then(addressOf), "replace");
  const terms = [
    t.eachTurn(duration(invitation.turn_seconds)),
    t.freeSeats(invitation.free_seats, (setup.opponents?.length ?? 1) + 1),
    MODES.vecindad.describe(setup),
    setup.rated && t.itIsRated,
    seeded && t.hostKnowsTheDice,
  ];
  const card = h(
    "section",
    { class: "panel narrow mode-card" },
    MODES.vecindad.cover(),
    h("h1", {}, t.invitedBy(host?.name ?? t.someone)),
    h("ul", { class: "terms" }, ...terms.map((term) => term && h("li", {}, term))),
    h("p", {}, setup.variant === "plaza" ? t.vecindad.plazaRules : t.vecindad.rules),
    session() ? form(join, h("button", { class: "primary" }, t.join)) : h("p", { class: "faint" }, t.enterToJoin),
  );
  return h("div", { class: "stack" }, card, !session() && entrance());
}

/**
 * Its own players come back by the same link, on a device where they may not be logged in.
 * @param {boolean} isOver
 * @returns {HTMLElement}
 */
function noSeatLeft(isOver) {
  const notice = deadEnd(isOver ? t.alreadyOver : t.alreadyFull);
  return session() ? notice : h("div", { class: "stack narrow" }, notice, logInPanel(t.oneOfItsPlayers));
}

/** @type {(words: {title: string, advice: string}) => HTMLElement} */
const deadEnd = ({ title, advice }) =>
  h("section", { class: "panel narrow" }, h("h1", {}, title), h("p", {}, advice), linkButton(t.home, "#/", "primary"));
