// The options of a game of Vecindad.

/** @import { VecindadOpponent, VecindadSetup } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { duration, t } from "../text.js";
import { h } from "../ui/dom.js";
import { checkbox, select, toWhole, wholeNumber } from "../ui/forms.js";

const words = t.vecindad;
const TURN_TIMES = [30, 120, 3600, 86_400];

/** @returns {Child[]} */
export function setupFields() {
  const withNone = { "": words.nobody, ...t.opponents };
  const rivals = [0, 1, 2].map((n) =>
    select(words.rival(n + 1), `rival${n}`, n ? withNone : t.opponents, n ? "" : "classic"),
  );
  const company = h(
    "div",
    { class: "stack", hidden: true },
    select(
      words.turnTime,
      "turn_seconds",
      Object.fromEntries(TURN_TIMES.map((seconds) => [seconds, duration(seconds)])),
      "86400",
    ),
    checkbox(words.listed, "listed"),
  );
  const change = () => (company.hidden = !rivals.some((rival) => rival.querySelector("select")?.value === "human"));
  const rounds = wholeNumber(words.maxRounds, { name: "max_rounds", least: 1, most: 2000, value: 2000 });
  return [
    h("div", { class: "row even", change }, ...rivals),
    h("p", { class: "faint" }, words.aboutRivals),
    company,
    rounds,
  ];
}

/**
 * @param {FormData} form
 * @returns {VecindadSetup}
 */
export function readSetup(form) {
  const opponents = /** @type {VecindadOpponent[]} */ ([0, 1, 2].map((n) => form.get(`rival${n}`)).filter(Boolean));
  const company = opponents.includes("human")
    ? { listed: form.has("listed"), turn_seconds: Number(form.get("turn_seconds")) }
    : {};
  return { opponents, max_rounds: toWhole(form.get("max_rounds")), ...company };
}
