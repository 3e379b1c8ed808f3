// The words of a challenge's dice, and of its maker's tools.

import { language } from "../text.js";

const en = {
  checkDice: "Check the dice",
  aboutHashes: "Each game's seed is secret until the closing. This is its SHA-256, so it cannot be swapped meanwhile.",
  aboutSeeds: "Each seed has the SHA-256 that was shown from the start. A new game with that seed has the same dice.",
  /** @type {(game: number) => string} */
  game: (game) => `Game ${game}`,
  seed: "Seed",
  notOpenYet: "You can play once it opens.",
  /** @type {(games: number) => string} */
  unfinished: (games) => `${games} unfinished`,
  /** @type {(games: number) => string} */
  late: (games) => `${games} too late`,
  opensOn: "Opens on (now, unless set)",
  closesOn: "Closes on",
  badClosing: "It must close after it opens, and within 90 days.",
  closingHasPassed: "That time has passed. To close it now, use “Close it now”.",

  yours: "You made this challenge",
  change: "Change it",
  closeNow: "Close it now",
  closeQuestion: "Close this challenge now?",
  costOfClosing: "That is final. Games that are not finished count for nothing, and everyone can see the seeds.",
  remove: "Delete it",
  removeQuestion: "Delete this challenge?",
  costOfRemoving: "Its link stops working.",
  wasPlayed: "Someone has played it, so it can be closed but not deleted.",
  csv: "Download the table (CSV)",
  noResults: "No one has started it yet.",
  replaysLater: "You can replay each game once the challenge has closed.",
  erased: "An erased player",
  suspended: "A suspended player",
  statuses: { not_started: "Not started", active: "Unfinished", finished: "Finished" },
  finishedLate: "Late",
};

/** @type {typeof en} */
const es = {
  checkDice: "Comprobar los dados",
  aboutHashes: "La semilla de cada partida es secreta hasta el cierre. Este es su SHA-256, para que nadie la cambie.",
  aboutSeeds: "Cada semilla tiene el SHA-256 que se mostró desde el inicio. Una partida con ella repite los dados.",
  game: (game) => `Partida ${game}`,
  seed: "Semilla",
  notOpenYet: "Podrás jugar cuando abra.",
  unfinished: (games) => `${games} sin terminar`,
  late: (games) => `${games} fuera de tiempo`,
  opensOn: "Abre el (ahora, si no eliges)",
  closesOn: "Cierra el",
  badClosing: "Debe cerrar después de abrir, y en un plazo de 90 días.",
  closingHasPassed: "Ese momento ya pasó. Para cerrarlo ya, usa «Cerrarlo ahora».",

  yours: "Tú creaste este reto",
  change: "Cambiarlo",
  closeNow: "Cerrarlo ahora",
  closeQuestion: "¿Cerrar este reto ahora?",
  costOfClosing: "Es definitivo. Las partidas sin terminar no cuentan, y cualquiera podrá ver las semillas.",
  remove: "Borrarlo",
  removeQuestion: "¿Borrar este reto?",
  costOfRemoving: "Su enlace deja de funcionar.",
  wasPlayed: "Alguien ya lo jugó, así que se puede cerrar pero no borrar.",
  csv: "Descargar la tabla (CSV)",
  noResults: "Nadie lo ha empezado todavía.",
  replaysLater: "Podrás repasar cada partida cuando el reto cierre.",
  erased: "Una cuenta borrada",
  suspended: "Una cuenta suspendida",
  statuses: { not_started: "Sin empezar", active: "Sin terminar", finished: "Terminada" },
  finishedLate: "Tarde",
};

export const words = { en, es }[language];
