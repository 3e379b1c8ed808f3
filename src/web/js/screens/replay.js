// Stepping through a game, as its seat saw it.

/** @import { Game } from "../types.js" */

import { heading } from "../game/heading.js";
import { helpButton } from "../game/help.js";
import { Replay } from "../game/replay.js";
import { seatName } from "../game/seats.js";
import { Source, addressOf, contestOf } from "../game/source.js";
import { currentPath, goWhenReady } from "../navigation.js";
import { fork, whyNoFork } from "../saves/copies.js";
import { t } from "../text.js";
import { isDialogOpen } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { toWhole } from "../ui/forms.js";
import { notify } from "../ui/messages.js";
import { muteButton } from "../ui/sound.js";
import { oneAtATime, option } from "../ui/widgets.js";

/** Safari refuses a page that rewrites its address ten times a second. */
const ADDRESS_DELAY = 250;

/**
 * @param {{mode: string, id: string, shareToken?: string}} named
 * @param {URLSearchParams} choices
 * @param {AbortSignal} signal
 * @returns {Promise<HTMLElement>}
 */
export async function replayScreen(named, choices, signal) {
  const source = new Source(named, named.shareToken);
  const path = currentPath();
  const game = await source.open();
  const replay = new Replay(source, game, signal, showPlace);
  const slider = h("input", { type: "range", min: 0, max: game.version, "aria-label": t.move });
  const place = h("span", { class: "place" });
  const toggle = button("", () => replay.togglePlaying(), { class: "primary", name: "play" });
  let addressTimer = 0;

  function showPlace() {
    slider.value = String(replay.version);
    slider.ariaValueText = t.moveOf(replay.version, game.version);
    place.textContent = `${replay.version} / ${game.version}`;
    toggle.textContent = replay.isPlaying ? t.pause : t.play;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(rewriteAddress, ADDRESS_DELAY);
  }

  function rewriteAddress() {
    // The address names the next screen a moment before this one is told to stop.
    const hasLeft = signal.aborted || currentPath() !== path;
    if (!hasLeft) history.replaceState(history.state, "", `${path}?at=${replay.version}`);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey || isDialogOpen()) return;
    event.preventDefault();
    void replay.seek(replay.version + step);
  }

  /** @type {(sign: string, label: string, step: number) => HTMLElement} */
  const stepper = (sign, label, step) =>
    button(sign, () => replay.seek(replay.version + step), { "aria-label": label, title: label });

  slider.addEventListener("input", () => replay.seek(slider.valueAsNumber));
  addEventListener("keydown", onKey, { signal });
  await replay.seek(toWhole(choices.get("at")) || 0);
  return h(
    "div",
    { class: "game replay", "data-mode": game.mode },
    heading(
      wayBack(source, game),
      h("h1", {}, source.isWatched ? t.replayOf(seatName(game, game.you ?? 0)) : t.replay),
      helpButton(source.mode),
      muteButton(),
      !source.isWatched && forkButton(game, replay),
    ),
    h(
      "div",
      { class: "panel transport" },
      toggle,
      stepper("←", t.moveBack, -1),
      stepper("→", t.moveOn, 1),
      slider,
      place,
    ),
    replay.element,
  );
}

/**
 * @param {Game} game
 * @param {Replay} replay
 * @returns {HTMLElement}
 */
function forkButton(game, replay) {
  const playOn = oneAtATime(async () => {
    if (game.result && replay.version === game.version) return notify(t.overFromHere);
    await goWhenReady(fork(game, replay.version).then(addressOf));
  });
  return option(t.playOnFromHere, playOn, whyNoFork(game), { class: "second" });
}

/**
 * @param {Source} source
 * @param {Game} game
 * @returns {{href: string, label: string}} Someone else's game of a contest was opened from that contest.
 */
function wayBack({ address, isWatched }, game) {
  return (isWatched && address === addressOf(game) && contestOf(game)) || { href: address, label: t.backToGame };
}
