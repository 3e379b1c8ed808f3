// The form that makes a challenge.

/** @import { Mode } from "../modes/mode.js" */
/** @import { SetupFields } from "../modes/setup.js" */
/** @import { Challenge } from "../types.js" */

import { modeNamed, modeTitles, modesWith } from "../modes/catalog.js";
import { setupFields } from "../modes/setup.js";
import { applyModeStyles } from "../modes/styles.js";
import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { DAY, serverTime } from "../net/clock.js";
import { duration, t } from "../text.js";
import { h, refill } from "../ui/dom.js";
import { form, input, select, toWhole, wholeNumber } from "../ui/forms.js";
import { complain, whileSlow } from "../ui/messages.js";

const TIMES_OPEN = [DAY / 24, DAY, 3 * DAY, 7 * DAY, 30 * DAY, 60 * DAY];

/** @returns {Promise<HTMLElement>} */
export async function challengeForm() {
  const modes = modesWith("challenges");
  const fields = h("div", { class: "stack" });
  let [mode] = modes;
  /** @type {SetupFields | null} Null until that of the chosen mode is shown. */
  let setup = null;

  /** @param {Mode} chosen */
  async function choose(chosen) {
    [mode, setup] = [chosen, null];
    refill(fields, []);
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
    input(t.nameOfChallenge, { name: "name", required: true, pattern: ".*\\S.*", autocomplete: "off" }),
    modeChoice,
    fields,
    h(
      "div",
      { class: "row even" },
      wholeNumber(t.gamesEach, { name: "games", least: 1, most: 20, value: 1 }),
      select(t.openFor, "time", Object.fromEntries(TIMES_OPEN.map((n) => [n, duration(n / 1000)])), String(7 * DAY)),
    ),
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
  /** @type {Challenge} */
  const { id } = await play(`/${mode.name}/challenges`, {
    name: values.get("name"),
    games: toWhole(values.get("games")),
    closes_at: new Date(serverTime() + Number(values.get("time"))).toISOString(),
    setup: setup.read(values),
  }).catch((error) => setup.blame(error));
  return `#/challenges/${mode.name}/${id}`;
}
