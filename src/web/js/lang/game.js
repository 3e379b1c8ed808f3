// The words of an open game, whatever its mode.

export const en = {
  seat: "Seat",
  ranked: "Ranked",
  unranked: "Unranked",
  yourTurn: "Your turn",
  /** @type {(name: string) => string} */
  turnOf: (name) => `${name} is playing`,
  /** @type {(round: number) => string} */
  round: (round) => `Round ${round}`,
  soFar: "So far",
  skip: "Skip (Esc)",
  quit: "Quit",
  result: "Result",
  /** @type {(name: string) => string} */
  wins: (name) => `${name} wins.`,
  playAgain: "Play again",
  gameAverage: "Game average",
  playersAverage: "All players",
  aboveOrBelow: "▲ above the average, ▼ below it",
  statuses: {
    waiting: "Waiting",
    active: "Under way",
    finished: "Game over",
  },
  outcomes: {
    win: "Won",
    loss: "Lost",
    draw: "Drawn",
  },
  headlines: {
    win: "Victory!",
    loss: "Defeat",
    draw: "A draw",
  },
  endings: {
    finished: "",
    quit: "The game was given up.",
    agreed: "The players agreed to it.",
    cancelled: "It was called off before it began.",
  },
  howToPlay: "How to play",
  board: "The board",
  wholeMap: "Whole map",
  closeUp: "Close up",
  latest: "The latest",
  earlierLines: "Read further back",
  /** @type {(time: string) => string} */
  timeLeft: (time) => `${time} left`,
  /** @type {(names: string) => string} */
  draw: (names) => `${names} draw.`,
  noSuchGame: "You have no game at this address. It may have been deleted, or belong to another account.",
  rewound: "The server has gone back to an earlier save of this game.",
  /** @type {(name: string) => string} */
  timeRanOut: (name) => `${name}'s time ran out.`,
  /** @type {(turns: number) => string} */
  missed: (turns) => `missed ${turns} ${turns === 1 ? "turn" : "turns"}`,
  /** @type {(name: string, missed: number, left: number) => string} */
  missedTurns: (name, missed, left) =>
    `${name} has missed ${missed === 1 ? "a turn" : `${missed} turns in a row`}, and is out after ${left} more.`,
  outBy: {
    quit: "quit",
    timed_out: "ran out of time",
    erased: "account erased",
    defeated: "defeated",
  },
  wentOut: {
    /** @type {(name: string) => string} */
    quit: (name) => `${name} quit.`,
    /** @type {(name: string) => string} */
    timed_out: (name) => `${name} missed three turns in a row, and is out.`,
    /** @type {(name: string) => string} */
    erased: (name) => `${name} is out: its player erased their account.`,
    /** @type {(name: string) => string} */
    defeated: (name) => `${name} was defeated, and is out.`,
  },
  quitQuestion: "Give up this game?",
  justLeave: "To pause it instead, just leave: it is saved.",
  clockRunsOn: "It cannot be paused. If you just leave, the clock runs on, and three missed turns put you out.",
  costOfQuitting: {
    calledOff: "It has not begun, so it is called off, and no one loses.",
    seatFreed: "It has not begun, so your seat is freed, and you lose nothing.",
    ranked: "It is ranked, so the leaderboards record a loss, which can lower your rank.",
    rated: "It is rated, so you lose it, and your rating falls if you have both made a move.",
    challenge: "It counts in its challenge as a loss, and you cannot play it again.",
    friendly: "You lose it, but it is unranked, so the leaderboards do not change.",
    practice: "It is unranked, so the leaderboards do not change.",
  },
};

/** @type {typeof en} */
export const es = {
  seat: "Lugar",
  ranked: "Clasificatoria",
  unranked: "No clasifica",
  yourTurn: "Te toca",
  turnOf: (name) => `Juega ${name}`,
  round: (round) => `Ronda ${round}`,
  soFar: "Hasta ahora",
  skip: "Saltar (Esc)",
  quit: "Abandonar",
  result: "Resultado",
  wins: (name) => `Gana ${name}.`,
  playAgain: "Jugar otra vez",
  gameAverage: "Promedio de la partida",
  playersAverage: "Todos los jugadores",
  aboveOrBelow: "▲ arriba del promedio, ▼ abajo",
  statuses: {
    waiting: "En espera",
    active: "En curso",
    finished: "Fin de la partida",
  },
  outcomes: {
    win: "Ganada",
    loss: "Perdida",
    draw: "Empate",
  },
  headlines: {
    win: "¡Victoria!",
    loss: "Derrota",
    draw: "Empate",
  },
  endings: {
    finished: "",
    quit: "Se abandonó la partida.",
    agreed: "Fue de común acuerdo.",
    cancelled: "Se canceló antes de empezar.",
  },
  howToPlay: "Cómo se juega",
  board: "El tablero",
  wholeMap: "Mapa completo",
  closeUp: "Acercar",
  latest: "Lo más reciente",
  earlierLines: "Leer más atrás",
  timeLeft: (time) => `Quedan ${time}`,
  draw: (names) => `Empatan ${names}.`,
  noSuchGame: "No tienes ninguna partida en esta dirección. Quizá se borró, o es de otra cuenta.",
  rewound: "El servidor regresó a un momento anterior de esta partida.",
  timeRanOut: (name) => `A ${name} se le acabó el tiempo.`,
  missed: (turns) => `dejó pasar ${turns} ${turns === 1 ? "turno" : "turnos"}`,
  missedTurns: (name, missed, left) =>
    `${name} dejó pasar ${missed === 1 ? "un turno" : `${missed} turnos seguidos`}; con ${left} más, queda fuera.`,
  outBy: {
    quit: "abandonó",
    timed_out: "fuera por tiempo",
    erased: "cuenta borrada",
    defeated: "fuera de combate",
  },
  wentOut: {
    quit: (name) => `${name} abandonó la partida.`,
    timed_out: (name) => `${name} dejó pasar tres turnos seguidos y quedó fuera.`,
    erased: (name) => `${name} quedó fuera: quien jugaba ahí borró su cuenta.`,
    defeated: (name) => `${name} cayó en batalla y quedó fuera.`,
  },
  quitQuestion: "¿Abandonar esta partida?",
  justLeave: "Para pausarla basta con salir: ya está guardada.",
  clockRunsOn:
    "No se puede pausar. Si solo sales, el reloj sigue corriendo, y al dejar pasar tres turnos quedas fuera.",
  costOfQuitting: {
    calledOff: "Aún no empieza, así que se cancela y nadie pierde.",
    seatFreed: "Aún no empieza, así que liberas tu lugar y no pierdes nada.",
    ranked: "Es clasificatoria, así que se registra como derrota y puedes bajar de lugar.",
    rated: "Cuenta para tu puntuación: la pierdes, y si ambos ya jugaron, tu puntuación baja.",
    challenge: "Cuenta en su reto como derrota y no podrás volver a jugarla.",
    friendly: "La pierdes, pero es amistosa, así que la clasificación no cambia.",
    practice: "No es clasificatoria, así que la clasificación no cambia.",
  },
};
