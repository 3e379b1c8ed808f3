// The words of duels, ratings and waiting for a turn.

export const en = {
  duel: "Duel",
  duels: "Duels",
  /** @type {(title: string) => string} */
  aboutDuels: (title) => `Play ${title} against another player, for a rating.`,
  findOpponent: "Find an opponent",
  slowDuel: "Slow duel",
  paces: {
    live: "a minute a turn",
    slow: "a day a turn",
  },
  keepATabOpen: "Keep a tab of Tablero open, or your place lapses after 20 seconds.",
  placeIsKept: "Your place is kept, so you can leave and come back.",
  stopLooking: "Stop looking",
  rematch: "Rematch",
  toTheRematch: "Go to the rematch",
  rated: "Rated",
  itIsRated: "It counts for your rating.",
  ratedHasNoSeed: "A rated game cannot have a seed.",
  rating: "Rating",
  ratings: "Duel ratings",
  atLeast: "At least",
  aboutRatings:
    "A rating starts at 1500, and its doubt (±) shrinks with each duel. Players are ranked by the low end of that range.",
  noRatings: "No duel has been rated yet.",
  /** @type {(points: string) => string} */
  ratingChange: (points) => `Rating ${points}`,
  ratingStays: "The rating stays as it was.",
  unrated: {
    unplayed: "It ended before both had moved, so no rating changes.",
    new_rival: "Your rival is too new for this game to move your rating, either way.",
  },
  /** @type {(rivals: string) => string} */
  yourTurnAgainst: (rivals) => `It is your turn against ${rivals}.`,
  notifyMe: "Notify me when it is my turn",
  sampleNotification: "This is how you will hear of your turn, while a tab is open.",
  notificationsBlocked: "This browser blocks notifications from this site. They need your permission, and HTTPS.",
  noNotifications: "This browser cannot show a page's notifications. The tab's title still tells you.",
  /** @type {(name: string) => string} */
  asksForRematch: (name) => `${name} asks for a rematch.`,
  acceptRematch: "Accept the rematch",
  /** @type {(rivals: string) => string} */
  timeRanOutAgainst: (rivals) => `Your time ran out in your game against ${rivals}.`,
  /** @type {(players: number) => string} */
  ratedPlayers: (players) => `${players} ${players === 1 ? "player" : "players"} with a rating`,
};

/** @type {typeof en} */
export const es = {
  duel: "Duelo",
  duels: "Duelos",
  aboutDuels: (title) => `Juega ${title} contra otra persona, con puntuación.`,
  findOpponent: "Buscar rival",
  slowDuel: "Duelo lento",
  paces: {
    live: "un minuto por turno",
    slow: "un día por turno",
  },
  keepATabOpen: "Deja abierta una pestaña de Tablero, o perderás tu lugar a los 20 segundos.",
  placeIsKept: "Tu lugar se guarda, así que puedes irte y volver.",
  stopLooking: "Dejar de buscar",
  rematch: "Revancha",
  toTheRematch: "Ir a la revancha",
  rated: "Con puntuación",
  itIsRated: "Cuenta para tu puntuación.",
  ratedHasNoSeed: "Una partida con puntuación no puede llevar semilla.",
  rating: "Puntuación",
  ratings: "Puntuación de duelos",
  atLeast: "Al menos",
  aboutRatings:
    "La puntuación empieza en 1500, y su margen (±) se reduce con cada duelo. La tabla va por el extremo bajo de ese margen.",
  noRatings: "Aún no hay duelos con puntuación.",
  ratingChange: (points) => `Puntuación ${points}`,
  ratingStays: "La puntuación queda igual.",
  unrated: {
    unplayed: "Terminó antes de que ambos jugaran, así que ninguna puntuación cambia.",
    new_rival: "Tu rival tiene muy pocos duelos para que esta partida suba o baje tu puntuación.",
  },
  yourTurnAgainst: (rivals) => `Te toca contra ${rivals}.`,
  notifyMe: "Avisarme cuando me toque",
  sampleNotification: "Así te avisaremos de tu turno, mientras haya una pestaña abierta.",
  notificationsBlocked: "Este navegador bloquea los avisos de este sitio. Necesitan tu permiso y HTTPS.",
  noNotifications: "Este navegador no puede mostrar avisos de una página. El título de la pestaña sí te lo dirá.",
  asksForRematch: (name) => `${name} pide la revancha.`,
  acceptRematch: "Aceptar la revancha",
  timeRanOutAgainst: (rivals) => `Se te acabó el tiempo en tu partida contra ${rivals}.`,
  ratedPlayers: (players) => `${players} ${players === 1 ? "jugador" : "jugadores"} con puntuación`,
};
