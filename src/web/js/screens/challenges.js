// Making a challenge, and those that the player has made or played.

/** @import { OwnChallenge } from "tablero-api" */
/** @import { Challenge, Mode } from "../types.js" */

import { boardsHeading } from "../boards/heading.js";
import { dailyGames, nameOf } from "../challenges/daily.js";
import { MODES, MODE_NAMES, isMode, modeTitles } from "../modes.js";
import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { DAY, serverTime } from "../net/clock.js";
import { date, duration, t } from "../text.js";
import { h, refill } from "../ui/dom.js";
import { form, input, select, toWhole, wholeNumber } from "../ui/forms.js";
import { PagedList, listRow } from "../ui/list.js";
import { titledPanel } from "../ui/widgets.js";

const TIMES_OPEN = [DAY / 24, DAY, 3 * DAY, 7 * DAY, 30 * DAY, 60 * DAY];

/** @returns {Promise<HTMLElement>} */
export async function challengesScreen() {
  /** @type {PagedList<OwnChallenge>} */
  const list = new PagedList({
    path: "/challenges",
    pageSize: 10,
    rows: (challenges) => challenges.filter(({ mode }) => isMode(mode)).map(row),
    whenEmpty: t.noChallenges,
  });
  await list.refresh();
  return h(
    "div",
    { class: "stack" },
    boardsHeading(t.challenges),
    h(
      "div",
      { class: "columns top" },
      titledPanel(t.yourChallenges, list.element),
      titledPanel(t.makeChallenge, h("p", {}, t.aboutChallenges), maker()),
    ),
    titledPanel(t.dailyGame, dailyGames()),
  );
}

/** @type {(challenge: OwnChallenge) => HTMLElement} */
const row = (challenge) =>
  listRow({
    href: `#/challenges/${challenge.mode}/${challenge.id}`,
    title: nameOf(challenge),
    details: [t[challenge.mode].title, (challenge.closed ? t.closedAt : t.closesAt)(date(challenge.closes_at))],
    tags: [h("span", { class: "tag" }, t.playedOf(challenge.played, challenge.games))],
  });

/** @returns {HTMLElement} */
function maker() {
  let [mode] = MODE_NAMES;
  const setup = h("div", { class: "stack" });
  const showSetup = () =>
    refill(setup, MODES[mode].setupLeavesDice ? [] : MODES[mode].setupFields({ isForChallenge: true }));
  const modeChoice = select(t.game, "mode", modeTitles(), mode);
  modeChoice.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && isMode(target.value)) mode = target.value;
    showSetup();
  });
  showSetup();
  return form(
    (values) => goWhenReady(make(mode, values)),
    input(t.nameOfChallenge, { name: "name", required: true, pattern: ".*\\S.*", autocomplete: "off" }),
    modeChoice,
    setup,
    h(
      "div",
      { class: "row even" },
      wholeNumber(t.gamesEach, { name: "games", least: 1, most: 20, value: 1 }),
      select(t.openFor, "time", Object.fromEntries(TIMES_OPEN.map((n) => [n, duration(n / 1000)])), String(7 * DAY)),
    ),
    h("button", { class: "primary" }, t.makeIt),
  );
}

/**
 * @param {Mode} mode
 * @param {FormData} values
 * @returns {Promise<string>} Its address.
 */
async function make(mode, values) {
  /** @type {Challenge} */
  const { id } = await play(`/${mode}/challenges`, {
    name: values.get("name"),
    games: toWhole(values.get("games")),
    closes_at: new Date(serverTime() + Number(values.get("time"))).toISOString(),
    setup: MODES[mode].setupLeavesDice ? null : MODES[mode].readSetup(values),
  });
  return `#/challenges/${mode}/${id}`;
}
