// Each of the server's refusals, worded for a player from its code and figures. A mode words its own.

/** @import { ProblemCode } from "tablero-api" */
/** @import { Reason } from "../net/refusal.js" */
/** @typedef {Partial<Record<ProblemCode, string | ((reason: Reason) => string)>>} Refusals */

const OUTDATED = {
  en: "The server did not understand this page. Reload it, and try again.",
  es: "El servidor no entendió a esta página. Recárgala e inténtalo de nuevo.",
};

/** @satisfies {Refusals} */
export const en = {
  already_played: "You have played every game of this challenge.",
  body_too_large: "That is too long for the server to take.",
  challenge_closed: "This challenge has closed.",
  corrupt_save: "The server cannot read this game's save. Your other games are not affected.",
  game_full: "Every seat of this game is taken.",
  game_over: "This game is over.",
  internal: "Something went wrong in the server. Try again in a moment.",
  invalid_request({ field = "", minimum, maximum }) {
    const text = { name: "A name", label: "A name", password: "A password", seed: "A seed" }[field];
    if (text && maximum) return `${text} has ${minimum ? `${minimum} to` : "at most"} ${maximum} characters.`;
    if (text) return `${text} must be one line of ordinary, visible characters.`;
    return maximum ? `That number must be from ${minimum} to ${maximum}.` : "That choice is not possible here.";
  },
  key_reused: OUTDATED.en,
  malformed_json: OUTDATED.en,
  method_not_allowed: OUTDATED.en,
  name_taken: "That name is taken, or looks too much like one that is.",
  no_rematch: "There can be no rematch: a player has deleted this game or their account.",
  not_finished: "This game is not over yet.",
  not_found: "There is nothing at this address. It may have been deleted.",
  not_solo: "A game between people, or a rated one, cannot be copied.",
  not_started: "This game is still waiting for its players.",
  not_your_turn: "It is not your turn.",
  precondition_failed: OUTDATED.en,
  rate_limited: ({ retry_after: seconds }) => `That was too many tries. Wait ${seconds} s, and try again.`,
  read_only: "This link only lets you watch.",
  request_timeout: "That took too long to reach the server. Try again.",
  stale_version: "The game had moved on, so that move was not played. Here it is as it stands now.",
  still_secret: "That would show the dice, which are secret until the game is over and any challenge of it has closed.",
  storage_full: ({ limit = 0 }) =>
    `Your saves have reached the limit of ${limit / 2 ** 20} MiB. Download the ones that you want to keep, and delete some.`,
  too_many_challenges: ({ limit }) =>
    `You have ${limit} challenges open or made in one day, which is the limit. Try later.`,
  too_many_games: ({ limit }) => `You have ${limit} unfinished games, which is the limit. Finish or quit one first.`,
  too_many_joins: "You have left this game too many times to join it again.",
  too_many_undos: "This game has been undone too many times. Download it and import it to go on undoing.",
  nothing_to_undo: "This game is at its start, so there is nothing to undo.",
  forbidden: "You are not allowed to do that.",
  insufficient_scope: "This device's token does not allow that. Log in with your password.",
  invite_invalid: "That code is mistyped, used up or out of date.",
  invite_required: "This server takes new players by invitation.",
  name_locked: "Only an admin can change your name.",
  password_required: "Type your current password too.",
  sign_ups_closed: "This server takes no new players.",
  suspended: ({ reason }) => `This account is suspended.${reason ? ` The reason given is: ${reason}` : ""}`,
  wrong_password: "That is not your current password.",
  challenge_not_open: "This challenge has not opened yet.",
  too_many_tournaments: ({ limit }) =>
    `You have ${limit} tournaments under way or made in one day, which is the limit. Try later.`,
  tournament_full: "This tournament is full.",
  too_few_players: "A tournament needs at least two players.",
  tournament_started: "This tournament has started, so it can no longer be joined.",
  tournament_over: "This tournament has finished or been called off.",
  blocked_by_player: "That player has chosen not to play with you.",
  too_many_blocks: "You have blocked as many players as you can. Unblock one first.",
  offer_not_allowed: "That cannot be offered in this game.",
  offer_declined: "That offer was declined. You can make it again next turn.",
  too_many_offers: "You have made enough offers for one turn.",
  webhooks_off: "This server sends no webhooks.",
  not_invited: "This is only for its entrants. Ask its maker about it.",
  queue_cooldown: ({ retry_after: seconds }) =>
    `You left a duel before both had moved. You can look again in ${seconds} s.`,
  unauthorized: "You are no longer logged in.",
  unavailable: "The server is busy, or cannot reach its saves. Try again in a moment.",
};

