// The words of the admin's screens.

import { language } from "../text.js";

const en = {
  parts: { players: "Players", invites: "Invitations", audit: "Audit log" },

  search: "A part of a name",
  noPlayers: "No player fits.",
  /** @type {(time: string) => string} */
  joined: (time) => `joined on ${time}`,
  admin: "Admin",
  suspended: "Suspended",
  nameLocked: "Name locked",
  noPassword: "No password",
  manage: "Manage",
  name: "Name",
  lockName: "Only an admin can change it",
  saveName: "Save the name",
  reason: "A reason, which they are shown (optional)",
  costOfSuspending: "They vanish from the boards, and their games with others are quit. Nothing is deleted.",
  suspend: "Suspend",
  /** @type {(reason: string) => string} */
  suspendedFor: (reason) => `Suspended: ${reason}`,
  lift: "Lift the suspension",
  letBackIn: "Let them back in",
  /** @type {(name: string) => string} */
  aboutWayBack: (name) =>
    `Give this link to ${name} alone. It logs them in, and for a day lets them set a password without the old one.`,
  wayBack: "Link to log in",
  theirLog: "Their audit log",

  inviteClass: "Invite a class",
  roster: "Their names, one on each line",
  aboutRoster: "Each gets a code that works once, and gives them that name, locked.",
  typeAName: "Type at least one name.",
  inviteThem: "Invite them",
  /** @type {(name: string, cause: string) => string} */
  notInvited: (name, cause) => `${name}: ${cause}`,
  leftInTheBox: "The rest were invited. These are still in the box.",
  inviteClub: "One code for a club",
  uses: "How many may use it",
  makeCode: "Make the code",
  goodFor: "Good for",
  noInvites: "No invitation has been made.",
  anyName: "Any name",
  /** @type {(used: number, uses: number) => string} */
  used: (used, uses) => `${used} of ${uses} used`,
  /** @type {(time: string) => string} */
  until: (time) => `until ${time}`,
  statuses: { open: "Open", used_up: "Used", revoked: "Revoked", expired: "Expired" },
  link: "Its link",
  revoke: "Revoke",
  printable: "Printable roster",
  print: "Print",
  noneOpen: "No invitation is open.",
  /** @type {(site: string) => string} */
  openAndType: (site) => `Open ${site} and type this code:`,
  openLink: "Open this link:",

  noEntries: "Nothing has been done yet.",
  commandLine: "The command line",
  erased: "An erased player",
  wholeLog: "Show the whole log",
  /** @type {(name: string) => string} */
  by: (name) => `by ${name}`,
  /** @type {(name: string) => string} */
  formerly: (name) => `formerly ${name}`,
  actions: {
    rename: "Renamed",
    lock_name: "Name locked",
    unlock_name: "Name unlocked",
    suspend: "Suspended",
    lift_suspension: "Suspension lifted",
    issue_token: "Let back in",
    grant_admin: "Made an admin",
    revoke_admin: "No longer an admin",
    remove: "Erased",
    create_invite: "Invitation made",
    revoke_invite: "Invitation revoked",
  },
};

/** @type {typeof en} */
const es = {
  parts: { players: "Jugadores", invites: "Invitaciones", audit: "Bitácora" },

  search: "Parte de un nombre",
  noPlayers: "Nadie coincide.",
  joined: (time) => `entró el ${time}`,
  admin: "Administra",
  suspended: "Suspensión",
  nameLocked: "Nombre fijo",
  noPassword: "Sin contraseña",
  manage: "Gestionar",
  name: "Nombre",
  lockName: "Solo un administrador puede cambiarlo",
  saveName: "Guardar el nombre",
  reason: "Un motivo, que se le muestra (opcional)",
  costOfSuspending: "Desaparece de las tablas y abandona sus partidas con otras personas. No se borra nada.",
  suspend: "Suspender",
  suspendedFor: (reason) => `Suspensión: ${reason}`,
  lift: "Levantar la suspensión",
  letBackIn: "Devolverle el acceso",
  aboutWayBack: (name) =>
    `Dale este enlace solo a ${name}. Abre su sesión y, durante un día, le deja poner una contraseña sin la anterior.`,
  wayBack: "Enlace para entrar",
  theirLog: "Su bitácora",

  inviteClass: "Invitar a un grupo",
  roster: "Sus nombres, uno por línea",
  aboutRoster: "Cada quien recibe un código que sirve una vez y le da ese nombre, fijo.",
  typeAName: "Escribe al menos un nombre.",
  inviteThem: "Invitar",
  notInvited: (name, cause) => `${name}: ${cause}`,
  leftInTheBox: "Se invitó a los demás. Estos siguen en el recuadro.",
  inviteClub: "Un solo código para un club",
  uses: "Cuántos pueden usarlo",
  makeCode: "Crear el código",
  goodFor: "Vigencia",
  noInvites: "Aún no hay invitaciones.",
  anyName: "Cualquier nombre",
  used: (used, uses) => `usos: ${used} de ${uses}`,
  until: (time) => `hasta el ${time}`,
  statuses: { open: "Vigente", used_up: "Usada", revoked: "Revocada", expired: "Vencida" },
  link: "Su enlace",
  revoke: "Revocar",
  printable: "Lista para imprimir",
  print: "Imprimir",
  noneOpen: "No hay invitaciones vigentes.",
  openAndType: (site) => `Abre ${site} y escribe este código:`,
  openLink: "Abre este enlace:",

  noEntries: "Aún no se ha hecho nada.",
  commandLine: "La línea de comandos",
  erased: "Una cuenta borrada",
  wholeLog: "Ver toda la bitácora",
  by: (name) => `por ${name}`,
  formerly: (name) => `antes ${name}`,
  actions: {
    rename: "Cambio de nombre",
    lock_name: "Nombre fijado",
    unlock_name: "Nombre liberado",
    suspend: "Suspensión",
    lift_suspension: "Suspensión levantada",
    issue_token: "Acceso devuelto",
    grant_admin: "Ahora administra",
    revoke_admin: "Ya no administra",
    remove: "Cuenta borrada",
    create_invite: "Invitación creada",
    revoke_invite: "Invitación revocada",
  },
};

export const words = { en, es }[language];
