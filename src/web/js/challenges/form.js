// The form that makes a challenge.

/** @import { Mode } from "../modes/mode.js" */
/** @import { SetupFields } from "../modes/setup.js" */
/** @import { Challenge } from "../types.js" */

import { metricChoice } from "../boards/metrics.js";
import { modeNamed, modeTitles, modesWith } from "../modes/catalog.js";
import { setupFields } from "../modes/setup.js";
import { applyModeStyles } from "../modes/styles.js";
import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { serverTime } from "../net/clock.js";
import { idsOf, namesIn, namesInput } from "../people/lookup.js";
import { t } from "../text.js";
import { h, refill } from "../ui/dom.js";
import { durationChoice, form, input, select, toWhole, wholeNumber } from "../ui/forms.js";
import { complain, whileSlow } from "../ui/messages.js";
import { fold } from "../ui/widgets.js";
import { explainTimes, timeInput } from "./times.js";
import { words } from "./words.js";

export const MOST_ENTRANTS = 500;
const DAY_SECONDS = 86_400;
const TIMES_OPEN = [3600, ...[1, 3, 7, 30, 60].map((days) => days * DAY_SECONDS)];

/** @returns {Promise<HTMLElement>} */
export async function challengeForm() {
  const modes = modesWith("challenges");
  const [fields, metric] = [h("div", { class: "stack" }), h("div")];
  let [mode] = modes;
  /** @type {SetupFields | null} Null until that of the chosen mode is shown. */
  let setup = null;

  /** @param {Mode} chosen */
  async function choose(chosen) {
    [mode, setup] = [chosen, null];
    refill(fields, []);
    refill(metric, [metricChoice(t.metric, chosen, chosen.metrics, chosen.defaultMetric)]);
    const loaded = await whileSlow(t.loading, setupFields(chosen, "challenge"));
    if (mode !== chosen) return;
    setup = loaded;
    refill(fields, loaded.element ? [loaded.element] : []);
    applyModeStyles();
  }

  const modeChoice = select(t.game, "mode", modeTitles(modes), mode.name);
  modeChoice.addEventListener("change", ({ target }) => {
    const chosen = target instanceof HTMLSelectElement && modeNamed(target.value);
    if (chosen) choose(chosen).catch(complain);
  });
  await choose(mode);
  return form(
    // Fields that the player has yet to see are shown, and not sent.
    (values) => (setup ? goWhenReady(make(mode, setup, values)) : choose(mode)),
    input(t.nameOfContest, { name: "name", required: true, pattern: ".*\\S.*", autocomplete: "off" }),
    modeChoice,
    fields,
    h(
      "div",
      { class: "row even" },
      wholeNumber(t.gamesEach, { name: "games", least: 1, most: 20, value: 1 }),
      durationChoice(t.openFor, "time", TIMES_OPEN, 7 * DAY_SECONDS),
    ),
    fold(t.moreOptions, metric, timeInput(words.opensOn, "opens_at"), namesInput(t.onlyThese, "entrants")),
    h("button", { class: "primary" }, t.makeIt),
  );
}

/**
 * @param {Mode} mode
 * @param {SetupFields} setup
 * @param {FormData} values
 * @returns {Promise<string>} Its address.
 */
async function make(mode, setup, values) {
  const entrants = await idsOf(namesIn(values.get("entrants"), MOST_ENTRANTS));
  const opensAt = Date.parse(String(values.get("opens_at")));
  /** @type {Challenge} */
  const { id } = await play(`/${mode.name}/challenges`, {
    name: values.get("name"),
    games: toWhole(values.get("games")),
    metric: values.get("metric"),
    entrants: entrants.length > 0 ? entrants : undefined,
    opens_at: opensAt > serverTime() ? new Date(opensAt).toISOString() : undefined,
    closes_at: new Date(Math.max(opensAt || 0, serverTime()) + 1000 * Number(values.get("time"))).toISOString(),
    setup: setup.read(values),
  })
    .catch(explainTimes)
    .catch((error) => setup.blame(error));
  return `#/challenges/${mode.name}/${id}`;
}
