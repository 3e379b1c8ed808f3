// Naming the friends for whom a new game keeps its seats.

import { session } from "../session.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { input } from "../ui/forms.js";
import { idsOf } from "./lookup.js";

export class GuestFields {
  #boxes = h("div", { class: "stack" });
  element = h("div", { class: "stack", hidden: true }, this.#boxes, h("p", { class: "faint" }, t.aboutInviting));

  /**
   * @param {number} seats For people other than the host.
   * @returns {void}
   */
  fit(seats) {
    const boxes = this.#boxes;
    while (boxes.childElementCount > seats) boxes.lastElementChild?.remove();
    while (boxes.childElementCount < seats) {
      boxes.append(input(t.inviteByName(boxes.childElementCount + 1), { name: "guest", autocomplete: "off" }));
    }
    this.element.hidden = seats === 0;
  }

  /**
   * @param {FormData} values
   * @returns {Promise<{invite?: string[]}>}
   */
  async read(values) {
    const names = values.getAll("guest").map((name) => String(name).trim());
    const invite = await idsOf(names.filter(Boolean));
    if (invite.some((id) => id === session()?.id)) throw new Error(t.notYourOwnGuest);
    return invite.length > 0 ? { invite } : {};
  }
}
