// The Legends of Xochimilco in the browser.

/** @import { XochimilcoGame, XochimilcoSetup } from "tablero-api" */
/** @import { Child, ModeClient } from "../types.js" */

import { language, t } from "../text.js";
import { cover } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { select } from "../ui/forms.js";
import { narrate, outcome } from "./encounter.js";
import { heroPortrait, scene } from "./scene.js";
import { mount } from "./screen.js";

const words = t.xochimilco;
const HEROES = /** @type {const} */ ([
  ["juan", "Juan el Valiente", 8, 5],
  ["maria", "María la Fiera", 5, 8],
]);

/** @type {ModeClient<XochimilcoGame>} */
export const xochimilco = {
  cover: () => cover("0 0 600 260", ...scene("maria", 10, "facing")),
  setupFields,
  readSetup: (form) => /** @type {XochimilcoSetup} */ ({ hero: form.get("hero"), language: form.get("language") }),
  describe: () => null,
  setupLeavesDice: true,
  mount,
  quickActions: [],
  headlines: [],
  narrate,
  epilogue: ({ view, setup }, events) => [
    outcome(events),
    h("p", { class: "story", lang: setup.language }, view?.story),
  ],
};

/** @returns {Child[]} */
function setupFields() {
  const heroes = HEROES.map(([id, name, strength, intelligence]) =>
    h(
      "label",
      {},
      heroPortrait(id),
      name,
      h(
        "span",
        { class: "faint" },
        `${t.abilities.strength} ${strength}`,
        h("br"),
        `${t.abilities.intelligence} ${intelligence}`,
      ),
      h("input", { type: "radio", name: "hero", value: id, checked: id === "juan" }),
    ),
  );
  return [
    h("fieldset", { class: "heroes" }, h("legend", {}, words.chooseHero), ...heroes),
    select(words.storyIn, "language", { en: "English", es: "Español" }, language),
  ];
}
