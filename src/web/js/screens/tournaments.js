// Making a tournament, and those that the player has made or joined.

/** @import { TournamentSummary } from "tablero-api" */

import { boardsHeading } from "../boards/heading.js";
import { isHosted, loadWords, modeOf } from "../modes/catalog.js";
import { date, t } from "../text.js";
import { tournamentForm } from "../tournaments/form.js";
import { words } from "../tournaments/words.js";
import { h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { tag, titledPanel } from "../ui/widgets.js";

/** @returns {Promise<HTMLElement>} */
export async function tournamentsScreen() {
  /** @type {PagedList<TournamentSummary>} */
  const list = new PagedList({
    path: "/tournaments",
    pageSize: 10,
    rows: (tournaments) => tournaments.filter(isHosted).map(row),
    whenEmpty: words.none,
  });
  await loadWords();
  await list.refresh();
  return h(
    "div",
    { class: "stack" },
    boardsHeading(t.tournaments),
    h(
      "div",
      { class: "columns top" },
      titledPanel(words.yours, list.element),
      titledPanel(words.make, h("p", {}, words.about), tournamentForm()),
    ),
  );
}

/**
 * @param {TournamentSummary} tournament
 * @returns {HTMLElement}
 */
function row(tournament) {
  const { mode, id, name, status, round, rounds, players } = tournament;
  return listRow({
    href: `#/tournaments/${mode}/${id}`,
    title: name,
    details: [modeOf(tournament).words.title, words.players(players), date(tournament.created_at)],
    tags: [status === "running" ? tag(words.roundOf(round, rounds), "urgent") : tag(words.statuses[status])],
  });
}
