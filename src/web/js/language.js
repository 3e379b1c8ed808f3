// The player's language. The page runs this first, so that the words load beside the other scripts.

import { recall, remember } from "./storage.js";

export const language = (recall("language") ?? navigator.language).startsWith("es") ? "es" : "en";

export const loadingWords = language === "es" ? import("./lang/es.js") : import("./lang/en.js");

/** @returns {void} */
export function switchLanguage() {
  remember("language", language === "en" ? "es" : "en");
  location.reload();
}
