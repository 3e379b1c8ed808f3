// The form that makes a tournament.

/** @import { Tournament } from "tablero-api" */

import { modeTitles, modesWith } from "../modes/catalog.js";
import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { idsOf, namesIn, namesInput } from "../people/lookup.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { checkbox, durationChoice, form, input, select, toWhole, wholeNumber } from "../ui/forms.js";
import { fold } from "../ui/widgets.js";
import { words } from "./words.js";

const TURN_SECONDS = [30, 60, 120, 600, 3600, 86_400];
const MOST_ROUNDS = 20;
const MOST_PLAYERS = { roundRobin: 64, swiss: 256 };

/** @returns {HTMLElement} */
export function tournamentForm() {
  const modes = modesWith("tournaments");
  const counts = Array.from({ length: MOST_ROUNDS }, (_, n) => [n + 1, String(n + 1)]);
  const rounds = select(words.rounds, "rounds", { 0: words.enoughRounds, ...Object.fromEntries(counts) }, "0");
  const format = select(words.format, "format", words.formats, "round_robin");
  rounds.hidden = true;
  format.addEventListener("change", () => (rounds.hidden = format.querySelector("select")?.value !== "swiss"));
  return form(
    (values) => goWhenReady(make(values)),
    input(t.nameOfContest, { name: "name", required: true, pattern: ".*\\S.*", autocomplete: "off" }),
    select(t.game, "mode", modeTitles(modes), modes[0].name),
    format,
    rounds,
    durationChoice(t.labels.turn_seconds, "turn_seconds", TURN_SECONDS, 60),
    fold(
      t.moreOptions,
      wholeNumber(words.gamesPerPair, { name: "games_per_pair", least: 1, most: 10, value: 1 }),
      checkbox(words.rated, "rated"),
      namesInput(t.onlyThese, "entrants"),
    ),
    h("button", { class: "primary" }, t.makeIt),
  );
}

/**
 * @param {FormData} values
 * @returns {Promise<string>} Its address.
 */
async function make(values) {
  const most = values.get("format") === "swiss" ? MOST_PLAYERS.swiss : MOST_PLAYERS.roundRobin;
  const entrants = await idsOf(namesIn(values.get("entrants"), most));
  if (entrants.length === 1) throw new Refusal({ code: "too_few_players" });
  /** @type {Tournament} */
  const { mode, id } = await play(`/${values.get("mode")}/tournaments`, {
    name: values.get("name"),
    format: values.get("format"),
    rounds: (values.get("format") === "swiss" && Number(values.get("rounds"))) || undefined,
    games_per_pair: toWhole(values.get("games_per_pair")),
    turn_seconds: Number(values.get("turn_seconds")),
    rated: values.has("rated"),
    entrants: entrants.length > 0 ? entrants : undefined,
  });
  return `#/tournaments/${mode}/${id}`;
}
