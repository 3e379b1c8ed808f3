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
const MOST_KEPT = 5;

/** @type {() => string} */
const storageKey = () => `chosen-players.${session()?.id ?? ""}`;

/** @type {() => string[]} The `players` of the boards that were opened last. */
const keptBoards = () => recall(storageKey())?.split(" ").filter(Boolean) ?? [];

/** @type {(boards: string[]) => void} */
const keepBoards = (boards) => remember(storageKey(), boards.slice(0, MOST_KEPT).join(" "));

/**
 * @param {URLSearchParams} choices
 * @param {Player[]} known Those whose names the board has given.
 * @returns {HTMLElement}
 */
export function peopleTools(choices, known) {
  const chosen = choices.get("players")?.split(",").filter(Boolean) ?? [];
  /** @type {(ids: string[]) => void} */
  const show = (ids) => change({ players: ids.join(), around: "" });
  const others = keptBoards().filter((players) => players !== chosen.join());
  if (chosen.length > 0) keepBoards([chosen.join(), ...others]);
  /** @param {string[]} ids They take the place of those that are chosen now. */
  function choose(ids) {
    keepBoards(others);
    show([...new Set(ids)]);
  }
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
    ...others.map((players) => players.split(",")).map((ids) => button(t.backToChosen(ids.length), () => show(ids))),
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
