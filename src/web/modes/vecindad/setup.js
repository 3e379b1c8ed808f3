// The options of a game of Vecindad.

/** @import { VecindadOpponent, VecindadSetup } from "tablero-api" */
/** @import { Purpose, SetupForm } from "../../js/modes/contract.js" */

import { t } from "../../js/text.js";
import { h } from "../../js/ui/dom.js";
import { checkbox, durationChoice, select, toWhole, wholeNumber } from "../../js/ui/forms.js";
import { words } from "./resources.js";
import { USUAL_ROUNDS } from "./words.js";

const TURN_TIMES = [30, 120, 3600, 86_400];

/**
 * @param {Purpose} purpose
 * @returns {SetupForm}
 */
export function setupForm(purpose) {
  const isForChallenge = purpose === "challenge";
  const computers = { classic: words.labels.classic, expert: words.labels.expert };
  const kinds = isForChallenge ? computers : { ...computers, human: t.labels.human };
  const rivals = [0, 1, 2].map((n) =>
    select(words.rival(n + 1), `rival${n}`, n ? { "": words.nobody, ...kinds } : kinds, n ? "" : "classic"),
  );
  const variant = select(words.variant, "variant", words.variants, "conquest");
  const rated = checkbox(t.labels.rated, "rated");
  const company = h(
    "div",
    { class: "stack" },
    durationChoice(t.labels.turn_seconds, "turn_seconds", TURN_TIMES, 86_400),
    checkbox(t.labels.listed, "listed"),
    rated,
  );
  const aboutPlaza = h("p", { class: "faint" }, words.duelRules);
  const rounds = wholeNumber(isForChallenge ? words.maxRounds : `${words.maxRounds} (${words.rankedRounds})`, {
    name: "max_rounds",
    least: 1,
    most: USUAL_ROUNDS,
    value: USUAL_ROUNDS,
  });

  function showWhatFits() {
    const isPlaza = variant.querySelector("select")?.value === "plaza";
    for (const part of [rivals[1], rivals[2], rounds]) offer(part, !isPlaza);
    offer(
      company,
      rivals.some((rival) => !rival.hidden && rival.querySelector("select")?.value === "human"),
    );
    offer(rated, isPlaza && !company.hidden);
    aboutPlaza.hidden = !isPlaza;
  }

  showWhatFits();
  const advice = h(
    "p",
    { class: "faint" },
    isForChallenge ? words.aboutComputers : `${words.aboutComputers} ${t.friendsAreUnranked}`,
  );
  const fields = [
    h(
      "div",
      { class: "stack", change: showWhatFits },
      variant,
      aboutPlaza,
      h("div", { class: "row even rivals" }, ...rivals),
      advice,
      company,
      rounds,
    ),
  ];
  return { fields, read };
}

/**
 * A field that is not offered is neither checked nor sent.
 * @param {HTMLElement} part
 * @param {boolean} isOffered
 * @returns {void}
 */
function offer(part, isOffered) {
  part.hidden = !isOffered;
  for (const field of part.querySelectorAll("input, select")) field.toggleAttribute("disabled", !isOffered);
}

/**
 * @param {FormData} form
 * @returns {VecindadSetup}
 */
function read(form) {
  const opponents = /** @type {VecindadOpponent[]} */ ([0, 1, 2].map((n) => form.get(`rival${n}`)).filter(Boolean));
  const company = form.has("turn_seconds") && {
    listed: form.has("listed"),
    rated: form.has("rated"),
    turn_seconds: Number(form.get("turn_seconds")),
  };
  return form.get("variant") === "plaza"
    ? { opponents, ...company, variant: "plaza" }
    : { opponents, ...company, max_rounds: toWhole(form.get("max_rounds")) };
}
