// How much an account stores, and taking a copy of it all.

/** @import { Account } from "tablero-api" */

import { downloadFrom } from "../net/download.js";
import { size } from "../text.js";
import { button, h } from "../ui/dom.js";
import { bar, oneAtATime, titledPanel } from "../ui/widgets.js";
import { words } from "./words.js";

/**
 * @param {Account} account
 * @returns {HTMLElement}
 */
export function dataPanel({ storage: { used_bytes: used, limit_bytes: limit } }) {
  const download = oneAtATime(() => downloadFrom("/me/export", "tablero-account.json"));
  return titledPanel(
    words.yourData,
    h(
      "p",
      {},
      `${words.storageUsed(size(used), limit ? size(limit) : null)} `,
      used > 0 && h("a", { href: "#/games" }, words.makeRoom),
    ),
    limit ? bar(Math.min(1, used / limit)) : null,
    button(words.exportAll, download),
  );
}
