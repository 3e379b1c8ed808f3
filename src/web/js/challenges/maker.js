// What a challenge's maker can do to it.

/** @import { ChallengeChange, ChallengeResult } from "tablero-api" */
/** @import { Challenge, Child } from "../types.js" */

import { goWhenReady, reopen } from "../navigation.js";
import { getAll, sendOnce } from "../net/api.js";
import { serverTime } from "../net/clock.js";
import { reword } from "../net/refusal.js";
import { idsOf, namesIn, namesInput } from "../people/lookup.js";
import { t } from "../text.js";
import { Dialog, confirmThen } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { oneAtATime } from "../ui/widgets.js";
import { MOST_ENTRANTS } from "./form.js";
import { hasOpened } from "./next-game.js";
import { explainTimes, localTime, timeInput } from "./times.js";
import { words } from "./words.js";

/** Any time that has passed closes it. */
const LONG_AGO = "2000-01-01T00:00:00Z";

/** @type {(challenge: Challenge) => string} */
export const pathOfChallenge = ({ mode, id }) => `/${mode}/challenges/${id}`;

/**
 * @param {Challenge} challenge
 * @returns {Child[]}
 */
export function makerButtons(challenge) {
  const path = pathOfChallenge(challenge);
  const close = () =>
    confirmThen({ question: words.closeQuestion, costs: [words.costOfClosing], yes: words.closeNow }, () =>
      sendOnce("PATCH", path, { closes_at: LONG_AGO }).then(() => reopen()),
    );
  const remove = () =>
    confirmThen({ question: words.removeQuestion, costs: [words.costOfRemoving], yes: words.remove }, () =>
      goWhenReady(
        sendOnce("DELETE", path).then(() => "#/challenges", reword({ already_played: words.wasPlayed })),
        "replace",
      ),
    );
  return [
    !challenge.closed &&
      button(
        words.change,
        oneAtATime(() => edit(challenge)),
      ),
    !challenge.closed && button(words.closeNow, close),
    button(words.remove, remove, { class: "quiet" }),
  ];
}

/**
 * @param {Challenge} challenge
 * @returns {Promise<void>}
 */
async function edit(challenge) {
  const entrants = await entrantsOf(challenge);
  const send = async (/** @type {FormData} */ values) => {
    const changes = {
      name: values.get("name"),
      ...timesChanged(challenge, values),
      ...(await entrantsChanged(entrants, values)),
    };
    await sendOnce("PATCH", pathOfChallenge(challenge), changes).catch(explainTimes);
    reopen();
  };
  const editor = form(
    send,
    input(t.nameOfContest, { name: "name", value: challenge.name, required: true, autocomplete: "off" }),
    !hasOpened(challenge) && timeInput(words.opensOn, "opens_at", challenge.opens_at),
    timeInput(words.closesOn, "closes_at", challenge.closes_at),
    namesInput(t.onlyThese, "entrants", entrants.names),
    h("button", { class: "primary" }, t.save),
  );
  new Dialog().show(words.change, editor);
}

/**
 * @param {Challenge} challenge
 * @returns {Promise<{names: string[], unnamed: string[]}>} The suspended have no name to edit, and stay listed.
 */
async function entrantsOf(challenge) {
  /** @type {ChallengeResult[]} */
  const rows = challenge.entrants ? await getAll(`${pathOfChallenge(challenge)}/results`) : [];
  const listed = new Set(challenge.entrants);
  const entrants = rows.filter((row) => row.challenge_game === 1 && listed.has(row.player_id) && !row.erased);
  return {
    names: entrants.flatMap(({ player }) => player?.name ?? []),
    unnamed: entrants.filter(({ player }) => !player).map((row) => row.player_id),
  };
}

/**
 * @param {{names: string[], unnamed: string[]}} before
 * @param {FormData} values
 * @returns {Promise<Partial<ChallengeChange>>}
 */
async function entrantsChanged({ names, unnamed }, values) {
  const typed = namesIn(values.get("entrants"), MOST_ENTRANTS);
  if (typed.join("\n") === names.join("\n")) return {};
  return typed.length === 0 ? { open_to_anyone: true } : { entrants: [...(await idsOf(typed)), ...unnamed] };
}

/**
 * @param {Challenge} challenge
 * @param {FormData} values
 * @returns {Partial<ChallengeChange>}
 */
function timesChanged(challenge, values) {
  const fields = /** @type {const} */ (["opens_at", "closes_at"]);
  const changed = fields.filter((name) => values.has(name) && values.get(name) !== localTime(challenge[name]));
  const times = Object.fromEntries(changed.map((name) => [name, new Date(String(values.get(name))).toISOString()]));
  // The server would close it for good, on what may be a slip of the finger.
  if (Date.parse(times.closes_at) <= serverTime()) throw new Error(words.closingHasPassed);
  return times;
}
