// The options of a new game.

/** @import { Mode } from "../modes/mode.js" */

import { addressOf } from "../game/source.js";
import { guarded } from "../modes/faults.js";
import { setupFields } from "../modes/setup.js";
import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { GuestFields } from "../people/guests.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { checkbox, form, input } from "../ui/forms.js";
import { fold } from "../ui/widgets.js";

/**
 * @param {Mode} mode
 * @returns {Promise<HTMLElement>}
 */
export async function setupScreen(mode) {
  const setup = await setupFields(mode, "game");
  const guests = new GuestFields();
  const extras = fold(
    t.moreOptions,
    checkbox(t.practice, "practice"),
    input(t.seed, { name: "seed", maxlength: 64, autocomplete: "off" }),
  );
  const create = form(
    async (values) => {
      const options = { ranked: !values.has("practice"), seed: values.get("seed") || null };
      const chosen = setup.read(values);
      if (options.seed && chosen.rated === true) throw new Error(t.ratedHasNoSeed);
      const game = play(`/${mode.name}/games`, { ...chosen, ...options, ...(await guests.read(values)) });
      await goWhenReady(game.then(addressOf, setup.blame), "replace");
    },
    setup.element,
    guests.element,
    extras,
    h("button", { class: "primary" }, t.start),
  );
  const fitGuests = () => {
    const opponents = guarded(mode.name, () => [...(setup.read(new FormData(create)).opponents ?? [])]);
    guests.fit(opponents?.filter((kind) => kind === "human").length ?? 0);
  };
  if (mode.abilities.lobby) {
    create.addEventListener("change", fitGuests);
    fitGuests();
  }
  return h(
    "section",
    { class: "panel narrow mode-card" },
    mode.picture(),
    h("h1", {}, mode.words.title),
    h("p", {}, mode.words.rules({})),
    create,
  );
}
