// The options of a game of The Legends of Xochimilco.

/** @import { SetupForm } from "../../js/modes/contract.js" */

import { language } from "../../js/text.js";
import { h } from "../../js/ui/dom.js";
import { select } from "../../js/ui/forms.js";
import { words } from "./resources.js";
import { heroPortrait } from "./scene.js";

const HEROES = /** @type {const} */ ([
  ["juan", "Juan el Valiente", 8, 5],
  ["maria", "María la Fiera", 5, 8],
]);

/** @returns {SetupForm} */
export function setupForm() {
  const heroes = HEROES.map(([id, name, strength, intelligence]) =>
    h(
      "label",
      {},
      heroPortrait(id),
      name,
      h(
        "span",
        { class: "faint" },
        `${words.labels.strength} ${strength}`,
        h("br"),
        `${words.labels.intelligence} ${intelligence}`,
      ),
      h("input", { type: "radio", name: "hero", value: id, checked: id === "juan" }),
    ),
  );
  const fields = [
    h("fieldset", { class: "heroes" }, h("legend", {}, words.chooseHero), ...heroes),
    select(words.storyIn, "language", { en: "English", es: "Español" }, language),
  ];
  return { fields, read: (form) => ({ hero: form.get("hero"), language: form.get("language") }) };
}
