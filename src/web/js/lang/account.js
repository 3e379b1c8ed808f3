// The words of signing up, logging in and keeping an account.

export const en = {
  yourName: "Your name",
  password: "Password",
  signUp: "Start playing",
  logIn: "Log in",
  account: "Your account",
  newPassword: "New password",
  currentPassword: "Current password",
  inviteCode: "Your invitation code",
  chooseNameUnlessGiven: "Choose a name, unless your invitation has one",
  /** @type {(name: string) => string} */
  lockedName: (name) => `Your name is ${name}. Only an admin can change it.`,
  logOut: "Log out",
  erase: "Erase my account",
  newHere: "New here?",
  beenHere: "Played before?",
  chooseName: "Choose a name",
  optionalPassword: "Choose a password (you can do that later)",
  takenSoLogIn: "That name is taken. If it is yours, log in instead.",
  wrongLogIn: "That name and password do not match.",
  /** @type {(name: string) => string} */
  loggedOutElsewhere: (name) =>
    `${name} was logged out here, because the password was changed or the account was erased somewhere else.`,
  rename: "Rename",
  nameSaved: "Your name is saved.",
  setPassword: "Set the password",
  changePassword: "Change the password",
  passwordSaved: "Your password is saved.",
  hasPassword: "You have a password. A new one logs out your other devices, and ends your links to watch.",
  noPassword:
    "You have no password, so only this browser can reach your games. It forgets you if you log out or clear its data, and Safari does after seven days away.",
  noPasswordNorStorage:
    "You have no password, and this browser blocks site storage. Closing this tab would lose your account.",
  logOutQuestion: "Log out?",
  /** @type {(name: string) => string} */
  comeBackAs: (name) => `You can come back with the name ${name} and your password.`,
  logOutLosesAll: "You have no password, so you would lose this account and its games for good. Set one first.",
  logOutAnyway: "Log out and lose it",
  eraseQuestion: "Erase your account for good?",
  costOfErasing: "Your games, results and rating go with it, and you lose any game that you are playing with others.",
  yourPage: "Your results over time",
};

/** @type {typeof en} */
export const es = {
  yourName: "Tu nombre",
  password: "Contraseña",
  signUp: "Empezar a jugar",
  logIn: "Iniciar sesión",
  account: "Tu cuenta",
  newPassword: "Nueva contraseña",
  currentPassword: "Contraseña actual",
  inviteCode: "Tu código de invitación",
  chooseNameUnlessGiven: "Elige un nombre, si tu invitación no trae uno",
  lockedName: (name) => `Tu nombre es ${name}. Solo un administrador puede cambiarlo.`,
  logOut: "Cerrar sesión",
  erase: "Borrar mi cuenta",
  newHere: "¿Es tu primera vez?",
  beenHere: "¿Ya habías jugado?",
  chooseName: "Elige un nombre",
  optionalPassword: "Elige una contraseña (puede ser después)",
  takenSoLogIn: "Ese nombre ya está ocupado. Si es tuyo, mejor inicia sesión.",
  wrongLogIn: "El nombre y la contraseña no coinciden.",
  loggedOutElsewhere: (name) =>
    `Se cerró aquí la sesión de ${name}, porque en otro lugar se cambió la contraseña o se borró la cuenta.`,
  rename: "Cambiar el nombre",
  nameSaved: "Tu nombre quedó guardado.",
  setPassword: "Poner contraseña",
  changePassword: "Cambiar la contraseña",
  passwordSaved: "Tu contraseña quedó guardada.",
  hasPassword:
    "Ya tienes contraseña. Si pones otra, se cierra la sesión en tus demás dispositivos y dejan de funcionar tus enlaces para mirar.",
  noPassword:
    "No tienes contraseña, así que solo este navegador llega a tus partidas. Te olvidará si cierras sesión o borras sus datos, y Safari lo hace tras siete días sin entrar.",
  noPasswordNorStorage:
    "No tienes contraseña y este navegador bloquea los datos del sitio. Si cierras esta pestaña, perderás tu cuenta.",
  logOutQuestion: "¿Cerrar sesión?",
  comeBackAs: (name) => `Podrás volver con el nombre ${name} y tu contraseña.`,
  logOutLosesAll: "No tienes contraseña, así que perderías para siempre esta cuenta y sus partidas. Pon una primero.",
  logOutAnyway: "Salir y perderla",
  eraseQuestion: "¿Borrar tu cuenta para siempre?",
  costOfErasing:
    "Se borran también tus partidas, resultados y puntuación, y pierdes las que estés jugando con otras personas.",
  yourPage: "Tus resultados a lo largo del tiempo",
};
