// Talking to the server.

/** @import { Problem } from "tablero-api" */

import { session, setSession } from "./session.js";
import { t } from "./text.js";
import { notify } from "./ui/notice.js";

const MOST_TRIES = 12;
const LONGEST_WAIT = 5000;
const TIMEOUT = 20_000;

/** The server said no, and `message` says why. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
  }
}

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** @returns {Record<string, string>} */
export function authorization() {
  const token = session()?.token;
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/**
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
export function get(path) {
  return request(path, { headers: authorization() }, MOST_TRIES);
}

/**
 * Creates a game or acts in one. Every try carries the same key, so it happens once.
 * @template T
 * @param {string} path
 * @param {object} body
 * @returns {Promise<T>}
 */
export function play(path, body) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const headers = { ...authorization(), "Idempotency-Key": key };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) }, MOST_TRIES);
}

/**
 * Sends what is not safe to repeat.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<T>}
 */
export function sendOnce(method, path, body) {
  return request(path, { method, headers: authorization(), body: JSON.stringify(body) }, 1);
}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} init
 * @param {number} mostTries
 * @returns {Promise<T>}
 */
async function request(path, init, mostTries) {
  for (let tries = 1; ; tries++) {
    const answer = await exchange(path, init).catch(() => null);
    const isPassing = !answer || answer.status === 429 || answer.status > 500;
    if (isPassing && tries < mostTries) {
      notify(t.reconnecting);
      await sleep(Math.min(200 * 2 ** tries, LONGEST_WAIT));
      continue;
    }
    if (tries > 1) notify("");
    if (!answer) throw new Error(t.offline);
    if (answer.status < 300) return answer.body;
    if (answer.status === 401 && session()) setSession(null);
    throw new Refusal(answer.body);
  }
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @returns {Promise<{status: number, body: any}>}
 */
async function exchange(path, init) {
  const response = await fetch(`v1${path}`, { ...init, signal: AbortSignal.timeout(TIMEOUT) });
  return { status: response.status, body: response.status === 204 ? null : await response.json() };
}
