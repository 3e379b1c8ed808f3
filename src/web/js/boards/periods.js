// Going from one week or month to another.

/** @import { BoardHeading } from "tablero-api" */

import { change } from "../navigation.js";
import { DAY, serverTime } from "../net/clock.js";
import { days, month, t } from "../text.js";
import { h } from "../ui/dom.js";
import { option } from "../ui/widgets.js";

/**
 * @param {BoardHeading} board
 * @returns {HTMLElement | null}
 */
export function periodStepper({ period, starts_at: start, ends_at: end, previous_period_id: previous }) {
  if (!start || !end) return null;
  const name = period === "month" ? month(start) : days(Date.parse(start), Date.parse(end) - DAY);
  const next = period === "month" ? end.slice(0, "2026-12".length) : weekFrom(end);
  return stepper(
    name,
    () => change({ period: previous ?? "" }),
    Date.parse(end) <= serverTime() && (() => change({ period: next })),
  );
}

/** @type {(name: string, back: (() => unknown) | false, on: (() => unknown) | false) => HTMLElement} */
export const stepper = (name, back, on) =>
  h(
    "div",
    { class: "stepper" },
    option("‹", back || (() => {}), !back && t.noneEarlier, {
      id: "earlier",
      "aria-label": t.earlier,
      title: t.earlier,
    }),
    h("strong", {}, name),
    option("›", on || (() => {}), !on && t.notBegun, { id: "later", "aria-label": t.later, title: t.later }),
  );

/**
 * @param {string} monday
 * @returns {string} An ISO week belongs to the year of its Thursday.
 */
function weekFrom(monday) {
  const thursday = new Date(Date.parse(monday) + 3 * DAY);
  const year = thursday.getUTCFullYear();
  const week = Math.floor((thursday.getTime() - Date.UTC(year, 0, 1)) / (7 * DAY)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}
