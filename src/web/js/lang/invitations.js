// The words of waiting for people, and of joining them.

export const en = {
  invitationLink: "Invitation link",
  freeSeat: "Free seat",
  /** @type {(host: string, title: string) => string} */
  invitedBy: (host, title) => `${host} invites you to ${title}`,
  someone: "Someone",
  /** @type {(time: string) => string} */
  eachTurn: (time) => `Each player has ${time} for a turn.`,
  /** @type {(free: number) => string} */
  freeSeats: (free) => `${free} ${free === 1 ? "seat is" : "seats are"} free.`,
  hostKnowsTheDice: "The host chose the seed, so may know the dice.",
  enterToJoin: "To join, choose a name or log in below.",
  oneOfItsPlayers: "Are you one of its players?",
  noSuchInvitation: {
    title: "There is no such game",
    advice: "It may have been deleted, or the link was cut short.",
  },
  calledOff: {
    title: "This game was called off",
    advice: "Its host cancelled it before it began.",
  },
  alreadyFull: {
    title: "This game is full",
    advice: "Every seat is taken. Look for an open table, or start a game of your own.",
  },
  alreadyOver: {
    title: "This game is over",
    advice: "Look for an open table, or start a game of your own.",
  },
  waitingFor: {
    friends: "Waiting for friends",
    queue: "Looking for an opponent…",
    rematch: "Waiting for the others to accept the rematch",
  },
};

/** @type {typeof en} */
export const es = {
  invitationLink: "Enlace de invitación",
  freeSeat: "Lugar libre",
  invitedBy: (host, title) => `${host} te invita a jugar ${title}`,
  someone: "Alguien",
  eachTurn: (time) => `Cada quien tiene ${time} por turno.`,
  freeSeats: (free) => `Lugares libres: ${free}.`,
  hostKnowsTheDice: "Quien invita eligió la semilla, así que puede conocer los dados.",
  enterToJoin: "Para unirte, elige un nombre o inicia sesión aquí abajo.",
  oneOfItsPlayers: "¿Tienes un lugar en ella?",
  noSuchInvitation: {
    title: "Esa partida no existe",
    advice: "Quizá la borraron, o el enlace llegó incompleto.",
  },
  calledOff: {
    title: "Esta partida se canceló",
    advice: "Quien la creó la canceló antes de empezar.",
  },
  alreadyFull: {
    title: "Esta partida está llena",
    advice: "Ya no hay lugares. Busca una mesa abierta o empieza tu propia partida.",
  },
  alreadyOver: {
    title: "Esta partida ya terminó",
    advice: "Busca una mesa abierta o empieza tu propia partida.",
  },
  waitingFor: {
    friends: "Esperando a tus amigos",
    queue: "Buscando rival…",
    rematch: "Esperando a que acepten la revancha",
  },
};
