// An open game of any mode: its heading, its waiting room or result, and the mode's own screen.

/** @import { Entry, Game, Screen } from "../types.js" */
/** @import { Source } from "./source.js" */

import { MODES } from "../modes.js";
import { t } from "../text.js";
import { button, h, refill } from "../ui/dom.js";
import { settle } from "../ui/presses.js";
import { helpButton } from "./help.js";
import { Journal } from "./journal.js";
import { LiveGame } from "./live.js";
import { Moves } from "./moves.js";
import { askToQuit } from "./quitting.js";
import { resultBanner } from "./result.js";
import { waitingRoom } from "./waiting.js";

/** After a longer absence, the player is shown the game as it stands. */
const MOST_VERSIONS_ANIMATED = 12;

export class GameView {
  #above = h("div");
  #quit = button(t.quit, () => askToQuit(this.live.game, () => this.#moves.act({ type: "quit" })), {
    class: "quiet",
    name: "quit",
  });
  element = h("div", { class: "game" });
  #journal;
  #moves;
  /** @type {Screen<any>} */
  #screen;

  /**
   * @param {Source} source
   * @param {Game} game
   * @param {AbortSignal} signal
   */
  constructor(source, game, signal) {
    const { mount, quickActions } = MODES[game.mode];
    this.live = new LiveGame(source, game, (next, entries) => this.#advance(next, entries), signal);
    this.#moves = new Moves(this.live, quickActions, this.element);
    this.#journal = new Journal(source, game);
    this.#screen = mount({ moves: this.#moves, news: this.#journal.news.element, log: this.#journal.element, signal });
    const heading = h(
      "div",
      { class: "heading" },
      h("a", { class: "button quiet round back", href: "#/", "aria-label": t.home }, "‹"),
      h("h1", {}, t[game.mode].title),
      h("span", { class: "tag" }, game.ranked ? t.ranked : t.unranked),
      helpButton(game.mode),
      this.#quit,
    );
    this.element.append(heading, this.#above, this.#screen.element);
  }

  /** @returns {Promise<void>} */
  async open() {
    await this.#journal.open();
    this.#draw(this.live.game);
    settle();
  }

  /**
   * @param {Game} game
   * @param {Entry[]} entries
   * @returns {Promise<void>}
   */
  async #advance(game, entries) {
    const before = this.live.game;
    if (entries.length === 0) return;
    if (before.view && entries.length <= MOST_VERSIONS_ANIMATED) {
      await this.#screen.animate?.(
        entries.flatMap(({ events }) => events),
        game,
      );
    }
    this.#journal.add(entries, game);
    this.#draw(game);
    const isNewPhase = game.status !== before.status || Boolean(game.your_result) !== Boolean(before.your_result);
    if (isNewPhase || (game.your_turn && !this.#moves.isBusy)) settle();
  }

  /**
   * @param {Game} game
   * @returns {void}
   */
  #draw(game) {
    const banner = resultBanner(game, this.#journal.lastEvents);
    this.#quit.hidden = game.legal_actions.length === 0 || Boolean(game.your_result);
    refill(this.#above, [game.status === "waiting" ? waitingRoom(game) : banner]);
    this.#above.hidden = !this.#above.firstElementChild;
    this.#screen.element.hidden = !game.view;
    if (game.view) this.#screen.show(game, this.#journal.lastEvents);
    if (!banner) return;
    banner.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}
