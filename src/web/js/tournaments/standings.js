// A tournament's standings.

/** @import { Tournament, TournamentStanding } from "tablero-api" */
/** @import { Child } from "../types.js" */

import { podium } from "../boards/podium.js";
import { playerLink } from "../people/names.js";
import { session } from "../session.js";
import { number, t } from "../text.js";
import { h } from "../ui/dom.js";
import { words } from "./words.js";

/**
 * @param {Tournament} tournament
 * @returns {Child[]}
 */
export function standings({ mode, id, status, round, items }) {
  if (items.length === 0) return [h("p", { class: "faint" }, words.noPlayers)];
  if (round === 0)
    return [h("ul", { class: "terms" }, ...items.map(({ player }) => h("li", {}, playerLink(player, mode))))];
  const titles = [
    h("th", { class: "rank" }, "#"),
    h("th", { class: "name" }, t.player),
    h("th", { class: "aside" }, words.record),
    h("th", {}, words.points),
    h("th", { class: "aside wide" }, words.tieBreak),
  ];
  return [
    status === "finished" &&
      podium(
        items.map((row) => ({ ...row, value: row.points })),
        number,
      ),
    h(
      "table",
      { class: "ranking" },
      h("thead", {}, h("tr", {}, ...titles)),
      h("tbody", {}, ...items.map((standing) => row(standing, mode))),
    ),
    h(
      "p",
      { class: "faint" },
      `${words.aboutPoints} `,
      h("a", { href: `v1/${mode}/tournaments/${id}?format=csv`, download: true }, words.csv),
    ),
  ];
}

/**
 * @param {TournamentStanding} standing
 * @param {string} mode
 * @returns {HTMLElement}
 */
function row({ rank, player, points, tie_break: tieBreak, wins, draws, losses, withdrawn }, mode) {
  const [isMine, record] = [player !== null && player.id === session()?.id, `${wins}–${draws}–${losses}`];
  const brief = h(
    "span",
    { class: "brief faint" },
    `${words.record} ${record} · ${words.tieBreak} ${number(tieBreak)}`,
  );
  return h(
    "tr",
    { class: isMine && "mine" },
    h("td", {}, number(rank)),
    h(
      "td",
      { class: "name" },
      playerLink(player, mode),
      isMine && ` (${t.you})`,
      withdrawn && ` (${words.withdrawn})`,
      brief,
    ),
    h("td", { class: "aside" }, record),
    h("td", {}, number(points)),
    h("td", { class: "aside" }, number(tieBreak)),
  );
}
