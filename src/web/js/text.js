// The player's language.

import { en } from "./lang/en.js";
import { es } from "./lang/es.js";

const KEY = "tablero.language";

export const language = (localStorage.getItem(KEY) ?? navigator.language).startsWith("es") ? "es" : "en";
export const t = { en, es }[language];

const locale = { en: "en", es: "es-MX" }[language];

/** @returns {void} */
export function switchLanguage() {
  localStorage.setItem(KEY, language === "en" ? "es" : "en");
  location.reload();
}

/** @type {(value: number) => string} */
export const number = new Intl.NumberFormat(locale, { maximumFractionDigits: 3 }).format;

/** @type {(share: number) => string} */
export const percent = new Intl.NumberFormat(locale, { style: "percent", maximumFractionDigits: 2 }).format;

/** @type {(time: string) => string} */
export const date = (time) => new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/**
 * A name that the server sent, in words. One that this client does not know is shown as it came.
 * @param {Record<string, string>} table
 * @param {string} name
 * @returns {string}
 */
export function word(table, name) {
  return Object.hasOwn(table, name) ? table[name] : name;
}