/** @type {Record<keyof typeof en, string | ((reason: Reason) => string)>} */
export const es = {
  already_played: "Ya jugaste todas las partidas de este reto.",
  body_too_large: "Eso es demasiado largo para el servidor.",
  challenge_closed: "Este reto ya cerró.",
  corrupt_save: "El servidor no puede leer esta partida. Las demás no se ven afectadas.",
  game_full: "Ya no quedan lugares en esta partida.",
  game_over: "Esta partida ya terminó.",
  internal: "Algo falló en el servidor. Inténtalo de nuevo en un momento.",
  invalid_request({ field = "", minimum, maximum }) {
    const text = { name: "El nombre", label: "El nombre", password: "La contraseña", seed: "La semilla" }[field];
    if (text && maximum) return `${text} debe tener ${minimum ? `de ${minimum} a` : "hasta"} ${maximum} caracteres.`;
    if (text) return `${text} debe ser una sola línea de caracteres comunes y visibles.`;
    return maximum ? `Ese número debe estar entre ${minimum} y ${maximum}.` : "Esa opción no es posible aquí.";
  },
  key_reused: OUTDATED.es,
  malformed_json: OUTDATED.es,
  method_not_allowed: OUTDATED.es,
  name_taken: "Ese nombre ya está ocupado, o se parece demasiado a otro.",
  no_rematch: "No puede haber revancha: alguien borró esta partida o su cuenta.",
  not_finished: "Esta partida aún no termina.",
  not_found: "No hay nada en esta dirección. Quizá se borró.",
  not_solo: "Una partida entre personas, o con puntuación, no se puede copiar.",
  not_started: "Esta partida sigue esperando a sus jugadores.",
  not_your_turn: "No es tu turno.",
  precondition_failed: OUTDATED.es,
  rate_limited: ({ retry_after: seconds }) => `Fueron demasiados intentos. Espera ${seconds} s e inténtalo de nuevo.`,
  read_only: "Este enlace solo sirve para mirar.",
  request_timeout: "Eso tardó demasiado en llegar al servidor. Inténtalo de nuevo.",
  stale_version: "La partida ya había avanzado, así que esa jugada no se hizo. Así está ahora.",
  still_secret: "Eso mostraría los dados, que son secretos hasta que termina la partida y cierra su reto, si lo tiene.",
  storage_full: ({ limit = 0 }) =>
    `Tus partidas llegaron al límite de ${limit / 2 ** 20} MiB. Descarga las que quieras conservar y borra algunas.`,
  too_many_challenges: ({ limit }) =>
    `Tienes ${limit} retos abiertos o creados en un día, que es el límite. Inténtalo después.`,
  too_many_games: ({ limit }) => `Tienes ${limit} partidas sin terminar, que es el límite. Termina o abandona una.`,
  too_many_joins: "Saliste de esta partida demasiadas veces para volver a entrar.",
  too_many_undos: "Esta partida se deshizo demasiadas veces. Descárgala e impórtala para seguir deshaciendo.",
  nothing_to_undo: "Esta partida está en su inicio, así que no hay nada que deshacer.",
  forbidden: "No tienes permiso para hacer eso.",
  insufficient_scope: "El token de este dispositivo no permite eso. Inicia sesión con tu contraseña.",
  invite_invalid: "Ese código está mal escrito, ya se usó o ya venció.",
  invite_required: "A este servidor solo se entra por invitación.",
  name_locked: "Solo un administrador puede cambiar tu nombre.",
  password_required: "Escribe también tu contraseña actual.",
  sign_ups_closed: "Este servidor no acepta jugadores nuevos.",
  suspended: ({ reason }) => `Esta cuenta está suspendida.${reason ? ` El motivo es: ${reason}` : ""}`,
  wrong_password: "Esa no es tu contraseña actual.",
  challenge_not_open: "Este reto aún no abre.",
  too_many_tournaments: ({ limit }) =>
    `Tienes ${limit} torneos en curso o creados en un día, que es el límite. Inténtalo más tarde.`,
  tournament_full: "Este torneo está lleno.",
  too_few_players: "Un torneo necesita al menos dos jugadores.",
  tournament_started: "Este torneo ya empezó, y ya no admite jugadores.",
  tournament_over: "Este torneo ya terminó o se canceló.",
  blocked_by_player: "Esa persona eligió no jugar contigo.",
  too_many_blocks: "Ya no puedes bloquear a más personas. Desbloquea a alguna primero.",
  offer_not_allowed: "Eso no se puede ofrecer en esta partida.",
  offer_declined: "Ya rechazaron esa oferta. Puedes repetirla en el siguiente turno.",
  too_many_offers: "Ya hiciste suficientes ofertas en este turno.",
  webhooks_off: "Este servidor no envía webhooks.",
  not_invited: "Es solo para su lista de participantes. Consulta a quien lo creó.",
  queue_cooldown: ({ retry_after: seconds }) =>
    `Dejaste un duelo antes de que ambos jugaran. Podrás buscar rival en ${seconds} s.`,
  unauthorized: "Tu sesión ya no está abierta.",
  unavailable: "El servidor está ocupado o no llega a sus partidas. Inténtalo de nuevo en un momento.",
};
