// What a first screen waits for. The page runs this first, so that it all loads beside the other scripts.

import { recall } from "./storage.js";

export const language = (recall("language") ?? navigator.language).startsWith("es") ? "es" : "en";

export const loadingWords = language === "es" ? import("./lang/es.js") : import("./lang/en.js");

/** @type {(path: string) => Promise<unknown>} */
const ask = (path) =>
  fetch(`v1${path}`, { signal: AbortSignal.timeout(5000) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

const answers = new Map(["/modes", "/server"].map((path) => [path, ask(path)]));

/**
 * @param {"/modes" | "/server"} path
 * @returns {Promise<any>} Nothing if that request failed, or its answer has been taken before.
 */
export async function takeEarlyAnswer(path) {
  const answer = answers.get(path);
  answers.delete(path);
  return answer;
}
