// A mode's words in the player's language. For any that it lacks, the client's or the server's stand in.

/** @import { ModeInfo } from "tablero-api" */
/** @import { Reason } from "../net/refusal.js" */
/** @import { Setup, Words } from "./contract.js" */

import { explain } from "../net/refusal.js";
import { entryIn, humanised, language, t } from "../text.js";
import { guarded } from "./faults.js";

export class ModeWords {
  #info;

  /**
   * @param {ModeInfo} info
   * @param {{en?: Words, es?: Words}} languages The exports of its `words.js`.
   */
  constructor(info, languages) {
    this.#info = info;
    /** @type {Words} */
    this.own = { ...(languages.en ?? languages.es), ...languages[language] };
    this.title = this.#text(this.own.title) ?? info.title;
    this.description = this.#text(this.own.description) ?? info.description;
    this.aboutDuels = this.#text(this.own.aboutDuels) ?? t.aboutDuels(this.title);
    this.duelRules = this.#text(this.own.duelRules) ?? this.rules({});
  }

  /**
   * @param {Setup} setup Empty where none has been chosen.
   * @returns {string}
   */
  rules(setup) {
    return this.#text(this.own.rules, setup) ?? this.description;
  }

  /**
   * @param {Setup} setup
   * @returns {string | undefined}
   */
  describeSetup(setup) {
    return this.#text(this.own.describeSetup, setup);
  }

  /**
   * @param {string} progress The server's, in English.
   * @returns {string}
   */
  progress(progress) {
    return this.#text(this.own.progress, progress) ?? progress;
  }

  /**
   * @param {string} name Of a metric, a computer player, an action, a field or one of its choices.
   * @returns {string}
   */
  label(name) {
    return this.#text(entryIn(this.own.labels, name)) ?? entryIn(t.labels, name) ?? humanised(name);
  }

  /**
   * @param {string} name Of a metric, an action or a field.
   * @returns {string | undefined}
   */
  meaning(name) {
    return this.#text(entryIn(this.own.meanings, name));
  }

  /**
   * @param {string} reason Why a game ended.
   * @param {unknown} game
   * @returns {string}
   */
  ending(reason, game) {
    return this.#text(entryIn(this.own.endings, reason), game) ?? entryIn(t.endings, reason) ?? `${humanised(reason)}.`;
  }

  /**
   * @param {Reason} reason
   * @returns {string}
   */
  refusal(reason) {
    return this.#text(entryIn(this.own.refusals, reason.code), reason) ?? explain(reason);
  }

  /**
   * @param {unknown} entry A text, or a function that gives one.
   * @param {unknown} [argument]
   * @returns {string | undefined} Undefined for anything else.
   */
  #text(entry, argument) {
    const text = typeof entry === "function" ? guarded(this.#info.mode, () => entry(argument)) : entry;
    return typeof text === "string" ? text : undefined;
  }
}
