// The player's orders to the squad: marching, and settling each conflict.

/** @import { SoldadosAction, SoldadosEvent, SoldadosGame } from "tablero-api" */
/** @import { Moves } from "../../js/modes/contract.js" */

import { isUndoing } from "../../js/saves/undo.js";
import { Dialog, isDialogOpen } from "../../js/ui/dialog.js";
import { button, h, refill } from "../../js/ui/dom.js";
import { notify } from "../../js/ui/messages.js";
import { aftermath, faceOff } from "./cards.js";
import { MOST_RETREATS_UNASKED, fleeChoice, fleeUnder, wouldFlee } from "./fleeing.js";
import { words } from "./resources.js";

export class Orders {
  #buttons = h("div", { class: "row even" });
  #stop = button(words.stopFleeing, () => this.#moves.stop(), {
    name: "stop",
    hidden: true,
    keydown: (event) => event.key === "Escape" && this.#moves.stop(),
  });
  element = h("div", { class: "stack" }, this.#buttons, this.#stop, fleeChoice("flee-under"));
  #popup = new Dialog(() => this.#focus());
  /** Whether it marches and flees by itself, until a conflict is worth a look. */
  isRoaming = false;
  /** @type {SoldadosGame | undefined} */
  #game;
  /** @type {SoldadosEvent | undefined} */
  #last;
  #moves;

  /** @param {Moves} moves */
  constructor(moves) {
    this.#moves = moves;
  }

  /**
   * @param {SoldadosGame} game
   * @param {SoldadosEvent[]} events
   * @returns {void}
   */
  show(game, events) {
    [this.#game, this.#last] = [game, events.at(-1)];
    this.element.hidden = Boolean(game.result);
    if (!this.isRoaming) return this.#offer();
    if (this.#last?.type !== "fled" || !this.#stop.hidden) return;
    [this.#buttons.hidden, this.#stop.hidden] = [true, false];
    if (!isDialogOpen()) this.#stop.focus({ preventScroll: true });
  }

  /** @returns {void} */
  #offer() {
    const marches = [
      button(words.advance, () => this.#roam({ type: "advance" }), { class: "primary", name: "advance" }),
      button(words.oneRound, () => this.#moves.act({ type: "advance", rounds: 1 }), { name: "step" }),
    ];
    const settle = button(words.settle, () => this.#present(), { class: "primary" });
    const wasOnStop = document.activeElement === this.#stop;
    [this.#buttons.hidden, this.#stop.hidden] = [false, true];
    refill(this.#buttons, this.#game?.view?.conflict ? [settle] : marches);
    if (wasOnStop) this.#focus();
    if (this.#game?.result || isUndoing()) this.#popup.close();
    else if (this.element.isConnected) this.#popup.whenAlone(() => this.#present());
    else setTimeout(() => this.#greet());
  }

  /**
   * Runs once a new screen is on the page.
   * @returns {void}
   */
  #greet() {
    if (!this.element.isConnected || document.activeElement?.closest(".heading")) return;
    this.#focus();
    this.#present();
  }

  /** @returns {void} */
  #focus() {
    this.#buttons.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @returns {void} */
  #present() {
    const view = this.element.isConnected && !this.#game?.result ? this.#game?.view : null;
    const first = { class: "primary", autofocus: true };
    if (view?.conflict) {
      const isFavoured = view.conflict.blue_win_chance >= 0.5;
      const fight = button(words.fight, () => this.#moves.act({ type: "fight" }), isFavoured ? first : {});
      const flee = button(words.flee, () => this.#roam({ type: "flee" }), isFavoured ? {} : first);
      const choices = h("div", { class: "row even" }, fight, flee);
      this.#popup.show(words.conflict, ...faceOff(view, view.conflict), choices, fleeChoice("flee-under-from-now"));
    } else if (view && this.#last?.type === "fought") {
      const march = button(words.advance, () => this.#roam({ type: "advance" }), first);
      this.#popup.show(words.conflict, ...aftermath(view, this.#last), march);
    } else this.#popup.close();
  }

  /**
   * @param {SoldadosAction} first
   * @returns {Promise<void>}
   */
  async #roam(first) {
    if (fleeUnder() === 0 || this.#moves.isBusy) {
      void this.#moves.act(first);
      // A conflict's window stays until its move is accepted, for another try.
      return first.type === "advance" ? this.#popup.close() : undefined;
    }
    let retreats = Number(first.type === "flee");
    /** @returns {SoldadosAction | null} */
    const next = () => {
      const view = this.#game?.view;
      if (isDialogOpen()) return null;
      if (!view?.conflict) return fleeUnder() > 0 ? { type: "advance" } : null;
      if (!wouldFlee(view)) return null;
      if (retreats++ < MOST_RETREATS_UNASKED) return { type: "flee" };
      notify(words.fledEnough(MOST_RETREATS_UNASKED));
      return null;
    };
    this.isRoaming = true;
    const series = this.#moves.series(first, next);
    this.#popup.close();
    await series;
    this.isRoaming = false;
    this.#offer();
  }
}
