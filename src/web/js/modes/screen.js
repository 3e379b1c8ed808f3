// A mode's own screen, or the general one if it has none or its own fails.

/** @import { Game, GameEvent } from "../types.js" */
/** @import { Parts, Screen } from "./contract.js" */
/** @import { Mode } from "./mode.js" */

import { TurnLine } from "../game/turn.js";
import { generalScreen } from "../general/screen.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { logFault } from "./faults.js";

export class ModeScreen {
  element = h("div", { class: "stack" });
  /** Ends the listeners of the mode's own screen, also when that is replaced. */
  #ownScreen = new AbortController();
  /** @type {Screen<Game>} */
  #screen;
  #mode;
  #turn;
  #parts;

  /**
   * @param {Mode} mode Its `loadScreen` has finished.
   * @param {Omit<Parts, "turn">} parts
   */
  constructor(mode, parts) {
    this.#mode = mode;
    this.#turn = new TurnLine(parts.moves !== null);
    this.#parts = { ...parts, turn: this.#turn.element };
    if (parts.signal.aborted) this.#ownScreen.abort();
    parts.signal.addEventListener("abort", () => this.#ownScreen.abort());
    this.#screen = this.#mount();
  }

  /**
   * @param {Game} game One with a view.
   * @param {GameEvent[]} events
   * @returns {void}
   */
  show(game, events) {
    this.#turn.show(game);
    try {
      this.#screen.show(game, events);
    } catch (error) {
      this.#screen = this.#fallBack(error);
      this.#screen.show(game, events);
    }
  }

  /**
   * @param {GameEvent[]} events
   * @param {Game} next
   * @returns {Promise<void>}
   */
  async animate(events, next) {
    try {
      await this.#screen.animate?.(events, next);
      const sounds = events.flatMap((event) => this.#mode.script.soundsOf?.(event, next) ?? []);
      if (!document.hidden) new Set(sounds).forEach(playSound);
    } catch (error) {
      logFault(this.#mode.name, error);
    }
  }

  /** @returns {Screen<Game>} */
  #mount() {
    const { script, context, hasBrokenFiles } = this.#mode;
    if (!script.mount) return this.#mountGeneral(hasBrokenFiles);
    try {
      const screen = script.mount({ ...context, ...this.#parts, signal: this.#ownScreen.signal });
      this.element.appendChild(screen.element);
      return screen;
    } catch (error) {
      return this.#fallBack(error);
    }
  }

  /**
   * @param {unknown} error
   * @returns {Screen<Game>}
   */
  #fallBack(error) {
    logFault(this.#mode.name, error);
    this.#ownScreen.abort();
    return this.#mountGeneral(true);
  }

  /**
   * @param {boolean} hasOwnFailed
   * @returns {Screen<Game>}
   */
  #mountGeneral(hasOwnFailed) {
    const screen = generalScreen(this.#mode, this.#parts);
    this.element.replaceChildren(screen.element);
    if (hasOwnFailed) this.element.prepend(h("p", { class: "warning", role: "alert" }, t.ownScreenFailed));
    return screen;
  }
}
