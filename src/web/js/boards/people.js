// Looking a player up on a board, and narrowing a board to chosen players. The address holds both.

/** @import { Player, PlayerStatistics } from "tablero-api" */

import { change } from "../navigation.js";
import { peek } from "../net/api.js";
import { playerForm } from "../people/lookup.js";
import { session } from "../session.js";
import { recall, remember } from "../storage.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { linkToPassOn } from "../ui/widgets.js";

const MOST_CHOSEN = 100;

/** @type {() => string} */
const keyOfChosen = () => `chosen-players.${session()?.id ?? ""}`;

/**
 * @param {URLSearchParams} choices
 * @param {Player[]} known Those whose names the board has given.
 * @returns {HTMLElement}
 */
export function peopleTools(choices, known) {
  const chosen = choices.get("players")?.split(",").filter(Boolean) ?? [];
  /** @type {(ids: string[]) => void} */
  const show = (ids) => change({ players: ids.join(), around: "" });
  /** @param {string[]} ids */
  function choose(ids) {
    const distinct = [...new Set(ids)];
    remember(keyOfChosen(), distinct.join());
    show(distinct);
  }
  const kept = recall(keyOfChosen())?.split(",").filter(Boolean) ?? [];
  // Someone else's link is kept too, unless it would replace the player's own choice.
  if (kept.length === 0 && chosen.length > 0) remember(keyOfChosen(), chosen.join());
  /** @param {Player} player */
  function add({ id }) {
    if (chosen.length >= MOST_CHOSEN) throw new Error(t.tooManyChosen(MOST_CHOSEN));
    const me = session()?.id;
    choose([...(chosen.length === 0 && me ? [me] : chosen), id]);
  }
  const chips = chosen.map((id) => chip(id, known, () => choose(chosen.filter((other) => other !== id))));
  const everyone = button(t.showEveryone, () => show([]));
  return h(
    "section",
    { class: "panel", "aria-label": t.findPlayer },
    playerForm("find", t.findPlayer, t.find, ({ id }) => change({ around: id })),
    kept.length > 0 && kept.join() !== chosen.join() && button(t.backToChosen(kept.length), () => show(kept)),
    choices.has("around") && button(t.backToTop, () => change({ around: "" })),
    h(
      "details",
      { open: chosen.length > 0 },
      h("summary", {}, t.chosenPlayers),
      h(
        "div",
        { class: "stack" },
        playerForm("add", t.addPlayer, t.add, add),
        ...(chosen.length > 0
          ? [h("div", { class: "row" }, ...chips), linkToPassOn(t.linkToBoard, location.hash), everyone]
          : []),
      ),
    ),
  );
}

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
