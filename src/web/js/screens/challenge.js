// One challenge or daily game, and its board.

/** @import { Mode } from "../modes/mode.js" */
/** @import { ChallengeBoard } from "../types.js" */

import { entrance } from "../account/entrance.js";
import { peopleTools } from "../boards/people.js";
import { stepper } from "../boards/periods.js";
import { Ranking, leadOverAverage } from "../boards/ranking.js";
import { nameOf } from "../challenges/daily.js";
import { diceProof } from "../challenges/dice.js";
import { hasOpened, nextGameControls } from "../challenges/next-game.js";
import { makerPanel } from "../challenges/results.js";
import { describeSetup } from "../general/setup.js";
import { queryOf, reopen } from "../navigation.js";
import { get, peek } from "../net/api.js";
import { DAY } from "../net/clock.js";
import { explain, reword } from "../net/refusal.js";
import { session } from "../session.js";
import { coalesced, every } from "../tasks.js";
import { date, days, number, t } from "../text.js";
import { h } from "../ui/dom.js";
import { linkToPassOn, termsList } from "../ui/widgets.js";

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
  const pathOf = (id) => `/${mode.name}/challenges/${id}?${queryOf(choices, "players")}`;
  /** @type {Promise<ChallengeBoard>} */
  const reading = get(id ? pathOf(id) : `/${mode.name}/daily?${queryOf(choices, "date", "players")}`).catch(
    reword({ not_found: t.noSuchChallenge }),
  );
  const [board] = await Promise.all([reading, mode.loadWords(), mode.loadGuide()]);
  const ranking = new Ranking(pathOf(board.id), choices.get("around"), {
    title: mode.words.label(board.metric),
    format: number,
    beside: leadOverAverage(number),
    whenEmpty: choices.has("players") ? t.noOneFits : board.closed ? t.noOnePlayed : t.noOneYet,
    mode: mode.name,
  });
  const [canEnter, player, stage] = [!board.closed, session(), stageOf(board)];
  const [entry, making] = await Promise.all([
    canEnter && player && nextGameControls(board),
    player && player.id === board.maker?.id ? makerPanel(board) : null,
    ranking.show(board),
  ]);
  const look = async () => {
    /** @type {ChallengeBoard} */
    const latest = await peek(pathOf(board.id));
    if (signal.aborted) return;
    // At midnight this opens the next day's game, unless the address names a day.
    if (stageOf(latest) !== stage) reopen(latest.closed ? explain({ code: "challenge_closed" }) : "");
    else await Promise.all([ranking.show(latest), making?.refresh()]);
  };
  if (canEnter)
    every(
      BETWEEN_LOOKS,
      signal,
      coalesced(() => look().catch(() => {})),
    );
  const needsAccount = canEnter && !player;
  const about = h(
    "section",
    { class: `panel mode-card ${needsAccount ? "before-sign-up" : ""}` },
    mode.picture(),
    h("h2", {}, mode.words.title),
    termsList(termsOf(mode, board)),
    entry,
    needsAccount && h("p", { class: "faint" }, t.enterToPlay),
  );
  const link = linkToPassOn(t.linkToContest, `#/challenges/${mode.name}/${board.id}`);
  const people = peopleTools(
    choices,
    board.items.map(({ player }) => player),
  );
  return h(
    "div",
    { class: "stack" },
    h("h1", {}, h("bdi", {}, nameOf(board))),
    h(
      "div",
      { class: "columns top" },
      h("div", { class: "stack" }, about, needsAccount && (await entrance()), making?.element),
      h(
        "div",
        { class: "stack" },
        dayStepper(board),
        ranking.element,
        h("section", { class: "panel" }, link, diceProof(board)),
        people,
      ),
    ),
  );
}

/** @type {(challenge: ChallengeBoard) => string} All that decides who may play it now. */
const stageOf = (challenge) =>
  JSON.stringify([challenge.closed, hasOpened(challenge), challenge.name, challenge.closes_at, challenge.entrants]);

/**
 * @param {Mode} mode
 * @param {ChallengeBoard} board
 * @returns {(string | null)[]}
 */
function termsOf(mode, board) {
  const { maker, games, setup, metric, entrants, closed, opens_at: opensAt, closes_at: closesAt } = board;
  return [
    maker && t.madeBy(maker.name),
    t.sameDice(games, mode.words.label(metric).toLowerCase()),
    describeSetup(mode, setup, mode.guide.personal_fields),
    entrants && t.onlyEntrants,
    board.maker_can_replay ? t.makerCanReplay : null,
    opensAt > board.created_at ? t.opensAt(date(opensAt)) : null,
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
