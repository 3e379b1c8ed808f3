// One hosted mode, and the files that it brings. Each is loaded once, by the first screen that needs it.

/** @import { ModeInfo, SeatHolder } from "tablero-api" */
/** @import { Schema } from "../general/schema.js" */
/** @import { Context, Script } from "./contract.js" */
/** @typedef {{how_to_play: string, setup_schema: Schema, action_schema: Schema, personal_fields: string[]}} Guide */

import { reloadIfUpgraded, urlOf } from "../loading.js";
import { get } from "../net/api.js";
import { memoized, withTimeout } from "../tasks.js";
import { language, t } from "../text.js";
import { h } from "../ui/dom.js";
import { logFault } from "./faults.js";
import { loadStyles } from "./styles.js";
import { ModeWords } from "./words.js";

/** In milliseconds. The home screen waits for every mode's words, so it gives up on them sooner. */
const TIMEOUTS = { words: 5000, screen: 20_000 };

export class Mode {
  /** @type {Guide} Empty until `loadGuide` has finished. */
  guide = { how_to_play: "", setup_schema: {}, action_schema: {}, personal_fields: [] };
  /** @type {Script} Empty until `loadScreen` has finished, and if the mode has none that loads. */
  script = {};
  /** Whether its script or its styles failed to load. */
  hasBrokenFiles = false;
  #info;

  /** @param {ModeInfo} info */
  constructor(info) {
    this.#info = info;
    /** @type {string} */
    this.name = info.mode;
    this.abilities = info.abilities;
    this.metrics = info.metrics;
    this.defaultMetric = info.default_metric;
    this.cover = info.browser.cover && this.#urlOf("cover.svg");
    this.words = new ModeWords(info, {});
  }

  /** @returns {Context} */
  get context() {
    return { language, words: this.words.own, seatName: ({ seats }, seat) => this.seatName(seats[seat]) };
  }

  /**
   * @param {Pick<SeatHolder, "seat" | "bot"> & {player: {name: string} | null}} holder
   * @returns {string}
   */
  seatName({ seat, player, bot }) {
    // The general screen shows the server's drawing, which counts seats from 0.
    const number = this.#info.browser.script ? seat + 1 : `(${seat})`;
    return player?.name ?? `${bot ? this.words.label(bot) : t.seat} ${number}`;
  }

  /** @returns {HTMLElement} Its cover is a background, so one that is missing or fails leaves a plain band. */
  picture() {
    const element = h("div", { class: this.cover ? "cover" : "cover plain" });
    if (this.cover) element.style.backgroundImage = `url("${this.cover}")`;
    return element;
  }

  /** It never fails: without the mode's words, the server's are used. */
  loadWords = memoized(async () => {
    if (!this.#info.browser.words) return;
    try {
      this.words = new ModeWords(this.#info, await withTimeout(TIMEOUTS.words, import(this.#urlOf("words.js"))));
    } catch (error) {
      await reloadIfUpgraded();
      logFault(this.name, error);
    }
  });

  loadGuide = memoized(async () => {
    this.guide = await get(`/${this.name}/guide`);
  });

  /**
   * Loads all that its screen and its setup form need.
   * @returns {Promise<void>}
   */
  async loadScreen() {
    await Promise.all([this.loadWords(), this.loadGuide(), this.#loadScriptAndStyles()]);
  }

  #loadScriptAndStyles = memoized(async () => {
    const { script, styles } = this.#info.browser;
    try {
      const loading = Promise.all([
        script ? import(this.#urlOf("screen.js")) : {},
        styles && loadStyles(this.name, this.#urlOf("style.css")),
      ]);
      [this.script] = await withTimeout(TIMEOUTS.screen, loading);
    } catch (error) {
      await reloadIfUpgraded();
      logFault(this.name, error);
      this.hasBrokenFiles = true;
    }
  });

  /**
   * @param {string} file
   * @returns {string}
   */
  #urlOf(file) {
    return urlOf(`modes/${this.name}/${file}`);
  }
}
