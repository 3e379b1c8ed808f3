// Offering a draw or a pause, and answering an offer.

/** @import { Offer, OpenOffer } from "tablero-api" */
/** @import { Child, Entry, Game } from "../types.js" */
/** @import { Dialog } from "../ui/dialog.js" */
/** @import { LiveGame } from "./live.js" */

import { CLOCK_ERROR, serverTime } from "../net/clock.js";
import { date, duration, listOf, t } from "../text.js";
import { confirmThen } from "../ui/dialog.js";
import { button, h, refill } from "../ui/dom.js";
import { durationChoice, form } from "../ui/forms.js";
import { oneAtATime, prompt } from "../ui/widgets.js";
import { isBetweenPeople, seatName } from "./seats.js";

const PAUSES = [300, 3600, 86_400, 7 * 86_400, 30 * 86_400];
/** A new pause replaces the rest of the old one, so the shortest ends it. */
const RESUME = /** @type {const} */ ({ type: "pause", seconds: 1 });

/** @type {(game: Game) => boolean} */
const takesOffers = (game) => game.status === "active" && isBetweenPeople(game) && !game.your_result;

/**
 * @param {LiveGame} live
 * @param {Dialog} menu
 * @returns {Child[]}
 */
export function offerButtons(live, menu) {
  if (!takesOffers(live.game)) return [];
  const askForDraw = () => {
    menu.close();
    confirmThen({ question: t.drawQuestion, costs: [t.aboutOffers], yes: t.offerDraw }, () =>
      live.offer({ type: "draw" }),
    );
  };
  const pause = form(
    (values) => live.offer({ type: "pause", seconds: Number(values.get("seconds")) }).then(() => menu.close()),
    durationChoice(t.pauseFor, "seconds", PAUSES, 86_400),
    h("p", {}, t.aboutOffers),
    h("button", { class: "primary" }, t.offerPause),
  );
  return [
    button(t.offerDraw, askForDraw),
    !live.game.tournament && button(t.offerPause, () => menu.show(t.pause, pause)),
  ];
}

/**
 * @param {Game} before
 * @param {Game} game
 * @param {Entry[]} entries Those between the two.
 * @returns {boolean} Whether someone else has ended an offer of the player's, without accepting it.
 */
export function wasTurnedDown(before, game, entries) {
  /** @type {(game: Game) => number} */
  const own = ({ offers, you }) => offers.filter(({ seats }) => seats[0] === you).length;
  // A pause also ends by itself, and one that resumes the game may be over already.
  const wasPauseAgreed = game.paused_until
    ? game.paused_until !== before.paused_until
    : before.offers.some(({ seconds }) => seconds === RESUME.seconds);
  const wasAccepted = Boolean(game.result) || wasPauseAgreed;
  return own(game) < own(before) && !wasAccepted && entries.some(({ seat }) => seat !== game.you);
}

/** The open offers, and a pause that was agreed. */
export class OpenOffers {
  element = h("div", { class: "offers", "aria-live": "polite" });
  #shown = "";
  #live;

  /** @param {LiveGame} live */
  constructor(live) {
    this.#live = live;
  }

  /**
   * @param {Game} game
   * @returns {boolean} Whether anything changed.
   */
  show(game) {
    const isPaused = Date.parse(game.paused_until ?? "") > serverTime() + CLOCK_ERROR + 1000 * RESUME.seconds;
    const [offers, pausedUntil] = takesOffers(game) ? [game.offers, isPaused ? game.paused_until : null] : [[], null];
    const state = offers.length > 0 || pausedUntil ? JSON.stringify([offers, pausedUntil]) : "";
    if (state === this.#shown) return false;
    this.#shown = state;
    const resume = !offers.some(({ type }) => type === "pause") && this.#answer(t.offerResume, RESUME);
    const pause = pausedUntil && prompt(t.pausedUntil(date(pausedUntil)), resume);
    refill(this.element, [pause, ...offers.map((offer) => this.#row(game, offer))]);
    return true;
  }

  /**
   * @param {Game} game
   * @param {OpenOffer} open
   * @returns {HTMLElement}
   */
  #row(game, { type, seconds = 0, seats }) {
    /** @type {Offer} */
    const offer = type === "draw" ? { type } : { type, seconds };
    const what = type === "draw" ? t.aDraw : seconds === RESUME.seconds ? t.toResume : t.aPause(duration(seconds));
    const refuse = oneAtATime(() => this.#live.dropOffers(type));
    if (seats.includes(game.you ?? -1))
      return prompt(t.youOffer(what), button(t.withdraw, refuse, { name: `drop-${type}` }));
    const text = t.offeredBy(what, listOf(seats.map((seat) => seatName(game, seat))));
    return prompt(text, this.#answer(t.accept, offer), button(t.decline, refuse, { name: `drop-${type}` }));
  }

  /**
   * @param {string} label
   * @param {Offer} offer
   * @returns {HTMLElement}
   */
  #answer(label, offer) {
    const send = oneAtATime(() => this.#live.offer(offer));
    return button(label, send, { class: "second", name: `offer-${offer.type}` });
  }
}
