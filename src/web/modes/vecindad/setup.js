// The options of a game of Vecindad.

/** @import { VecindadOpponent, VecindadSetup } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { duration, listOf, t } from "../text.js";
import { h } from "../ui/dom.js";
import { checkbox, select, toWhole, wholeNumber } from "../ui/forms.js";

const words = t.vecindad;
const TURN_TIMES = [30, 120, 3600, 86_400];
const USUAL_ROUNDS = 2000;

/**
 * @param {{isForChallenge: boolean}} purpose
 * @returns {Child[]}
 */
export function setupFields({ isForChallenge }) {
  const { human, ...computers } = t.opponents;
  const kinds = isForChallenge ? computers : { ...computers, human };
  const rivals = [0, 1, 2].map((n) =>
    select(words.rival(n + 1), `rival${n}`, n ? { "": words.nobody, ...kinds } : kinds, n ? "" : "classic"),
  );
  const variant = select(words.variant, "variant", words.variants, "conquest");
  const rated = checkbox(words.rated, "rated");
  const company = h(
    "div",
    { class: "stack" },
    select(words.turnTime, "turn_seconds", Object.fromEntries(TURN_TIMES.map((n) => [n, duration(n)])), "86400"),
    checkbox(words.listed, "listed"),
    rated,
  );
  const aboutPlaza = h("p", { class: "faint" }, words.plazaRules);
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
    isForChallenge ? words.aboutComputers : `${words.aboutComputers} ${words.aboutFriends}`,
  );
  return [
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
export function readSetup(form) {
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

/**
 * @param {VecindadSetup} setup
 * @returns {string}
 */
export function describe({ opponents = [], variant, max_rounds: rounds = USUAL_ROUNDS }) {
  const computers = opponents.filter((kind) => kind !== "human").map((kind) => t.opponents[kind]);
  const parts = [
    words.variants[variant ?? "conquest"],
    computers.length > 0 && words.against(listOf(computers)),
    variant !== "plaza" && rounds < USUAL_ROUNDS && words.atMostRounds(rounds),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
