// Word of changes to the player's games.
//
// A browser allows six connections to a server, so its tabs share one stream. The tab that was last
// opened or looked at reads it, and passes it on. Web Locks would choose a tab too, but they need HTTPS.

/** @import { Notice, Session } from "tablero-api" */
/** @typedef {Notice | "connected" | "alive" | "lost" | "leaving"} Report */

import { t } from "../text.js";
import { showStatus } from "../ui/messages.js";
import { messages } from "./stream.js";

const RETRY = 1500;
/** The server sends something every 15 seconds, so a longer silence is a dead connection or a frozen tab. */
const LONGEST_SILENCE = 20_000;

/** @type {Set<(notice: Notice | null) => unknown>} */
const listeners = new Set();

/**
 * @param {AbortSignal} signal
 * @param {(notice: Notice | null) => unknown} listener Null says that any game may have changed.
 * @returns {void}
 */
export function onNews(signal, listener) {
  if (signal.aborted) return;
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}

/** @type {() => void} Has each listener read its games again. */
export const rereadGames = () => listeners.forEach((listener) => listener(null));

export class Relay {
  /** The highest that is known. Whichever tab made it reads the stream. */
  #claim = 0;
  /** @type {AbortController | null} */
  #reading = null;
  /** @type {(() => void) | null} */
  #hideStatus = null;
  #timer = 0;
  #channel;
  #token;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal Aborted when the session ends.
   */
  constructor({ id, token }, signal) {
    this.#token = token;
    this.#channel = openChannel(`tablero.${id}`);
    this.#channel?.addEventListener("message", ({ data }) => this.#hear(data.claim, data.report), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#takeOver(), { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.#takeOver(), { signal });
    addEventListener("pagehide", () => this.#leave(), { signal });
    signal.addEventListener("abort", () => {
      this.#leave();
      this.#channel?.close();
    });
    void this.#takeOver();
  }

  /** @returns {boolean} Whether this is the tab that reads the stream. */
  get isLeading() {
    return this.#reading !== null;
  }

  /** @returns {Promise<void>} */
  async #takeOver() {
    this.#reading?.abort();
    const { signal } = (this.#reading = new AbortController());
    // The random part settles a tie between tabs that take over at once.
    this.#claim = Math.max(Date.now(), this.#claim + 1) + Math.random();
    this.#tell("alive");
    const opened = Date.now();
    let isFirst = true;
    try {
      for await (const notice of messages("/stream", this.#token, signal)) {
        if (isFirst) this.#tell("connected");
        isFirst = false;
        this.#tell(notice ?? "alive");
      }
    } catch {
      // A connection that breaks is treated like one that ends.
    }
    if (signal.aborted) return;
    // The server ends a stream that has held a place in a queue for a while, to learn whether it is read.
    if (!isFirst && Date.now() - opened > LONGEST_SILENCE) return this.#takeOver();
    this.#tell("lost");
    this.#takeOverIn(RETRY);
  }

  /**
   * @param {number} milliseconds
   * @returns {void}
   */
  #takeOverIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.isLeading) this.#tell("lost");
      void this.#takeOver();
    }, milliseconds);
  }

  /** @returns {void} */
  #leave() {
    if (this.isLeading) this.#channel?.postMessage({ claim: this.#claim, report: "leaving" });
    this.#stopReading();
    this.#showConnection(true);
    clearTimeout(this.#timer);
  }

  /** @returns {void} */
  #stopReading() {
    this.#reading?.abort();
    this.#reading = null;
  }

  /**
   * @param {Report} report
   * @returns {void}
   */
  #tell(report) {
    this.#channel?.postMessage({ claim: this.#claim, report });
    this.#hear(this.#claim, report);
  }

  /**
   * @param {number} claim
   * @param {Report} report
   * @returns {void}
   */
  #hear(claim, report) {
    if (claim < this.#claim) return;
    if (claim > this.#claim) this.#stopReading();
    this.#claim = claim;
    this.#takeOverIn(report === "leaving" ? 0 : LONGEST_SILENCE);
    if (report === "connected" || report === "lost") this.#showConnection(report === "connected");
    if (report === "connected") rereadGames();
    if (typeof report === "object") listeners.forEach((listener) => listener(report));
  }

  /**
   * @param {boolean} isSound
   * @returns {void}
   */
  #showConnection(isSound) {
    if (isSound) this.#hideStatus?.();
    this.#hideStatus = isSound ? null : (this.#hideStatus ?? showStatus(t.reconnecting));
  }
}

/**
 * @param {string} name
 * @returns {BroadcastChannel | null} Firefox refuses one where site storage is blocked.
 */
function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}
