// The pace of animations, and the button that skips them.

import { sleep } from "../api.js";
import { t } from "../text.js";
import { button } from "./dom.js";

export class Playback {
  #isSkipped = false;
  skipButton = button(t.skip, () => (this.#isSkipped = true), { hidden: true });

  /**
   * Shows frames one after another. With reduced motion, it shows none.
   * @template Frame
   * @param {Frame[]} frames
   * @param {(frame: Frame) => number} draw Returns how many milliseconds the frame should stay.
   * @returns {Promise<void>}
   */
  async run(frames, draw) {
    this.#isSkipped = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    /** @type {(event: KeyboardEvent) => void} */
    const skipOnEscape = (event) => void (this.#isSkipped ||= event.key === "Escape");
    addEventListener("keydown", skipOnEscape);
    for (const frame of frames) {
      if (this.#isSkipped) break;
      const milliseconds = draw(frame);
      if (milliseconds === 0) continue;
      this.skipButton.hidden = false;
      await sleep(milliseconds);
    }
    this.skipButton.hidden = true;
    removeEventListener("keydown", skipOnEscape);
  }
}
