// An open game of any mode: sends its actions, and shows its versions one at a time and in order.

/** @import { Game, Mode, Screen } from "../types.js" */
/** @typedef {{items: {version: number, events: Game["events"]}[]}} History */

import { Refusal, get, play } from "../api.js";
import { MODES } from "../modes.js";
import { follow } from "../stream.js";
import { t } from "../text.js";
import { button, h, refill } from "../ui/dom.js";
import { complain, notify } from "../ui/notice.js";
import { confirmThen } from "../ui/widgets.js";
import { waitingRoom } from "./invitation.js";
import { resultBanner } from "./result.js";

const LOG_LINES = 60;
const QUEUED = ["move", "buy", "quit"];
const MOST_WAITING = 4;

/**
 * @param {Mode} mode
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function gameScreen(mode, id, signal) {
  const path = `/${mode}/games/${id}`;
  const open = new OpenGame(path, await get(path), signal);
  await open.start();
  return open.element;
}

class OpenGame {
  element = h("div", { class: "stack" });
  #heading = h("div", { class: "heading" });
  #above = h("div");
  #log = h("ol");
  /** @type {Promise<unknown>} */
  #showing = Promise.resolve();
  #sending = Promise.resolve(false);
  #waiting = 0;
  #lastAsked = "";
  #path;
  #game;
  #signal;
  /** @type {Screen<Game>} */
  #screen;

  /**
   * @param {string} path
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(path, game, signal) {
    this.#path = path;
    this.#game = game;
    this.#signal = signal;
    const lines = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t.soFar }, this.#log);
    const log = h("section", { class: "panel" }, h("h2", {}, t.soFar), lines);
    this.#screen = MODES[game.mode].mount({ act: (action) => this.#act(action), log, signal });
    this.element.append(this.#heading, this.#above, this.#screen.element);
  }

  /** @returns {Promise<void>} */
  async start() {
    /** @type {History} */
    const recent = await get(`${this.#path}/history?order=newest&limit=20`);
    const past = recent.items.filter(({ version }) => version <= this.#game.version).reverse();
    this.#narrate(past.flatMap(({ events }) => /** @type {any[]} */ (events)));
    this.#show([]);
    const hasCompany = this.#game.seats.filter(({ bot }) => !bot).length > 1;
    if (hasCompany && this.#game.status !== "finished") {
      void follow(this.#path, this.#signal, (game) => this.#receive(game).catch(complain));
    }
  }

  /**
   * @param {Game["legal_actions"][number]} action
   * @returns {Promise<boolean>}
   */
  async #act(action) {
    // A quick hand gets ahead of the network, but a double click must not end two turns.
    const mayWait = QUEUED.includes(action.type) && (this.#waiting < MOST_WAITING || action.type === "quit");
    const endsTheTurnAfter = action.type === "end_turn" && ["move", "buy"].includes(this.#lastAsked);
    if (this.#waiting > 0 && !mayWait && !endsTheTurnAfter) return false;
    this.#lastAsked = action.type;
    this.#waiting++;
    this.element.ariaBusy = "true";
    const isAccepted = await (this.#sending = this.#sending.then(() => this.#send(action)));
    if (--this.#waiting === 0) this.element.ariaBusy = null;
    return isAccepted;
  }

  /**
   * @param {Game["legal_actions"][number]} action
   * @returns {Promise<boolean>}
   */
  async #send(action) {
    if (this.#signal.aborted || this.#game.status === "finished") return false;
    notify("");
    try {
      // Quitting is meant whatever the rivals have just done.
      const guard = action.type === "quit" ? "" : `?expected_version=${this.#game.version}`;
      await this.#receive(await play(`${this.#path}/actions${guard}`, action));
      return true;
    } catch (error) {
      complain(error);
      if (error instanceof Refusal && error.code === "stale_version")
        await get(this.#path).then((game) => this.#receive(game), complain);
      return false;
    }
  }

  /**
   * @param {Game} game
   * @returns {Promise<void>}
   */
  #receive(game) {
    const shown = this.#showing.then(() => this.#advanceTo(game));
    this.#showing = shown.catch(() => {});
    return shown;
  }

  /**
   * @param {Game} game
   * @returns {Promise<void>}
   */
  async #advanceTo(game) {
    if (game.version <= this.#game.version || this.#signal.aborted) return;
    if (game.you === null) return location.replace("#/");
    const isNext = game.version === this.#game.version + 1 && game.events.length > 0;
    const events = isNext ? game.events : await this.#missedEvents(game.version);
    if (this.#game.view) await this.#screen.animate?.(events);
    this.#game = game;
    this.#narrate(events);
    this.#show(events);
  }

  /**
   * @param {number} until
   * @returns {Promise<Game["events"]>}
   */
  async #missedEvents(until) {
    /** @type {History} */
    const missed = await get(`${this.#path}/history?after_version=${this.#game.version}&limit=100`);
    return missed.items
      .filter(({ version }) => version <= until)
      .flatMap(({ events }) => /** @type {any[]} */ (events));
  }

  /**
   * @param {Game["events"]} events
   * @returns {void}
   */
  #narrate(events) {
    const lines = events.map((event) => MODES[this.#game.mode].narrate(event, this.#game));
    this.#log.append(...lines.filter(Boolean).map((line) => h("li", {}, line)));
    [...this.#log.children].slice(0, -LOG_LINES).forEach((line) => line.remove());
  }

  /**
   * @param {Game["events"]} events
   * @returns {void}
   */
  #show(events) {
    const game = this.#game;
    const banner = game.result && resultBanner(game, game.result, MODES[game.mode].epilogue?.(game));
    const quit = () => confirmThen(t.quitQuestion, t.quit, () => this.#act({ type: "quit" }));
    const canQuit = game.legal_actions.length > 0 && !game.your_result;
    refill(this.#heading, [
      h("h1", {}, t[game.mode].title),
      h("span", { class: "tag" }, game.ranked ? t.ranked : t.unranked),
      canQuit && button(t.quit, quit, { class: "quiet", name: "quit" }),
    ]);
    refill(this.#above, [game.status === "waiting" ? waitingRoom(game) : banner]);
    this.#above.hidden = !this.#above.firstElementChild;
    this.#screen.element.hidden = !game.view;
    if (game.view) this.#screen.show(game, events);
    banner?.focus();
  }
}
