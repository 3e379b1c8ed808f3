// Words, numbers and dates in the player's language.

import { language, loadingWords } from "./early.js";
import { remember } from "./storage.js";

const { words, refusals } = await loadingWords;

export { language };
export const t = { ...words, refusals };

const locale = { en: "en", es: "es-MX" }[language];

/** @returns {void} */
export function switchLanguage() {
  remember("language", language === "en" ? "es" : "en");
  location.reload();
}

const [fine, coarse] = [2, 1].map((maximumFractionDigits) => new Intl.NumberFormat(locale, { maximumFractionDigits }));

/** @type {(value: number) => string} */
export const number = (value) => (Math.abs(value) < 10 ? fine : coarse).format(Math.abs(value) < 0.005 ? 0 : value);

/** @type {(value: number) => string} */
export const whole = new Intl.NumberFormat(locale, { maximumFractionDigits: 0, useGrouping: false }).format;

/** @type {(share: number) => string} */
export const wholePercent = (share) => percent(Math.round(100 * share) / 100 || 0);

/** @type {(share: number) => string} */
export const percent = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 }).format;

/** @type {(time: string) => string} */
export const date = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

const dayFormat = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });

/** @type {(first: number, last?: number) => string} The server's days, weeks and months are those of UTC. */
export const days = (first, last = first) => dayFormat.formatRange(first, last);

/** @type {(time: string) => string} */
export const month = (time) =>
  new Date(time).toLocaleString(locale, { month: "long", year: "numeric", timeZone: "UTC" });

/** @type {(bytes: number) => string} */
export const size = (bytes) => (bytes < 2 ** 20 ? `${number(bytes / 2 ** 10)} KiB` : `${number(bytes / 2 ** 20)} MiB`);

/** @type {(items: string[]) => string} */
export const listOf = (items) => new Intl.ListFormat(locale).format(items);

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 };

/**
 * @param {number} seconds
 * @returns {string} In the largest unit that is exact.
 */
export function duration(seconds) {
  const [unit, length] = Object.entries(SECONDS_IN).find(([, length]) => seconds % length === 0) ?? ["second", 1];
  return (seconds / length).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * Looks up a name that the server sent, which may be one that every object inherits, such as `constructor`.
 * @template T
 * @param {Record<string, T> | undefined} table
 * @param {string} name
 * @returns {T | undefined}
 */
export const entryIn = (table, name) => (Object.hasOwn(table ?? {}, name) ? table?.[name] : undefined);

/** @type {(name: string) => string} `out_of_coins` becomes "Out of coins". */
export const humanised = (name) => name.replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());
