// The story of a game so far: all since the player last acted, and as much before that as they ask for.

/** @import { Entry, Game } from "../types.js" */
/** @import { Line } from "./lines.js" */
/** @import { Source } from "./source.js" */

import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";
import { News, linesOf } from "./lines.js";

export class Journal {
  news = new News();
  /** @type {Entry["events"]} Those of the latest version. */
  lastEvents = [];
  #list = h("ol");
  #earlier = button(
    t.earlierLines,
    oneAtATime(() => this.#readBack()),
    { class: "quiet", hidden: true },
  );
  #scroller = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t.soFar }, this.#list, this.#earlier);
  element = h("section", { class: "panel journal" }, h("h2", {}, t.soFar), this.#scroller);
  /** @type {Line[]} */
  #sinceLastAction = [];
  /** @type {string | null} */
  #cursor = "";
  #source;
  #game;

  /**
   * @param {Source} source
   * @param {Game} game
   */
  constructor(source, game) {
    this.#source = source;
    this.#game = game;
  }

  /** @returns {Promise<void>} */
  async open() {
    /** @type {Entry[][]} */
    const pages = [];
    while (this.#cursor !== null && !pages.at(-1)?.some((entry) => this.#isOwn(entry)))
      pages.push(await this.#nextPage());
    this.add(pages.flat().reverse(), this.#game);
  }

  /**
   * @param {Entry[]} entries Oldest first.
   * @param {Game} game As it stands after them.
   * @returns {void}
   */
  add(entries, game) {
    this.#game = game;
    for (const entry of entries) {
      const lines = linesOf(entry, game);
      if (this.#isOwn(entry)) this.#sinceLastAction = [];
      this.#sinceLastAction.push(...lines);
      for (const line of lines) addLine(this.#list, line, "append");
      this.lastEvents = entry.events;
    }
    this.news.show(this.#sinceLastAction, game);
  }

  /**
   * @param {Entry} entry
   * @returns {boolean} Whether the player chose it.
   */
  #isOwn({ seat, action, undone_to: undoneTo, timed_out: hasTimedOut }) {
    return seat === this.#game.you && (action !== null || undoneTo !== null) && !hasTimedOut;
  }

  /** @returns {Promise<Entry[]>} Newest first. */
  async #nextPage() {
    const { items, next } = await this.#source.earlier(this.#cursor ?? "");
    this.#cursor = next;
    if (next === null && document.activeElement === this.#earlier) this.#scroller.focus();
    this.#earlier.hidden = next === null;
    return items.filter(({ version }) => version <= this.#game.version);
  }

  /** @returns {Promise<void>} */
  async #readBack() {
    /** @type {Line[]} */
    let lines = [];
    // A whole page can be of rivals' moves that the player was told nothing of.
    while (this.#cursor !== null && lines.length === 0) {
      lines = (await this.#nextPage()).reverse().flatMap((entry) => linesOf(entry, this.#game));
    }
    for (const line of lines.reverse()) addLine(this.#list, line, "prepend");
  }
}

/**
 * Routine lines that follow one another are folded into one.
 * @param {HTMLElement} list
 * @param {Line} line
 * @param {"append" | "prepend"} end
 * @returns {void}
 */
function addLine(list, { text, isHeadline, isRoutine }, end) {
  const item = h("li", { class: isHeadline && "headline" }, text);
  if (!isRoutine) return list[end](item);
  let routine = (end === "append" ? list.lastElementChild : list.firstElementChild)?.querySelector("ol");
  if (!routine) list[end](h("li", {}, h("details", { class: "faint" }, h("summary"), (routine = h("ol")))));
  routine[end](item);
  routine.previousElementSibling?.replaceChildren(t.routineLines(routine.childElementCount));
}
