// The games of one round of a tournament.

/** @import { Pairing, Tournament } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { stepper } from "../boards/periods.js";
import { addressOf } from "../game/source.js";
import { change } from "../navigation.js";
import { markedName } from "../people/names.js";
import { session } from "../session.js";
import { entryIn, number, t } from "../text.js";
import { h } from "../ui/dom.js";
import { listRow } from "../ui/list.js";
import { tag } from "../ui/widgets.js";
import { words } from "./words.js";

/**
 * @param {Tournament} tournament
 * @param {number} round
 * @param {Pairing[]} games
 * @returns {Child[]}
 */
export function pairings({ mode, round: latest, rounds }, round, games) {
  /** @type {(to: number) => () => void} The latest round is left out of the address, so that the page follows on. */
  const show = (to) => () => change({ round: to === latest ? "" : String(to) });
  return [
    stepper(words.roundOf(round, rounds), round > 1 && show(round - 1), round < latest && show(round + 1)),
    h("ul", { class: "entries" }, ...games.map((pairing) => row(pairing, mode))),
  ];
}

/**
 * @param {Pairing} pairing
 * @param {string} mode
 * @returns {HTMLElement}
 */
function row({ game, finished, seats, reason }, mode) {
  const isMine = seats.some(({ player }) => player && player.id === session()?.id);
  // Any player may read a game once it is finished, and only its own players before.
  const address = game && session() && (finished || isMine) && addressOf({ mode, id: game });
  const score = seats.map(({ points }) => number(points ?? 0)).join(" – ");
  const item = listRow({
    href: address ? `${address}${finished ? "/replay" : ""}` : undefined,
    title: seats.map(({ player }) => markedName(player)).join(" – "),
    details: [entryIn(words.reasons, reason ?? ""), finished && address && t.replay],
    tags: [finished ? tag(score) : tag(words.playing, isMine ? "urgent" : "")],
  });
  item.classList.toggle("mine", isMine);
  return item;
}
