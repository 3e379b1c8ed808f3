// What a player, or its maker, can do about a tournament.

/** @import { Tournament } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { sendOnce } from "../net/api.js";
import { explain } from "../net/refusal.js";
import { t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { oneAtATime, option } from "../ui/widgets.js";
import { words } from "./words.js";

/**
 * @param {Tournament} tournament
 * @param {string} me The player's id.
 * @param {() => Promise<void>} onChanged
 * @returns {Child[]}
 */
export function controls({ mode, id, status, round, rounds, entrants, maker, players, items }, me, onChanged) {
  if (status === "finished" || status === "cancelled") return [];
  const [isOpen, own] = [status === "open", items.find(({ player }) => player?.id === me)];
  /** @type {(method: string, route: string) => () => Promise<void>} */
  const sending = (method, route) => () => sendOnce(method, `/${mode}/tournaments/${id}${route}`).then(onChanged);
  /** @type {(question: string, cost: string, yes: string, send: () => Promise<void>) => () => unknown} */
  const asking = (question, cost, yes, send) => () => confirmThen({ question, costs: [cost], yes }, send);

  const leave = sending("DELETE", "/players");
  const withdraw = isOpen
    ? oneAtATime(leave)
    : asking(words.withdrawQuestion, words.costOfWithdrawing, words.withdraw, leave);
  const start = asking(
    words.startQuestion,
    words.costOfStarting(words.players(players)),
    words.start,
    sending("POST", "/start"),
  );
  const callOff = asking(words.callOffQuestion, words.costOfCallingOff, words.callOff, sending("DELETE", ""));
  const whatIsNext = round < rounds ? words.awaitRound : words.lastRound;
  const whyNoSeat = entrants?.every((entrant) => entrant !== me) && explain({ code: "not_invited" });
  return [
    own && h("p", { class: "standing" }, own.withdrawn ? words.youAreOut : isOpen ? words.youAreIn : whatIsNext),
    h(
      "div",
      { class: "row even" },
      isOpen &&
        !own &&
        option(t.join, oneAtATime(sending("POST", "/players")), whyNoSeat ?? false, { class: "primary", name: "join" }),
      isOpen &&
        maker?.id === me &&
        option(words.start, start, players < 2 && explain({ code: "too_few_players" }), {
          class: "second",
          name: "start",
        }),
    ),
    h(
      "div",
      { class: "row" },
      own && !own.withdrawn && button(words.withdraw, withdraw, { class: "quiet", name: "withdraw" }),
      maker?.id === me && button(words.callOff, callOff, { class: "quiet", name: "call-off" }),
    ),
  ];
}
