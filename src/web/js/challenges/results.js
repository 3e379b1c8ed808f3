// The maker's table of a challenge: a row for each player and game.

/** @import { ChallengeResult } from "tablero-api" */
/** @import { Challenge } from "../types.js" */

import { addressOf } from "../game/source.js";
import { modeOf } from "../modes/catalog.js";
import { downloadFrom } from "../net/download.js";
import { markedName } from "../people/names.js";
import { date, number, t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { oneAtATime, tag, titledPanel } from "../ui/widgets.js";
import { makerButtons, pathOfChallenge } from "./maker.js";
import { words } from "./words.js";

/**
 * @param {Challenge} challenge
 * @returns {Promise<{element: HTMLElement, refresh: () => Promise<void>}>}
 */
export async function makerPanel(challenge) {
  const path = `${pathOfChallenge(challenge)}/results`;
  /** @type {PagedList<ChallengeResult>} */
  const list = new PagedList({
    path,
    pageSize: 50,
    rows: (results) => results.map((result) => row(challenge, result)),
    whenEmpty: words.noResults,
  });
  await list.refresh();
  const download = oneAtATime(() => downloadFrom(`${path}?format=csv`, `${challenge.name}.csv`));
  const element = titledPanel(
    words.yours,
    h("div", { class: "row" }, button(words.csv, download, { class: "second" }), ...makerButtons(challenge)),
    challenge.maker_can_replay && !challenge.closed && h("p", { class: "faint" }, words.replaysLater),
    list.element,
  );
  return { element, refresh: list.refresh };
}

/**
 * @param {Challenge} challenge
 * @param {ChallengeResult} result
 * @returns {HTMLElement}
 */
function row(
  challenge,
  { player, erased, challenge_game: n, game, status, outcome, score, stats, late, finished_at: finishedAt },
) {
  const { mode, metric, closed, games } = challenge;
  /** @type {Record<string, number | null>} */
  const values = { score, ...stats };
  const figures = [...new Set(["score", metric])].map((name) => {
    const value = values[name];
    return typeof value === "number" && `${modeOf(challenge).words.label(name)}: ${number(value)}`;
  });
  const replay = game && closed && challenge.maker_can_replay && `${addressOf({ mode, id: game })}/replay`;
  return listRow({
    href: replay || undefined,
    title: player ? markedName(player) : erased ? words.erased : words.suspended,
    details: [games > 1 && words.game(n), ...figures, finishedAt && date(finishedAt)],
    tags: [
      tag(outcome ? t.outcomes[outcome] : words.statuses[status]),
      late && tag(words.finishedLate, "urgent"),
      replay && tag(`▶ ${t.replay}`),
    ],
  });
}
