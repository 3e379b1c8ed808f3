// The words of challenges and the daily game.

export const en = {
  challenge: "Challenge",
  challenges: "Challenges",
  dailyGame: "The daily game",
  aboutDaily: "One try a day, on the same dice for everyone.",
  /** @type {(day: string) => string} */
  dailyOf: (day) => `The daily game of ${day}`,
  playToday: "Play, or see the board",
  noOneYet: "No one has finished it yet.",
  noOnePlayed: "No one finished it in time.",
  yourChallenges: "Your challenges",
  noChallenges: "Those that you make or play are listed here.",
  makeChallenge: "Make a challenge",
  aboutChallenges: "Everyone who has its link plays the same games on the same secret dice.",
  nameOfChallenge: "Its name",
  gamesEach: "Games each",
  openFor: "Open for",
  makeIt: "Make it",
  linkToChallenge: "Link to pass on",
  /** @type {(name: string) => string} */
  madeBy: (name) => `Made by ${name}.`,
  /** @type {(games: number, metric: string) => string} */
  sameDice: (games, metric) =>
    `${games === 1 ? "One game" : `${games} games`} each, on the same dice for everyone, ranked by total ${metric}.`,
  /** @type {(time: string) => string} */
  closesAt: (time) => `Closes on ${time}`,
  /** @type {(time: string) => string} */
  closedAt: (time) => `Closed on ${time}`,
  /** @type {(played: number, games: number) => string} */
  playedOf: (played, games) => `${played} of ${games}`,
  /** @type {(time: string) => string} */
  opensAt: (time) => `Opens on ${time}`,
  onlyEntrants: "Only the players that its maker has listed may play.",
  makerCanReplay: "Its maker sees your results, and can replay your games once it has closed.",
  playIt: "Play",
  /** @type {(game: number, games: number) => string} */
  playGameOf: (game, games) => `Play game ${game} of ${games}`,
  resume: "Resume your game",
  enterToPlay: "To play, choose a name or log in",
  backToChallenge: "Back to the challenge",
  noSuchChallenge: "There is no such challenge. Its link may have been cut short, or its day has not begun.",
};

/** @type {typeof en} */
export const es = {
  challenge: "Reto",
  challenges: "Retos",
  dailyGame: "La partida del día",
  aboutDaily: "Un intento al día, con los mismos dados para todos.",
  dailyOf: (day) => `La partida del ${day}`,
  playToday: "Jugar o ver la tabla",
  noOneYet: "Nadie la ha terminado todavía.",
  noOnePlayed: "Nadie la terminó a tiempo.",
  yourChallenges: "Tus retos",
  noChallenges: "Aquí aparecen los que crees o juegues.",
  makeChallenge: "Crear un reto",
  aboutChallenges: "Quien tenga el enlace juega las mismas partidas con los mismos dados secretos.",
  nameOfChallenge: "Nombre",
  gamesEach: "Partidas",
  openFor: "Duración",
  makeIt: "Crearlo",
  linkToChallenge: "Enlace para compartir",
  madeBy: (name) => `Lo creó ${name}.`,
  sameDice: (games, metric) =>
    `${games === 1 ? "Una partida" : `${games} partidas`} por persona, con los mismos dados para todos. Cuenta el total de ${metric}.`,
  closesAt: (time) => `Cierra el ${time}`,
  closedAt: (time) => `Cerró el ${time}`,
  playedOf: (played, games) => `${played} de ${games}`,
  opensAt: (time) => `Abre el ${time}`,
  onlyEntrants: "Solo pueden jugar quienes estén en la lista de quien lo creó.",
  makerCanReplay: "Quien lo creó ve tus resultados y podrá repasar tus partidas cuando cierre.",
  playIt: "Jugar",
  playGameOf: (game, games) => `Jugar la partida ${game} de ${games}`,
  resume: "Continuar tu partida",
  enterToPlay: "Para jugar, elige un nombre o inicia sesión",
  backToChallenge: "Volver al reto",
  noSuchChallenge: "Ese reto no existe. Quizá el enlace llegó incompleto, o su día aún no empieza.",
};
