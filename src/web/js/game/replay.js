// Any version of a game on its mode's screen, and playing them back one after another.

/** @import { Game } from "../types.js" */
/** @import { Source } from "./source.js" */

import { modeOf } from "../modes/catalog.js";
import { ModeScreen } from "../modes/screen.js";
import { coalesced, sleep } from "../tasks.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/messages.js";
import { News, linesOf } from "./lines.js";
import { ending } from "./result.js";

/** In milliseconds. A version with nothing to read passes more quickly. */
const PACE = { told: 1100, silent: 250 };

export class Replay {
  /** The one that is wanted, which the screen may not have reached yet. */
  version = 0;
  /** @type {object | null} A token for the playback that is under way. */
  #playing = null;
  #shown = 0;
  #pace = 0;
  #news = new News();
  #waiting = h("p", { class: "panel", hidden: true }, t.notBegunYet);
  #screen;
  #source;
  #latest;
  #signal;
  #onChange;

  /**
   * @param {Source} source
   * @param {Game} latest
   * @param {AbortSignal} signal
   * @param {() => unknown} onChange
   */
  constructor(source, latest, signal, onChange) {
    this.#source = source;
    this.#latest = latest;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#screen = new ModeScreen(modeOf(latest), { moves: null, news: this.#news.element, log: null, signal });
    this.element = h("div", {}, this.#waiting, this.#screen.element);
  }

  /** @returns {boolean} */
  get isPlaying() {
    return this.#playing !== null;
  }

  /**
   * @param {number} version
   * @returns {Promise<void>}
   */
  seek(version) {
    this.#playing = null;
    return this.#goTo(version);
  }

  /** @returns {Promise<void>} */
  async togglePlaying() {
    const playback = (this.#playing = this.isPlaying ? null : {});
    const isOn = () => playback !== null && this.#playing === playback && !this.#signal.aborted;
    const last = this.#latest.version;
    if (isOn()) await this.#goTo(this.version < last ? this.version + 1 : 0);
    while (isOn() && this.version < last) {
      await sleep(this.#pace);
      if (isOn()) await this.#goTo(this.version + 1);
    }
    if (isOn()) this.#playing = null;
    this.#onChange();
  }

  /**
   * @param {number} version
   * @returns {Promise<void>}
   */
  #goTo(version) {
    this.version = Math.max(0, Math.min(this.#latest.version, version));
    this.#onChange();
    return this.#catchUp();
  }

  #catchUp = coalesced(async () => {
    this.element.ariaBusy = "true";
    await this.#show(this.version).catch((error) => {
      [this.#playing, this.version] = [null, this.#shown];
      this.#onChange();
      complain(error);
    });
    this.element.ariaBusy = null;
  });

  /**
   * @param {number} version
   * @returns {Promise<void>}
   */
  async #show(version) {
    const [game, entries] = await Promise.all([
      this.#source.version(version),
      this.#source.between(Math.max(0, version - 1), version),
    ]);
    if (this.isPlaying && game.view) await this.#screen.animate(game.events, game);
    const lines = entries.flatMap((entry) => linesOf(entry, game));
    if (game.result) lines.push({ text: ending(game, game.result), isHeadline: true });
    this.#pace = lines.length > 0 ? PACE.told : PACE.silent;
    this.#news.show(lines, game);
    [this.#waiting.hidden, this.#screen.element.hidden] = [Boolean(game.view), !game.view];
    if (game.view) this.#screen.show({ ...game, deadline: null }, game.events);
    this.#shown = version;
  }
}
