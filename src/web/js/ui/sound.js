// A few short sounds, made on the spot, and the button that mutes them.

/** @import { Sound } from "../modes/contract.js" */
/** @typedef {[start: number, length: number, from: number, to?: number]} Note In seconds, then in hertz. */

import { onChangeInOtherTab, recall, remember } from "../storage.js";
import { t } from "../text.js";
import { button, svg } from "./dom.js";

const VOLUME = 0.12;
const SILENCE = 0.001;

/** @type {(step: number, ...pitches: number[]) => Note[]} Each note rings on into the next. */
const tune = (step, ...pitches) => pitches.map((pitch, n) => [n * step, 2 * step, pitch]);

/** @type {Record<Sound, [OscillatorType, Note[]]>} */
const SOUNDS = {
  dice: ["square", [0, 0.07, 0.12, 0.2].map((start, n) => [start, 0.03, 420 - 50 * n, 150])],
  blow: ["sawtooth", [[0, 0.22, 190, 45]]],
  crash: ["sawtooth", [0, 0.1, 0.22].map((start) => [start, 0.3, 130, 30])],
  good: ["triangle", tune(0.09, 784, 1175)],
  bad: ["triangle", tune(0.13, 233, 175)],
  victory: ["triangle", tune(0.12, 523, 659, 784, 1047, 784, 1047)],
  defeat: ["triangle", tune(0.2, 392, 349, 311, 262)],
  turn: ["sine", tune(0.11, 587, 880)],
  tick: ["sine", [[0, 0.06, 1100]]],
};

/** @type {AudioContext | undefined} */
let audio;
/** By the clock of `audio`. */
let quietAt = 0;

/** @type {() => boolean} */
const isMuted = () => recall("muted") === "yes";

/**
 * Plays it after any that is still sounding, or not at all if that would make it late.
 * @param {Sound} sound
 * @returns {void}
 */
export function playSound(sound) {
  // A browser keeps a page silent until it has been touched, and would then play all that had piled up.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const begin = Math.max(audio.currentTime, quietAt);
  if (begin > audio.currentTime + 0.7) return;
  const [type, notes] = SOUNDS[sound];
  for (const [delay, length, from, to = from] of notes) {
    const [start, voice, loudness] = [begin + delay, audio.createOscillator(), audio.createGain()];
    quietAt = start + length;
    voice.type = type;
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, quietAt);
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, quietAt);
    voice.connect(loudness).connect(audio.destination);
    voice.start(start);
    voice.stop(quietAt);
  }
}

/**
 * @param {boolean} [hasLabel] Without one it is a round button.
 * @returns {HTMLElement}
 */
export function muteButton(hasLabel = false) {
  const speaker = svg(
    "svg",
    { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    svg("path", { d: "M2 7h4l4-4v14l-4-4H2z", fill: "currentColor" }),
    svg("path", { class: "on", d: "M13 7q2 3 0 6M16 4q4 6 0 12" }),
    svg("path", { class: "off", d: "M13 7l6 6m0-6l-6 6" }),
  );
  const toggle = () => {
    remember("muted", isMuted() ? "" : "yes");
    showMuting();
    playSound("good");
  };
  return button([speaker, hasLabel && t.mute], toggle, {
    class: hasLabel ? "mute" : "mute quiet round harmless",
    title: t.mute,
    "aria-label": t.mute,
    "aria-pressed": String(isMuted()),
  });
}

/** @returns {void} */
function showMuting() {
  for (const mute of document.querySelectorAll(".mute")) mute.setAttribute("aria-pressed", String(isMuted()));
}

onChangeInOtherTab("muted", showMuting);
