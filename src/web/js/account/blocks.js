// The players whom an account has blocked.

/** @import { Player } from "tablero-api" */

import { sendOnce } from "../net/api.js";
import { playerForm } from "../people/lookup.js";
import { markedName } from "../people/names.js";
import { session } from "../session.js";
import { button, h } from "../ui/dom.js";
import { PagedList, listRow } from "../ui/list.js";
import { oneAtATime, titledPanel } from "../ui/widgets.js";
import { words } from "./words.js";

/** @returns {Promise<HTMLElement>} */
export async function blocksPanel() {
  /** @type {PagedList<Player>} */
  const list = new PagedList({
    path: "/me/blocks",
    pageSize: 10,
    rows: (players) => players.map(row),
    whenEmpty: words.noBlocks,
  });

  /** @type {(player: Player) => HTMLElement} */
  function row(player) {
    const unblock = oneAtATime(() => sendOnce("DELETE", `/me/blocks/${player.id}`).then(list.refresh));
    const entry = { title: markedName(player), details: [] };
    return listRow(entry, button(words.unblock, unblock, { class: "quiet", name: `unblock-${player.id}` }));
  }

  /** @type {HTMLFormElement} */
  const adder = playerForm("block", words.blockByName, words.block, async ({ id }) => {
    if (id === session()?.id) throw new Error(words.notYourself);
    await sendOnce("PUT", `/me/blocks/${id}`);
    adder.reset();
    await list.refresh();
  });
  await list.refresh();
  return titledPanel(words.blocks, h("p", { class: "faint" }, words.aboutBlocks), list.element, adder);
}
