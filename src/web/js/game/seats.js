// Saying who has a seat, and how things stand with them.

/** @import { GameSummary } from "../types.js" */

import { modeOf } from "../modes/catalog.js";
import { markedName } from "../people/names.js";
import { t } from "../text.js";

/** At this many in a row, the server quits for a seat. */
const MOST_MISSED_TURNS = 3;

/** @type {(game: GameSummary, seat: number) => string} */
export const seatName = (game, seat) => modeOf(game).seatName(game.seats[seat]);

/** @type {(game: GameSummary, seat: number) => string} For a list of the seats, where a program is marked. */
export const seatTitle = (game, seat) =>
  game.seats[seat].player ? markedName(game.seats[seat].player) : seatName(game, seat);

/** @type {(game: GameSummary) => string[]} */
export const rivalsOf = (game) =>
  game.seats
    .filter(({ seat, player, bot }) => seat !== game.you && (player || bot))
    .map(({ seat }) => seatTitle(game, seat));

/** @type {(game: GameSummary) => boolean} */
export const isBetweenPeople = ({ seats }) => seats.filter(({ bot }) => !bot).length > 1;

/** @type {(game: GameSummary) => string[]} */
export const missedTurnWarnings = (game) =>
  game.seats
    .filter((holder) => game.status === "active" && holder.missed_turns > 0 && !holder.out_by)
    .map(({ seat, missed_turns: missed }) => t.missedTurns(seatName(game, seat), missed, MOST_MISSED_TURNS - missed));
