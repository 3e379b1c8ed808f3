// An open game of any mode: its heading, its waiting room or result, and the mode's own screen.

/** @import { Entry, Game } from "../types.js" */
/** @import { Source } from "./source.js" */

import { ModeScreen } from "../modes/screen.js";
import { every } from "../tasks.js";
import { t } from "../text.js";
import { closeDialogs, h, refill, required } from "../ui/dom.js";
import { notify } from "../ui/messages.js";
import { throwConfetti } from "../ui/moments.js";
import { settle } from "../ui/presses.js";
import { playSound } from "../ui/sound.js";
import { playersHeading, watchersHeading } from "./heading.js";
import { Journal } from "./journal.js";
import { ClosingWarning } from "./lateness.js";
import { LiveGame } from "./live.js";
import { Moves } from "./moves.js";
import { OpenOffers, wasTurnedDown } from "./offers.js";
import { resultBanner } from "./result.js";
import { waitingRoom } from "./waiting.js";

/** After a longer absence, the player is shown the game as it stands. */
const MOST_VERSIONS_ANIMATED = 12;
const BETWEEN_LOOKS = 15_000;

export class GameView {
  #above = h("div");
  #closing = new ClosingWarning();
  element = h("div", { class: "game" });
  #source;
  #signal;
  #heading;
  #journal;
  #moves;
  #offers;
  #screen;

  /**
   * @param {Source} source
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(source, game, signal) {
    this.element.dataset.mode = game.mode;
    this.#source = source;
    this.#signal = signal;
    this.live = new LiveGame(source, game, (next, entries) => this.#advance(next, entries), signal);
    this.#moves = source.isWatched ? null : new Moves(this.live, source.mode, this.element);
    this.#heading = this.#moves ? playersHeading(this.live, this.#moves) : watchersHeading(source, game);
    this.#offers = new OpenOffers(this.live);
    this.#journal = new Journal(source, game);
    this.#screen = new ModeScreen(source.mode, {
      moves: this.#moves,
      news: this.#journal.news.element,
      log: this.#journal.element,
      signal,
    });
    const notices = h("div", { class: "notices" }, this.#closing.element, this.#offers.element);
    // On a phone the board gives way to them, and the controls stay in sight.
    new ResizeObserver(() => this.element.style.setProperty("--notices", `${notices.offsetHeight}px`)).observe(notices);
    this.element.append(this.#heading.element, notices, this.#above, this.#screen.element);
    every(1000, signal, () => this.#showNotices(this.live.game));
    if (this.#moves && game.challenge) {
      // Its maker may close it early, and no stream tells of that.
      every(BETWEEN_LOOKS, signal, () => this.live.game.result || this.live.refresh());
    }
  }

  /** @returns {Promise<void>} */
  async open() {
    await this.#journal.open();
    this.#draw(this.live.game);
  }

  /**
   * @param {Game} game
   * @param {Entry[]} entries
   * @returns {Promise<void>}
   */
  async #advance(game, entries) {
    const before = this.live.game;
    if (entries.length === 0) return isSameOnScreen(before, game) ? this.#heading.show(game) : this.#draw(game);
    // An open confirmation describes a waiting game, which this may no longer be.
    if (before.status === "waiting") closeDialogs();
    const hasUndo = entries.some((entry) => entry.undone_to !== null);
    if (before.view && !hasUndo && entries.length <= MOST_VERSIONS_ANIMATED) {
      await this.#screen.animate(
        entries.flatMap(({ events }) => events),
        game,
      );
    }
    this.#journal.add(entries, game);
    this.#draw(game);
    this.#announce(before, game);
    if (this.#moves && wasTurnedDown(before, game, entries)) notify(t.offerEnded);
    const isNewPhase = game.status !== before.status || Boolean(game.your_result) !== Boolean(before.your_result);
    if (this.#moves && (isNewPhase || (game.your_turn && !this.#moves.isBusy))) settle();
  }

  /**
   * Marks the moment at which a game is settled, or a turn against other people begins.
   * @param {Game} before
   * @param {Game} game
   * @returns {void}
   */
  #announce(before, game) {
    const outcome = !before.your_result && game.your_result?.outcome;
    if (outcome === "win") throwConfetti(this.element);
    if (outcome) playSound(outcome === "win" ? "victory" : outcome === "loss" ? "defeat" : "turn");
    else if (this.#moves && game.your_turn && !before.your_turn) playSound("turn");
  }

  /**
   * These change with the time too.
   * @param {Game} game
   * @returns {void}
   */
  #showNotices(game) {
    if (!this.#moves) return;
    this.#closing.show(game);
    if (this.#offers.show(game)) settle();
  }

  /**
   * @param {Game} game
   * @returns {void}
   */
  #draw(game) {
    const banner = resultBanner(game, this.#journal.lastEvents, this.#source, this.#signal);
    this.#heading.show(game);
    this.#showNotices(game);
    refill(this.#above, [game.status === "waiting" ? waitingRoom(game, this.#moves && this.live) : banner]);
    const isEmpty = !this.#above.firstElementChild;
    if (isEmpty && document.activeElement === this.#above) required("#screen").focus({ preventScroll: true });
    this.#above.hidden = isEmpty;
    this.#screen.element.hidden = !game.view;
    if (game.view) this.#screen.show(game, this.#journal.lastEvents);
    if (!banner) return;
    banner.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

/**
 * A deadline can move, and a player be renamed, with no new version.
 * @param {Game} before
 * @param {Game} game At the same version.
 * @returns {boolean}
 */
function isSameOnScreen(before, game) {
  /** @type {(game: Game) => string} */
  const changeable = ({ deadline, seats }) => JSON.stringify([deadline, seats]);
  return game.status === "finished" || changeable(before) === changeable(game);
}
