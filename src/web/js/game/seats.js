// Saying who has a seat, and how things stand with them.

/** @import { SeatHolder } from "tablero-api" */
/** @import { GameSummary } from "../types.js" */

import { t, word } from "../text.js";

/** At this many in a row, the server quits for a seat. */
const MOST_MISSED_TURNS = 3;

/** @type {(holder: SeatHolder) => string} */
export const seatName = ({ seat, player, bot }) =>
  player?.name ?? `${bot ? word(t.opponents, bot) : t.seat} ${seat + 1}`;

/** @type {(game: GameSummary) => string[]} */
export const rivalsOf = ({ seats, you }) =>
  seats.filter(({ seat, player, bot }) => seat !== you && (player || bot)).map(seatName);

/** @type {(game: GameSummary) => boolean} */
export const isBetweenPeople = ({ seats }) => seats.filter(({ bot }) => !bot).length > 1;

/** @type {(game: GameSummary) => string[]} */
export const missedTurnWarnings = ({ seats, status }) =>
  seats
    .filter((holder) => status === "active" && holder.missed_turns > 0 && !holder.out_by)
    .map((holder) => t.missedTurns(seatName(holder), holder.missed_turns, MOST_MISSED_TURNS - holder.missed_turns));
