// Looking a player up on a board, and narrowing a board to chosen players. The address holds both.

/** @import { Player, Players, PlayerStatistics } from "tablero-api" */

import { change } from "../navigation.js";
import { get, peek } from "../net/api.js";
import { session } from "../session.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { linkToPassOn } from "../ui/widgets.js";

const MOST_CHOSEN = 100;

/**
 * @param {URLSearchParams} choices
 * @param {Player[]} known Those whose names the board has given.
 * @returns {HTMLElement}
 */
export function peopleTools(choices, known) {
  const chosen = choices.get("players")?.split(",").filter(Boolean) ?? [];
  /** @type {(ids: string[]) => void} */
  const choose = (ids) => change({ players: [...new Set(ids)].join(","), around: "" });
  /** @param {Player} player */
  function add({ id }) {
    if (chosen.length >= MOST_CHOSEN) throw new Error(t.tooManyChosen(MOST_CHOSEN));
    const me = session()?.id;
    choose([...(chosen.length === 0 && me ? [me] : chosen), id]);
  }
  const chips = chosen.map((id) => chip(id, known, () => choose(chosen.filter((other) => other !== id))));
  const everyone = button(t.showEveryone, () => choose([]));
  return h(
    "section",
    { class: "panel", "aria-label": t.findPlayer },
    byName("find", t.findPlayer, t.find, ({ id }) => change({ around: id })),
    choices.has("around") && button(t.backToTop, () => change({ around: "" })),
    h(
      "details",
      { open: chosen.length > 0 },
      h("summary", {}, t.chosenPlayers),
      h(
        "div",
        { class: "stack" },
        byName("add", t.addPlayer, t.add, add),
        ...(chosen.length > 0
          ? [h("div", { class: "row" }, ...chips), linkToPassOn(t.linkToBoard, location.hash), everyone]
          : []),
      ),
    ),
  );
}

/** @type {(id: string, label: string, verb: string, use: (player: Player) => unknown) => HTMLElement} */
const byName = (id, label, verb, use) =>
  form(
    async (values) => {
      const name = String(values.get("name")).trim();
      /** @type {Players} */
      const { items } = name ? await get(`/players?${new URLSearchParams({ name })}`) : { items: [], next: null };
      if (items.length === 0) throw new Error(t.noSuchName);
      use(items[0]);
    },
    h(
      "div",
      { class: "inline" },
      input(label, { name: "name", id, required: true, autocomplete: "off" }),
      h("button", {}, verb),
    ),
  );

/**
 * @param {string} id
 * @param {Player[]} known
 * @param {() => unknown} remove
 * @returns {HTMLElement}
 */
function chip(id, known, remove) {
  const name = h("bdi", {}, known.find((player) => player.id === id)?.name);
  /** @type {(statistics: PlayerStatistics) => string} */
  const nameIn = ({ player }) => player.name;
  if (!name.textContent) {
    void peek(`/players/${encodeURIComponent(id)}/stats`)
      .then(nameIn, () => t.someone)
      .then((text) => name.append(text));
  }
  return button([name, h("span", { role: "img", "aria-label": t.remove }, "×")], remove, { class: "quiet chip" });
}
