// Talking to the server.

/**
 * @typedef {object} Call
 * @property {string} [method]
 * @property {string | ArrayBuffer} [body]
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 */

import { noteRevoked, session } from "../session.js";
import { sleep } from "../tasks.js";
import { t } from "../text.js";
import { showStatus, whileSlow } from "../ui/messages.js";
import { setClockBy } from "./clock.js";
import { Refusal } from "./refusal.js";

const MOST_TRIES = 12;
const LONGEST_WAIT = 5000;
const TIMEOUT = 20_000;

/** @type {(token: string | undefined) => Record<string, string>} */
export const authorization = (token) => (token ? { Authorization: `Bearer ${token}` } : {});

/**
 * @template T
 * @param {string} path
 * @param {string} [token]
 * @returns {Promise<T>}
 */
export function get(path, token = session()?.token) {
  return request(path, { token }, MOST_TRIES);
}

/**
 * Reads what a screen can do without, so it gives up at once.
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
export function peek(path) {
  return request(path, { token: session()?.token }, 1);
}

/**
 * Reads every page of a list.
 * @template Item
 * @param {string} path With any query but `limit` and `cursor`.
 * @param {(path: string) => Promise<any>} [ask] Reads one page.
 * @param {number} [limit] The longest page that the list gives.
 * @returns {Promise<Item[]>}
 */
export async function getAll(path, ask = get, limit = 100) {
  /** @type {Item[]} */
  const items = [];
  for (let cursor = /** @type {string | null} */ (""); cursor !== null;) {
    /** @type {{items: Item[], next: string | null}} */
    const page = await ask(`${path}${path.includes("?") ? "&" : "?"}limit=${limit}&cursor=${cursor}`);
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}

/** @type {() => string} */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Signs up, creates a game or acts in one. Every try carries the same key, so it happens once.
 * @template T
 * @param {string} path
 * @param {object | ArrayBuffer} body A file's bytes are sent as they are.
 * @param {string} [key]
 * @returns {Promise<T>}
 */
export function play(path, body, key = newKey()) {
  const call = {
    method: "POST",
    headers: { "Idempotency-Key": key },
    body: body instanceof ArrayBuffer ? body : JSON.stringify(body),
    token: session()?.token,
  };
  return whileSlow(t.sending, request(path, call, MOST_TRIES));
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
  return whileSlow(t.sending, request(path, { method, body: JSON.stringify(body), token: session()?.token }, 1));
}

/**
 * @template T
 * @param {string} path
 * @param {Call} call
 * @param {number} mostTries
 * @returns {Promise<T>}
 */
async function request(path, call, mostTries) {
  let answer = await exchange(path, call);
  const hideStatus = isPassing(answer) && mostTries > 1 ? showStatus(t.reconnecting) : null;
  for (let tries = 1; isPassing(answer) && tries < mostTries; tries++) {
    await sleep(Math.min(200 * 2 ** tries, LONGEST_WAIT));
    answer = await exchange(path, call);
  }
  hideStatus?.();
  if (!answer) throw new Error(t.noAnswer);
  if (answer.status < 300) return answer.body;
  if (answer.status === 401) noteRevoked(call.token);
  throw new Refusal(answer.body);
}

/** @type {(answer: {status: number, body: any} | null) => boolean} */
const isPassing = (answer) => !answer || answer.body?.code === "rate_limited" || answer.status > 500;

/**
 * @param {string} path
 * @param {Call} call
 * @returns {Promise<{status: number, body: any} | null>} Null if no answer came from the server itself.
 */
async function exchange(path, { token, headers, ...init }) {
  try {
    const response = await fetch(`v1${path}`, {
      ...init,
      headers: { ...headers, ...authorization(token) },
      signal: AbortSignal.timeout(TIMEOUT),
    });
    // A proxy refuses this with a page of its own, and would refuse every retry too.
    if (response.status === 413) return { status: 413, body: { code: "body_too_large" } };
    setClockBy(response);
    return { status: response.status, body: response.status === 204 ? null : await response.json() };
  } catch {
    return null;
  }
}
