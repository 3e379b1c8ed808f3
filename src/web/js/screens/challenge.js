// One challenge or daily game, and its board.

/** @import { ChallengeBoard, Mode } from "../types.js" */

import { entrance } from "../account/entrance.js";
import { peopleTools } from "../boards/people.js";
import { stepper } from "../boards/periods.js";
import { Ranking, leadOverAverage } from "../boards/ranking.js";
import { nameOf } from "../challenges/daily.js";
import { wayIn } from "../challenges/entering.js";
import { MODES } from "../modes.js";
import { queryOf } from "../navigation.js";
import { get } from "../net/api.js";
import { DAY } from "../net/clock.js";
import { reword } from "../net/refusal.js";
import { session } from "../session.js";
import { coalesced, every } from "../tasks.js";
import { date, days, number, t, word } from "../text.js";
import { h } from "../ui/dom.js";
import { linkToPassOn } from "../ui/widgets.js";

const BETWEEN_LOOKS = 4000;

/**
 * @param {Mode} mode
 * @param {string | null} id Null for the daily game.
 * @param {URLSearchParams} choices
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function challengeScreen(mode, id, choices, signal) {
  /** @type {(id: string) => string} */
  const pathOf = (id) => `/${mode}/challenges/${id}?${queryOf(choices, "players")}`;
  /** @type {ChallengeBoard} */
  const board = await get(id ? pathOf(id) : `/${mode}/daily?${queryOf(choices, "date", "players")}`).catch(
    reword({ not_found: t.noSuchChallenge }),
  );
  const ranking = new Ranking(pathOf(board.id), choices.get("around"), {
    title: word(t.metrics, board.metric),
    format: number,
    beside: leadOverAverage(number),
    whenEmpty: board.closed ? t.noOnePlayed : t.noOneYet,
    mode,
  });
  const [entry] = await Promise.all([!board.closed && session() && wayIn(board), ranking.open(board)]);
  if (!board.closed)
    every(
      BETWEEN_LOOKS,
      signal,
      coalesced(() => ranking.refresh()),
    );
  const about = h(
    "section",
    { class: "panel mode-card" },
    MODES[mode].cover(),
    h("h2", {}, t[mode].title),
    h("ul", { class: "terms" }, ...termsOf(board).map((term) => term && h("li", {}, term))),
    entry,
    linkToPassOn(t.linkToChallenge, `#/challenges/${mode}/${board.id}`),
  );
  return h(
    "div",
    { class: "stack" },
    h("h1", {}, h("bdi", {}, nameOf(board))),
    h(
      "div",
      { class: "columns top" },
      about,
      h(
        "div",
        { class: "stack" },
        dayStepper(board),
        ranking.element,
        peopleTools(
          choices,
          board.items.map(({ player }) => player),
        ),
      ),
    ),
    !board.closed && !session() && h("h2", { class: "lead" }, t.enterToPlay),
    !board.closed && !session() && entrance(),
  );
}

/**
 * @param {ChallengeBoard} board
 * @returns {(string | null)[]}
 */
function termsOf({ mode, maker, games, setup, metric, closed, closes_at: closesAt }) {
  return [
    maker && t.madeBy(maker.name),
    t.sameDice(games, word(t.metrics, metric).toLowerCase()),
    MODES[mode].describe(setup),
    (closed ? t.closedAt : t.closesAt)(date(closesAt)),
  ];
}

/**
 * @param {ChallengeBoard} board
 * @returns {HTMLElement | null}
 */
function dayStepper({ mode, date: day, closed }) {
  if (!day) return null;
  /** @type {(step: number) => () => void} */
  const move = (step) => () => {
    location.hash = `#/daily/${mode}?date=${new Date(Date.parse(day) + step * DAY).toISOString().split("T")[0]}`;
  };
  return h("div", { class: "panel" }, stepper(days(Date.parse(day)), move(-1), closed && move(1)));
}
