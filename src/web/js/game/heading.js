// The line over a game.

/** @import { Child, Game } from "../types.js" */
/** @import { LiveGame } from "./live.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Source } from "./source.js" */
/** @typedef {{element: HTMLElement, show: (game: Game) => void}} Heading */

import { modeOf } from "../modes/catalog.js";
import { menuButton } from "../saves/menu.js";
import { titleOf } from "../saves/naming.js";
import { undoButtons } from "../saves/undo.js";
import { t } from "../text.js";
import { button, h, linkButton } from "../ui/dom.js";
import { muteButton } from "../ui/sound.js";
import { oneAtATime, tag } from "../ui/widgets.js";
import { helpButton } from "./help.js";
import { offerButtons } from "./offers.js";
import { askToQuit, quitActionOf } from "./quitting.js";
import { seatName } from "./seats.js";

/** @type {(back: {href: string, label: string}, ...children: Child[]) => HTMLElement} */
export const heading = ({ href, label }, ...children) =>
  h(
    "div",
    { class: "heading" },
    h("a", { class: "button quiet round", href, "aria-label": label, title: label }, "‹"),
    ...children,
  );

/** @type {(title: HTMLElement, kind: string) => HTMLElement} */
const titleBlock = (title, kind) => h("div", { class: "title" }, title, tag(kind));

/**
 * @param {LiveGame} live
 * @param {Moves} moves
 * @returns {Heading}
 */
export function playersHeading(live, moves) {
  const { ranked, rated, challenge, tournament } = live.game;
  const contest = (challenge && t.challenge) || (tournament && t.tournament);
  const mode = modeOf(live.game);
  const title = h("h1", { dir: "auto" });
  const giveUp = async () => {
    const action = quitActionOf(live.game);
    if (action) await moves.act(action);
  };
  const ask = async () => {
    if (challenge) await live.refresh();
    await askToQuit(live.game, giveUp);
  };
  const quit = button(t.quit, oneAtATime(ask), {
    class: "quiet",
    name: "quit",
  });
  const undoing = undoButtons(live, moves);
  const element = heading(
    { href: "#/", label: t.home },
    titleBlock(title, contest || (ranked ? t.ranked : rated ? t.rated : t.unranked)),
    undoing.element,
    helpButton(mode),
    muteButton(),
    menuButton(() => live.game, {
      onChanged: live.refresh,
      onDeleted: () => location.replace("#/"),
      more: (menu) => [...offerButtons(live, menu), muteButton(true)],
    }),
    quit,
  );
  return {
    element,
    show(game) {
      title.textContent = titleOf(game);
      quit.hidden = game.legal_actions.length === 0 || Boolean(game.your_result) || game.waiting_in === "queue";
      undoing.show(game);
    },
  };
}

/**
 * @param {Source} source
 * @param {Game} game
 * @returns {Heading}
 */
export function watchersHeading(source, game) {
  const mode = modeOf(game);
  const element = heading(
    { href: "#/", label: t.home },
    titleBlock(h("h1", {}, t.watching(seatName(game, game.you ?? 0))), mode.words.title),
    helpButton(mode),
    muteButton(),
    linkButton(t.replay, source.replayAddress, "quiet"),
  );
  return { element, show() {} };
}
