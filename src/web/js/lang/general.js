// The words of the general screen and the general setup form.

export const en = {
  /** For the names that any mode may use. A mode's own labels come first. */
  labels: {
    score: "Score",
    wins: "Wins",
    opponents: "Rivals",
    human: "A friend",
    random: "Random",
    turn_seconds: "Time for each turn",
    listed: "Let anyone join, from the open tables",
    rated: "Count it for our duel ratings",
  },
  ownScreenFailed: "This game's own screen failed, so this is a plain one. Reload the page to try it again.",
  friendsAreUnranked: "Games with friends are unranked.",
  yes: "Yes",
  no: "No",
  none: "None",
  notSet: "Not set",
  addOne: "Add one",
  removeTheLast: "Remove the last",
  /** @type {(label: string) => string} */
  optional: (label) => `${label} (optional)`,
  /** @type {(label: string, place: number) => string} */
  numbered: (label, place) => `${label}, no. ${place}`,
  /** @type {(least: number, most: number) => string} Either may be infinite. */
  range(least, most) {
    if (least === -Infinity) return most === Infinity ? "" : `up to ${most}`;
    return most === Infinity ? `from ${least} up` : `from ${least} to ${most}`;
  },
  typeANumber: {
    /** @type {(range: string) => string} */
    integer: (range) => `type a whole number${range && ` ${range}`}.`,
    /** @type {(range: string) => string} */
    number: (range) => `type a number${range && ` ${range}`}.`,
  },
  /** @type {(length: number) => string} */
  typeAtLeast: (length) => `type at least ${length} characters.`,
  /** @type {(length: number) => string} */
  typeAtMost: (length) => `type at most ${length} ${length === 1 ? "character" : "characters"}.`,
};

/** @type {typeof en} */
export const es = {
  labels: {
    score: "Puntos",
    wins: "Victorias",
    opponents: "Rivales",
    human: "Un amigo",
    random: "Aleatorio",
    turn_seconds: "Tiempo por turno",
    listed: "Que cualquiera pueda unirse desde las mesas abiertas",
    rated: "Que cuente para nuestra puntuación de duelos",
  },
  ownScreenFailed:
    "La pantalla propia de este juego falló, así que esta es una sencilla. Recarga la página para reintentar.",
  friendsAreUnranked: "Las partidas con amigos no clasifican.",
  yes: "Sí",
  no: "No",
  none: "Nada",
  notSet: "Sin elegir",
  addOne: "Agregar uno",
  removeTheLast: "Quitar el último",
  optional: (label) => `${label} (opcional)`,
  numbered: (label, place) => `${label}, n.º ${place}`,
  range(least, most) {
    if (least === -Infinity) return most === Infinity ? "" : `hasta el ${most}`;
    return most === Infinity ? `del ${least} en adelante` : `del ${least} al ${most}`;
  },
  typeANumber: {
    integer: (range) => `escribe un número entero${range && ` ${range}`}.`,
    number: (range) => `escribe un número${range && ` ${range}`}.`,
  },
  typeAtLeast: (length) => `escribe al menos ${length} caracteres.`,
  typeAtMost: (length) => `escribe como máximo ${length} ${length === 1 ? "carácter" : "caracteres"}.`,
};
