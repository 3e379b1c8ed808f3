// Finding an opponent.

/** @import { Pace } from "tablero-api" */
/** @import { Mode } from "../modes/mode.js" */

import { goWhenReady } from "../navigation.js";
import { play } from "../net/api.js";
import { t } from "../text.js";
import { button, h } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";
import { addressOf } from "./source.js";

/**
 * @param {Mode} mode One with a queue.
 * @returns {HTMLElement}
 */
export function duelButtons(mode) {
  /** @type {(pace: Pace) => Promise<void>} */
  const queue = oneAtATime((pace) => goWhenReady(play(`/${mode.name}/queue`, { pace }).then(addressOf)));
  return h(
    "div",
    { class: "row even" },
    button([t.findOpponent, h("small", {}, t.paces.live)], () => queue("live"), {
      class: "primary tall",
      name: "live",
    }),
    button([t.slowDuel, h("small", {}, t.paces.slow)], () => queue("slow"), { class: "tall", name: "slow" }),
  );
}
