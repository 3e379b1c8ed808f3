// Showing a player's name. A program's is marked.

/** @import { Player } from "tablero-api" */

import { t } from "../text.js";
import { h } from "../ui/dom.js";

/** @type {(player: Pick<Player, "name" | "program"> | null) => string} An erased player has none. */
export const markedName = (player) => (player?.program ? t.program(player.name) : (player?.name ?? t.someone));

/** @type {(player: Player | null, mode?: string) => HTMLElement} It leads to their page, on that mode. */
export function playerLink(player, mode) {
  const name = h("bdi", {}, markedName(player));
  return player ? h("a", { href: `#/players/${player.id}${mode ? `?mode=${mode}` : ""}` }, name) : name;
}
