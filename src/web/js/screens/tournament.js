// One tournament, kept up to date.

/** @import { Pairing, Tournament } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */
/** @import { Child } from "../types.js" */

import { entrance } from "../account/entrance.js";
import { get, getAll, peek } from "../net/api.js";
import { onNews } from "../net/news.js";
import { reword } from "../net/refusal.js";
import { session } from "../session.js";
import { coalesced, every } from "../tasks.js";
import { duration, t } from "../text.js";
import { controls } from "../tournaments/controls.js";
import { nextGames } from "../tournaments/next-games.js";
import { pairings } from "../tournaments/pairings.js";
import { standings } from "../tournaments/standings.js";
import { words } from "../tournaments/words.js";
import { h, refill } from "../ui/dom.js";
import { toWhole } from "../ui/forms.js";
import { settle } from "../ui/presses.js";
import { linkToPassOn, tag, termsList, titledPanel } from "../ui/widgets.js";

/** No stream tells of other people's games. */
const BETWEEN_LOOKS = 3000;
/** It holds every player. */
const LONGEST_PAGE = 1000;

/** @typedef {{tournament: Tournament, round: number, games: Pairing[]}} State */

/**
 * @param {Mode} mode
 * @param {string} id
 * @param {URLSearchParams} choices
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function tournamentScreen(mode, id, choices, signal) {
  const [path, chosenRound, me] = [`/${mode.name}/tournaments/${id}`, toWhole(choices.get("round")), session()?.id];
  const [status, actions, table, rounds] = [1, 2, 3, 4].map(() => h("div", { class: "stack" }));
  const roundsPanel = titledPanel(words.pairings, rounds);
  const [first] = await Promise.all([
    read(path, chosenRound, get).catch(reword({ not_found: words.noSuchTournament })),
    mode.loadWords(),
  ]);
  let shown = first;

  /** @param {State} state */
  function show({ tournament, round, games }) {
    refill(status, [h("div", { class: "row" }, ...progress(tournament))]);
    refill(actions, me ? controls(tournament, me, look) : []);
    refill(table, standings(tournament));
    refill(rounds, round > 0 ? pairings(tournament, round, games) : []);
    roundsPanel.hidden = round === 0;
  }

  /** @type {() => Promise<void>} */
  const look = coalesced(async () => {
    const latest = await read(path, chosenRound, peek).catch(() => null);
    if (!latest || JSON.stringify(latest) === JSON.stringify(shown)) return;
    const before = actions.textContent;
    show((shown = latest));
    if (actions.textContent !== before) settle();
  });

  show(first);
  every(BETWEEN_LOOKS, signal, () => isSettled(shown) || look());
  onNews(signal, look);
  const needsAccount = !me && first.tournament.status === "open";
  const about = h(
    "section",
    { class: `panel mode-card tournament ${needsAccount ? "before-sign-up" : ""}` },
    mode.picture(),
    status,
    me && nextGames(mode.name, id, signal),
    actions,
    termsList(termsOf(first.tournament, mode)),
    needsAccount
      ? h("p", { class: "faint" }, t.enterToJoin)
      : linkToPassOn(t.linkToContest, `#/tournaments/${mode.name}/${id}`),
  );
  return h(
    "div",
    { class: "stack" },
    h("h1", {}, h("bdi", {}, first.tournament.name)),
    h(
      "div",
      { class: "columns top" },
      h("div", { class: "stack" }, about, needsAccount && (await entrance())),
      h("div", { class: "stack" }, titledPanel(words.standings, table), roundsPanel),
    ),
  );
}

/**
 * @param {string} path
 * @param {number} chosenRound NaN for the latest.
 * @param {typeof peek} ask
 * @returns {Promise<State>}
 */
async function read(path, chosenRound, ask) {
  /** @type {Tournament} */
  const tournament = await ask(`${path}?limit=${LONGEST_PAGE}`);
  const round = Math.min(chosenRound || Infinity, tournament.round);
  /** @type {Pairing[]} */
  const games = round > 0 ? await getAll(`${path}/games?round=${round}`, ask, LONGEST_PAGE) : [];
  return { tournament, round, games };
}

/** @type {(state: State) => boolean} The games of one that is called off can still be finished. */
const isSettled = ({ tournament: { status }, games }) =>
  status === "finished" || (status === "cancelled" && games.every(({ finished }) => finished));

/** @type {(tournament: Tournament) => Child[]} */
const progress = ({ status, round, rounds, players }) => [
  h("h2", {}, words.statuses[status]),
  status === "running" && tag(words.roundOf(round, rounds)),
  tag(words.players(players)),
];

/** @type {(tournament: Tournament, mode: Mode) => Child[]} */
const termsOf = ({ maker, format, games_per_pair: games, turn_seconds: seconds, rated, entrants }, mode) => [
  `${mode.words.title}. ${words.formats[format]}.`,
  maker && t.madeBy(maker.name),
  games > 1 && words.eachPairPlays(games),
  `${t.eachTurn(duration(seconds))} ${words.noShow}`,
  rated && t.itIsRated,
  entrants && t.onlyEntrants,
];
