// The words of the account screen's panels, which a first visit need not wait for.

import { language } from "../text.js";

const en = {
  yourData: "Your data",
  /** @type {(used: string, limit: string | null) => string} */
  storageUsed: (used, limit) => (limit ? `Your saves take ${used} of ${limit}.` : `Your saves take ${used}.`),
  makeRoom: "Delete some",
  exportAll: "Download all my data",

  tokens: "Devices and tokens",
  thisDevice: "This device",
  aDevice: "A device",
  aProgram: "A program",
  scopes: { full: "Can do anything", play: "Can play", read: "Can only read" },
  /** @type {(time: string) => string} */
  since: (time) => `since ${time}`,
  /** @type {(time: string) => string} */
  lastUsed: (time) => `last used around ${time}`,
  revoke: "Revoke",
  /** @type {(name: string) => string} */
  revokeQuestion: (name) => `Revoke “${name}”?`,
  costOfRevoking: "Whatever uses it is logged out at once.",
  tokenForProgram: "A token for a program",
  tokenLabel: "What it is for",
  tokenScope: "What it may do",
  makeToken: "Make the token",
  token: "The token",
  copyToken: "Copy the token",
  shownOnce: "It is shown only this once. Whoever has it acts as you, so keep it secret.",

  webhook: "Alerts by webhook",
  aboutWebhook: "Hear of your turn while no tab is open. A webhook's address from Discord or Slack works as it is.",
  webhookUrl: "The webhook's address",
  alertMeWhen: "Alert me when",
  alerts: {
    your_turn: "A slow turn of mine begins",
    deadline_near: "A quarter of that turn is left",
    invited: "Someone invites me",
    offered: "Someone offers a draw or a pause",
    game_over: "A game with a clock ends",
  },
  chooseAnAlert: "Choose at least one alert.",
  badUrl: {
    public: "That must be an address that begins with https://, of a public site.",
    any: "That must be an address that begins with http:// or https://.",
  },
  saveWebhook: "Save the webhook",
  webhookSaved: "Your webhook is saved.",
  sendTest: "Send a test",
  testArrived: "The test was delivered.",
  /** @type {(cause: string) => string} */
  testFailed: (cause) => `The test was not delivered: ${cause}`,
  removeWebhook: "Remove it",
  /** @type {(cause: string) => string} */
  webhookOff: (cause) => `It is switched off (${cause}). Save it to switch it on again.`,
  /** @type {(failures: number, cause: string) => string} */
  webhookFailing: (failures, cause) => `Failed tries in a row: ${failures}. The last: ${cause}`,
  /** @type {(time: string) => string} */
  lastDelivered: (time) => `The last alert was delivered on ${time}.`,
  signing: "Checking its signature",
  secret: "The signing secret",
  copySecret: "Copy the secret",

  blocks: "Blocked players",
  aboutBlocks: "They cannot invite you or join your games, and the queue never pairs you.",
  noBlocks: "You have blocked no one.",
  blockByName: "Block a player by name",
  block: "Block",
  unblock: "Unblock",
  notYourself: "You cannot block yourself.",

  welcomeBack: "Back into your account",
  /** @type {(name: string) => string} */
  continueAs: (name) => `Continue as ${name}`,
  thenSetPassword: "Then set a new password. For a day, this link lets you do that without the old one.",
  /** @type {(name: string) => string} */
  replacesSession: (name) => `This logs ${name} out of this browser. Without a password, that account is lost.`,
  deadLink: "This link no longer works, or was cut short. Ask an admin for another.",
};

/** @type {typeof en} */
const es = {
  yourData: "Tus datos",
  storageUsed: (used, limit) => (limit ? `Tus partidas ocupan ${used} de ${limit}.` : `Tus partidas ocupan ${used}.`),
  makeRoom: "Borrar algunas",
  exportAll: "Descargar todos mis datos",

  tokens: "Dispositivos y tokens",
  thisDevice: "Este dispositivo",
  aDevice: "Un dispositivo",
  aProgram: "Un programa",
  scopes: { full: "Puede hacer todo", play: "Puede jugar", read: "Solo puede leer" },
  since: (time) => `desde el ${time}`,
  lastUsed: (time) => `último uso hacia el ${time}`,
  revoke: "Revocar",
  revokeQuestion: (name) => `¿Revocar «${name}»?`,
  costOfRevoking: "Lo que lo esté usando pierde el acceso de inmediato.",
  tokenForProgram: "Un token para un programa",
  tokenLabel: "Para qué es",
  tokenScope: "Qué puede hacer",
  makeToken: "Crear el token",
  token: "El token",
  copyToken: "Copiar el token",
  shownOnce: "Solo se muestra esta vez. Quien lo tenga actúa en tu nombre, así que guárdalo en secreto.",

  webhook: "Avisos por webhook",
  aboutWebhook: "Entérate de tu turno sin tener una pestaña abierta. Sirve tal cual un webhook de Discord o Slack.",
  webhookUrl: "Dirección del webhook",
  alertMeWhen: "Avisarme cuando",
  alerts: {
    your_turn: "Empiece un turno lento mío",
    deadline_near: "Quede un cuarto de ese turno",
    invited: "Alguien me invite",
    offered: "Alguien ofrezca un empate o una pausa",
    game_over: "Termine una partida con reloj",
  },
  chooseAnAlert: "Elige al menos un aviso.",
  badUrl: {
    public: "Debe ser la dirección de un sitio público, que empiece con https://.",
    any: "Debe ser una dirección que empiece con http:// o https://.",
  },
  saveWebhook: "Guardar el webhook",
  webhookSaved: "Tu webhook quedó guardado.",
  sendTest: "Enviar una prueba",
  testArrived: "La prueba se entregó.",
  testFailed: (cause) => `La prueba no se entregó: ${cause}`,
  removeWebhook: "Quitarlo",
  webhookOff: (cause) => `Está apagado (${cause}). Guárdalo para encenderlo otra vez.`,
  webhookFailing: (failures, cause) => `Intentos fallidos seguidos: ${failures}. El último: ${cause}`,
  lastDelivered: (time) => `El último aviso se entregó el ${time}.`,
  signing: "Comprobar su firma",
  secret: "El secreto de la firma",
  copySecret: "Copiar el secreto",

  blocks: "Personas bloqueadas",
  aboutBlocks: "No pueden invitarte ni unirse a tus partidas, y nunca te tocan al buscar rival.",
  noBlocks: "No has bloqueado a nadie.",
  blockByName: "Bloquear a alguien por nombre",
  block: "Bloquear",
  unblock: "Desbloquear",
  notYourself: "No puedes bloquearte a ti.",

  welcomeBack: "De vuelta a tu cuenta",
  continueAs: (name) => `Continuar como ${name}`,
  thenSetPassword: "Después pon una contraseña nueva. Durante un día, este enlace te deja hacerlo sin la anterior.",
  replacesSession: (name) => `Esto cierra aquí la sesión de ${name}. Si no tiene contraseña, esa cuenta se pierde.`,
  deadLink: "Este enlace ya no funciona, o llegó incompleto. Pide otro a un administrador.",
};

export const words = { en, es }[language];
