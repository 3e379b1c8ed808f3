// The player's way into a challenge: their next game of it, or the one that they left unfinished.

/** @import { Challenge, Child, GameSummary, OwnChallenge, Page } from "../types.js" */

import { addressOf } from "../game/source.js";
import { modeOf } from "../modes/catalog.js";
import { setupFields } from "../modes/setup.js";
import { goWhenReady } from "../navigation.js";
import { get, play } from "../net/api.js";
import { serverTime } from "../net/clock.js";
import { explain } from "../net/refusal.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { h, linkButton } from "../ui/dom.js";
import { form } from "../ui/forms.js";
import { words } from "./words.js";

/** @type {(challenge: Challenge) => boolean} */
export const hasOpened = ({ opens_at: opensAt, created_at: createdAt }) =>
  opensAt <= createdAt || Date.parse(opensAt) <= serverTime();

/**
 * @param {Challenge} challenge One that has not closed.
 * @returns {Promise<Child>}
 */
export async function nextGameControls(challenge) {
  const { id, mode, games, entrants } = challenge;
  /** @type {[Page<GameSummary>, Page<OwnChallenge>]} */
  const [saves, entered] = await Promise.all([
    get(`/games?mode=${mode}&status=active&limit=100`),
    get("/challenges?limit=100"),
  ]);
  const unfinished = saves.items.find((game) => game.challenge === id && !game.your_result);
  if (unfinished) return linkButton(t.resume, addressOf(unfinished), "primary");
  const played = entered.items.find((own) => own.id === id)?.played ?? 0;
  if (played >= games) return h("p", { class: "warning" }, explain({ code: "already_played" }));
  if (entrants?.every((entrant) => entrant !== session()?.id))
    return h("p", { class: "faint" }, explain({ code: "not_invited" }));
  if (!hasOpened(challenge)) return h("p", { class: "warning" }, words.notOpenYet);
  const setup = await setupFields(modeOf({ mode }), "entry");
  return form(
    (values) =>
      goWhenReady(play(`/${mode}/games`, { ...setup.read(values), challenge: id }).then(addressOf, setup.blame)),
    setup.element,
    h("button", { class: "primary" }, games > 1 ? t.playGameOf(played + 1, games) : t.playIt),
  );
}
