// Both ends of an invitation: waiting for friends, and joining them.

/** @import { Game } from "../types.js" */

import { play } from "../api.js";
import { MODES } from "../modes.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { notify } from "../ui/notice.js";
import { seatName } from "../ui/widgets.js";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function invitationScreen(id) {
  const join = form(
    async () => {
      await play(`/vecindad/games/${id}/join`, {});
      location.replace(`#/vecindad/${id}`);
    },
    h("button", { class: "primary" }, t.join),
  );
  return h(
    "section",
    { class: "panel narrow mode-card" },
    MODES.vecindad.cover(),
    h("h1", {}, t.invited),
    h("p", {}, t.vecindad.rules),
    join,
  );
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
export function waitingRoom(game) {
  /** @type {HTMLInputElement} */
  const link = h("input", {
    readonly: true,
    value: `${location.origin}${location.pathname}#/join/${game.id}`,
    focus: () => link.select(),
  });
  const copy = async () => {
    link.select();
    // Without HTTPS there is no clipboard, and the selected link is left for the player to copy.
    await navigator.clipboard?.writeText(link.value).then(
      () => notify(t.copied),
      () => {},
    );
  };
  const seats = game.seats.map((holder) =>
    h("li", {}, `${holder.seat + 1}.`, h("bdi", {}, holder.player || holder.bot ? seatName(holder) : t.freeSeat)),
  );
  return h(
    "section",
    { class: "panel narrow" },
    h("h2", {}, t.waitingForFriends),
    h("ul", { class: "seats" }, ...seats),
    h("label", {}, t.invitationLink, link),
    button(t.copy, copy, { class: "second" }),
  );
}
