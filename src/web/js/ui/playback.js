// The pace of animations, and the button that skips them.

import { sleep } from "../tasks.js";
import { t } from "../text.js";
import { button } from "./dom.js";
import { isStill } from "./moments.js";

export class Playback {
  #isPlaying = false;
  #wasSkipped = false;
  skipButton = button(t.skip, () => (this.#wasSkipped = true), { class: "skip", hidden: true });

  /** @returns {boolean} With reduced motion, or out of sight, everything is. */
  get isSkipped() {
    return this.#wasSkipped || isStill();
  }

  /**
   * Makes one animation of all that `play` shows, so that one skip ends it all.
   * @param {() => Promise<unknown>} play
   * @returns {Promise<unknown>}
   */
  async asOne(play) {
    if (this.#isPlaying) return play();
    /** @type {(event: KeyboardEvent) => void} */
    const skipOnEscape = (event) => void (this.#wasSkipped ||= event.key === "Escape");
    [this.#isPlaying, this.#wasSkipped] = [true, false];
    addEventListener("keydown", skipOnEscape);
    return play().finally(() => {
      removeEventListener("keydown", skipOnEscape);
      [this.#isPlaying, this.skipButton.hidden] = [false, true];
    });
  }

  /**
   * Shows frames one after another.
   * @template Frame
   * @param {Frame[]} frames
   * @param {(frame: Frame) => number} draw Returns how many milliseconds the frame should stay.
   * @returns {Promise<void>}
   */
  async run(frames, draw) {
    await this.asOne(async () => {
      for (const frame of frames) if (!this.isSkipped) await this.pause(draw(frame));
    });
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<void>}
   */
  async pause(milliseconds) {
    if (this.isSkipped || milliseconds === 0) return;
    this.skipButton.hidden = false;
    await sleep(milliseconds);
  }
}
