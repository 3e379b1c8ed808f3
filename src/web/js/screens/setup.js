// The options of a new game.

/** @import { Mode } from "../types.js" */

import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { addressOf } from "../game/source.js";
import { MODES } from "../modes.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { checkbox, form, input } from "../ui/forms.js";

/**
 * @param {Mode} mode
 * @returns {HTMLElement}
 */
export function setupScreen(mode) {
  const extras = h(
    "div",
    { class: "stack" },
    checkbox(t.practice, "practice"),
    input(t.seed, { name: "seed", maxlength: 64, autocomplete: "off" }),
  );
  const create = form(
    async (values) => {
      const options = { ranked: !values.has("practice"), seed: values.get("seed") || null };
      if (options.seed && values.has("rated")) throw new Error(t.ratedHasNoSeed);
      const game = play(`/${mode}/games`, { ...MODES[mode].readSetup(values), ...options });
      await goWhenReady(game.then(addressOf), "replace");
    },
    ...MODES[mode].setupFields({ isForChallenge: false }),
    h("details", {}, h("summary", {}, t.moreOptions), extras),
    h("button", { class: "primary" }, t.start),
  );
  const { title, rules } = t[mode];
  return h(
    "section",
    { class: "panel narrow mode-card" },
    MODES[mode].cover(),
    h("h1", {}, title),
    h("p", {}, rules),
    create,
  );
}
