// What lets anyone check a challenge's dice: the hash of each seed, and after the closing the seed itself.

/** @import { Challenge } from "../types.js" */

import { h } from "../ui/dom.js";
import { fold } from "../ui/widgets.js";
import { words } from "./words.js";

/**
 * @param {Challenge} challenge
 * @returns {HTMLElement}
 */
export function diceProof({ seed_sha256: hashes, seeds }) {
  const games = hashes.flatMap((hash, n) => [
    h("dt", {}, words.game(n + 1)),
    seeds && h("dd", {}, `${words.seed}: `, h("code", {}, seeds[n])),
    h("dd", {}, "SHA-256: ", h("code", {}, hash)),
  ]);
  const about = h("p", { class: "faint" }, seeds ? words.aboutSeeds : words.aboutHashes);
  return fold(words.checkDice, about, h("dl", { class: "help seeds" }, ...games));
}
