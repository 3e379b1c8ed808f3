// Making a challenge, and those that the player has made or played.

/** @import { OwnChallenge } from "../types.js" */

import { boardsHeading } from "../boards/heading.js";
import { dailyGames, nameOf } from "../challenges/daily.js";
import { challengeForm } from "../challenges/form.js";
import { words } from "../challenges/words.js";
import { anyModeHas, isHosted, loadWords, modeOf } from "../modes/catalog.js";
import { date, t } from "../text.js";
import { h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { tag, titledPanel } from "../ui/widgets.js";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function challengesScreen(signal) {
  /** @type {PagedList<OwnChallenge>} */
  const list = new PagedList({
    path: "/challenges",
    pageSize: 10,
    rows: (challenges) => challenges.filter(isHosted).map(row),
    whenEmpty: t.noChallenges,
  });
  await loadWords();
  const [maker] = await Promise.all([challengeForm(), list.refresh()]);
  return h(
    "div",
    { class: "stack" },
    boardsHeading(t.challenges),
    h(
      "div",
      { class: "columns top" },
      titledPanel(t.yourChallenges, list.element),
      titledPanel(t.makeChallenge, h("p", {}, t.aboutChallenges), maker),
    ),
    anyModeHas("daily") && titledPanel(t.dailyGame, dailyGames(signal)),
  );
}

/** @type {(challenge: OwnChallenge) => HTMLElement} */
const row = (challenge) =>
  listRow({
    href: `#/challenges/${challenge.mode}/${challenge.id}`,
    title: nameOf(challenge),
    details: [modeOf(challenge).words.title, (challenge.closed ? t.closedAt : t.closesAt)(date(challenge.closes_at))],
    tags: [
      tag(t.playedOf(challenge.counted, challenge.games)),
      challenge.played > challenge.finished &&
        tag(words.unfinished(challenge.played - challenge.finished), challenge.closed ? "" : "urgent"),
      challenge.finished > challenge.counted && tag(words.late(challenge.finished - challenge.counted)),
    ],
  });
