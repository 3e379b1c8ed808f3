// The heading of the screens that compare players, with the ways between them.

import { anyModeHas } from "../modes/catalog.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";

/**
 * @param {string} title
 * @returns {HTMLElement}
 */
export function boardsHeading(title) {
  const screens = [
    [t.leaderboards, "#/boards"],
    ...(anyModeHas("ratings") ? [[t.ratings, "#/ratings"]] : []),
    ...(anyModeHas("challenges") ? [[t.challenges, "#/challenges"]] : []),
    ...(anyModeHas("tournaments") ? [[t.tournaments, "#/tournaments"]] : []),
  ];
  const links = screens.filter(([name]) => name !== title).map(([name, href]) => h("a", { href }, name));
  return h("div", { class: "boards-heading" }, h("h1", {}, title), ...links);
}
