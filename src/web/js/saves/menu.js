// What can be done with a save: naming, replaying, downloading, sharing and deleting it.

/** @import { Share } from "tablero-api" */
/** @import { Child, GameSummary } from "../types.js" */

/**
 * @typedef {object} Hooks
 * @property {() => unknown} onChanged
 * @property {() => unknown} onDeleted
 * @property {(menu: Dialog) => Child[]} [more] What only an open game offers.
 */

import { isBetweenPeople } from "../game/seats.js";
import { Source, pathOf } from "../game/source.js";
import { sendOnce } from "../net/api.js";
import { notificationChoice } from "../notifications.js";
import { t } from "../text.js";
import { Dialog } from "../ui/dialog.js";
import { button, h, linkButton } from "../ui/dom.js";
import { form, input } from "../ui/forms.js";
import { complain, notify } from "../ui/messages.js";
import { linkToPassOn, oneAtATime, option } from "../ui/widgets.js";
import { download, whyNoFile } from "./copies.js";
import { askToDelete } from "./deleting.js";
import { titleOf } from "./naming.js";

/**
 * @param {() => GameSummary} game
 * @param {Hooks} hooks
 * @returns {HTMLElement}
 */
export function menuButton(game, hooks) {
  const attributes = {
    class: "quiet round",
    name: `menu-${game().id}`,
    "aria-label": t.saveOptions,
    title: t.saveOptions,
  };
  return button("⋯", () => openMenu(game(), hooks), attributes);
}

/**
 * @param {GameSummary} game
 * @param {Hooks} hooks
 * @returns {void}
 */
function openMenu(game, { onChanged, onDeleted, more }) {
  const dialog = new Dialog();
  const name = form(
    async (values) => {
      await sendOnce("PATCH", pathOf(game), { label: values.get("label") });
      dialog.close();
      onChanged();
    },
    h(
      "div",
      { class: "inline" },
      input(t.nameOfSave, { name: "label", value: game.label, autocomplete: "off" }),
      h("button", {}, t.save),
    ),
  );
  const remove = () => {
    dialog.close();
    askToDelete(game, onDeleted).catch(complain);
  };
  const actions = h(
    "div",
    { class: "menu" },
    linkButton(t.replay, new Source(game).replayAddress),
    button(
      t.share,
      oneAtATime(() => share(game, dialog, onChanged)),
    ),
    option(
      t.download,
      oneAtATime(() => download(game)),
      whyNoFile(game),
    ),
    button(t.delete, remove),
    ...(more?.(dialog) ?? []),
  );
  dialog.show(titleOf(game), name, actions, isBetweenPeople(game) && notificationChoice());
}

/**
 * @param {GameSummary} game
 * @param {Dialog} dialog
 * @param {() => unknown} onChanged
 * @returns {Promise<void>}
 */
async function share(game, dialog, onChanged) {
  const path = `${pathOf(game)}/share`;
  /** @type {Share} */
  const { token } = await sendOnce("POST", path);
  onChanged();
  if (!dialog.isOpen) return;
  const stop = oneAtATime(async () => {
    await sendOnce("DELETE", path);
    dialog.close();
    notify(t.sharingStopped);
    onChanged();
  });
  dialog.show(
    t.share,
    h("p", {}, t.aboutSharing),
    isBetweenPeople(game) && game.status !== "finished" && h("p", { class: "warning" }, t.rivalWouldSee),
    linkToPassOn(t.watchLink, new Source(game, token).address),
    button(t.stopSharing, stop),
  );
}
