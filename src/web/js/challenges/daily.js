// Today's game of each mode that has one, with the top of its board.

/** @import { Mode } from "../modes/mode.js" */
/** @import { Challenge, ChallengeBoard } from "../types.js" */

import { modesWith } from "../modes/catalog.js";
import { peek } from "../net/api.js";
import { CLOCK_ERROR, DAY, serverTime } from "../net/clock.js";
import { markedName } from "../people/names.js";
import { session } from "../session.js";
import { every } from "../tasks.js";
import { days, number, t } from "../text.js";
import { h, refill } from "../ui/dom.js";

const PODIUM = 3;

/** @type {(challenge: Challenge) => string} The server names a daily game in English. */
export const nameOf = ({ name, date }) => (date ? t.dailyOf(days(Date.parse(date))) : name);

/**
 * @param {AbortSignal} signal
 * @returns {HTMLElement}
 */
export function dailyGames(signal) {
  const element = h("div", { class: "dailies" });
  let shownDay = 0;
  const showToday = () => {
    // The server's clock is known only roughly, and must have passed midnight.
    const day = Math.floor((serverTime() - CLOCK_ERROR) / DAY);
    if (day !== shownDay) refill(element, modesWith("daily").map(podium));
    shownDay = day;
  };
  showToday();
  every(1000, signal, showToday);
  return element;
}

/**
 * @param {Mode} mode
 * @returns {HTMLElement}
 */
function podium({ name: mode, words: { title } }) {
  const leaders = h("div", { class: "podium" });
  /** @param {ChallengeBoard} board */
  function show({ items }) {
    const rows = items.map(({ rank, player, value }) =>
      h(
        "li",
        { class: player.id === session()?.id && "mine" },
        `${rank}.`,
        h("bdi", {}, markedName(player)),
        number(value),
      ),
    );
    leaders.append(rows.length > 0 ? h("ol", {}, ...rows) : h("p", { class: "faint" }, t.noOneYet));
  }
  peek(`/${mode}/daily?limit=${PODIUM}`).then(show, () => leaders.append(h("p", { class: "faint" }, t.listFailed)));
  const open = h(
    "a",
    { class: "button second", href: `#/daily/${mode}`, "aria-label": `${t.playToday}: ${title}` },
    t.playToday,
  );
  return h("div", { class: "stack" }, h("h3", {}, title), leaders, open);
}
