// Blocking a player from their own page.

/** @import { Player } from "tablero-api" */

import { getAll, sendOnce } from "../net/api.js";
import { t } from "../text.js";
import { button } from "../ui/dom.js";
import { oneAtATime } from "../ui/widgets.js";

/**
 * @param {Player} player
 * @returns {Promise<HTMLElement>}
 */
export async function blockButton({ id }) {
  let isBlocked = (await getAll("/me/blocks")).some((blocked) => blocked.id === id);
  const label = () => (isBlocked ? t.unblock : t.block);
  const toggle = oneAtATime(async () => {
    await sendOnce(isBlocked ? "DELETE" : "PUT", `/me/blocks/${id}`);
    isBlocked = !isBlocked;
    element.textContent = label();
  });
  /** @type {HTMLElement} */
  const element = button(label(), toggle, { class: "quiet" });
  return element;
}
