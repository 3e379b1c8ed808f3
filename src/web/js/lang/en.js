// All the client's words in English. It is one file, since a first visit waits for each.

/** @import { ProblemCode } from "tablero-api" */
/** @import { Reason } from "../net/refusal.js" */
/** @typedef {string | ((reason: Reason) => string)} Refusal */

const OUTDATED = "The server did not understand this page. Reload it, and try again.";

/**
 * Each of the server's refusals, worded for a player from its code and figures. A mode words its own.
 * @satisfies {Partial<Record<ProblemCode, Refusal>>}
 */
export const refusals = {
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
  key_reused: OUTDATED,
  malformed_json: OUTDATED,
  method_not_allowed: OUTDATED,
  name_taken: "That name is taken, or looks too much like one that is.",
  no_rematch: "There can be no rematch: a player has deleted this game or their account.",
  not_finished: "This game is not over yet.",
  not_found: "There is nothing at this address. It may have been deleted.",
  not_solo: "A game between people, or a rated one, cannot be copied.",
  not_started: "This game is still waiting for its players.",
  not_your_turn: "It is not your turn.",
  precondition_failed: OUTDATED,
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

export const words = {
  // Words that any screen may use, and those of the home screen.
  tagline: "Games that are saved at every turn",
  otherLanguage: "ES: cambiar a español",
  cancel: "Cancel",
  close: "Close",
  more: "Show more",
  home: "Back to the games",
  retry: "Try again",
  cannotOpen: "This cannot be opened",
  /** @type {(name: string) => string} */
  hello: (name) => `What shall we play, ${name}?`,
  newGame: "New game",
  savedGames: "Your games",
  noSavedGames: "Every game that you start is saved here, turn by turn.",
  lobby: "Open tables",
  /** @type {(title: string) => string} */
  emptyLobby: (title) => `No one is waiting. Start ${title} with a friend as a rival, and list it here.`,
  /** @type {(name: string) => string} */
  gameOf: (name) => `${name}'s game`,
  /** @type {(taken: number, seats: number) => string} */
  seatsTaken: (taken, seats) => `${taken} of ${seats} seats taken`,
  join: "Join",
  copied: "Copied.",
  moreOptions: "More options",
  practice: "Practice: keep it off the leaderboard",
  seed: "Seed, to repeat a game (unranked)",
  start: "Start",
  loading: "Loading…",
  sending: "Sending…",
  stillSending: "One moment: what you pressed last is still under way.",
  reconnecting: "The connection is lost. Reconnecting…",
  noAnswer: "The server did not answer. Check your connection, and try again.",
  listFailed: "This list could not be loaded.",
  fillThisIn: "fill this in.",
  /** @type {(least: number, most: number) => string} */
  wholeNumber: (least, most) => `type a whole number from ${least} to ${most}.`,
  copy: "Copy the link",
  copyItYourself: "It is selected, for you to copy.",
  yourTable: "Your table",
  /** @type {(time: string) => string} */
  perTurn: (time) => `${time} a turn`,
  admin: "Administration",
  apiDocs: "API documentation",

  // The words of signing up, logging in and keeping an account.
  yourName: "Your name",
  password: "Password",
  signUp: "Start playing",
  logIn: "Log in",
  account: "Your account",
  newPassword: "New password",
  currentPassword: "Current password",
  passwordRule: "8 to 128 characters, of any kind.",
  reveal: "Show",
  conceal: "Hide",
  youAreInvited: "You are invited to play",
  /** @type {(name: string) => string} */
  alreadyLoggedIn: (name) =>
    `You are logged in as ${name}. If this invitation is for someone else, log out and open its link again.`,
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

  // The words of waiting for people, and of joining them.
  invitationLink: "Invitation link",
  freeSeat: "Free seat",
  /** @type {(host: string, title: string) => string} */
  invitedBy: (host, title) => `${host} invites you to ${title}`,
  /** @type {(name: string) => string} */
  program: (name) => `${name} (program)`,
  someone: "Someone",
  /** @type {(time: string) => string} */
  eachTurn: (time) => `Each player has ${time} for a turn.`,
  /** @type {(free: number) => string} */
  freeSeats: (free) => `${free} ${free === 1 ? "seat is" : "seats are"} free.`,
  invitations: "Invitations",
  /** @type {(host: string, title: string) => string} */
  invitedToRematch: (host, title) => `${host} invites you to a rematch of ${title}`,
  notNow: "Not now",
  /** @type {(n: number) => string} */
  inviteByName: (n) => `Friend ${n}: invite by name (optional)`,
  aboutInviting: "That keeps them a seat, and tells them. Any seat that is left goes to whoever has the link.",
  notYourOwnGuest: "You have a seat already. Name someone else.",
  /** @type {(name: string) => string} */
  keptFor: (name) => `Kept for ${name}`,
  /** @type {(name: string) => string} */
  declinedBy: (name) => `Free seat: ${name} declined`,
  keptForYou: "A seat is kept for you.",
  allReserved: {
    title: "This game has no seat for you",
    advice: "Its free seats are kept for the players who were invited.",
  },
  block: "Block this player",
  unblock: "Unblock this player",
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

  // The words of an open game, whatever its mode.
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
  mute: "Mute the sounds",
  /** @type {(seconds: number) => string} */
  lastSeconds: (seconds) => `Your turn ends in ${seconds} s.`,
  howToPlay: "How to play",
  board: "The board",
  wholeMap: "Whole map",
  closeUp: "Close up",
  latest: "The latest",
  /** @type {(lines: number) => string} */
  routineLines: (lines) => `${lines} routine ${lines === 1 ? "line" : "lines"}`,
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
  offerDraw: "Offer a draw",
  drawQuestion: "Offer a draw?",
  offerPause: "Offer a pause",
  offerResume: "Offer to resume",
  pauseFor: "Stop the clock for",
  aboutOffers: "It takes effect once everyone who is still playing has accepted.",
  aDraw: "a draw",
  /** @type {(time: string) => string} */
  aPause: (time) => `a pause of ${time}`,
  toResume: "to resume",
  /** @type {(what: string) => string} */
  youOffer: (what) => `You have offered ${what}.`,
  /** @type {(what: string, names: string) => string} */
  offeredBy: (what, names) => `${names} offered ${what}. Ending your turn declines it.`,
  offerEnded: "Your offer was not accepted.",
  /** @type {(time: string) => string} */
  pausedUntil: (time) => `The clock is paused until ${time}.`,
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  quitQuestion: "Give up this game?",
  orOfferAPause: "You can also offer a pause or a draw, under ⋯.",
  justLeave: "To pause it instead, just leave: it is saved.",
  clockRunsOn: "If you just leave, the clock runs on, and three missed turns put you out.",
  costOfQuitting: {
    calledOff: "It has not begun, so it is called off, and no one loses.",
    seatFreed: "It has not begun, so your seat is freed, and you lose nothing.",
    ranked: "It is ranked, so the leaderboards record a loss, which can lower your rank.",
    rated: "It is rated, so you lose it, and your rating falls if you have both made a move.",
    ratedAlone: "It is rated, so you lose it, and your rating falls.",
    tournament: "It counts in its tournament as a loss, but does not withdraw you.",
    late: "Its challenge has closed, so it counts for nothing either way.",
    challenge: "It counts in its challenge as a loss, and you cannot play it again.",
    friendly: "You lose it, but it is unranked, so the leaderboards do not change.",
    practice: "It is unranked, so the leaderboards do not change.",
  },

  // The words of the general screen and the general setup form.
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

  // The words of leaderboards and statistics.
  leaderboards: "Leaderboards",
  game: "Game",
  metric: "Ranked by",
  aggregate: "Counting",
  period: "Period",
  player: "Player",
  games: "Games",
  vsAverage: "vs avg.",
  /** @type {(players: number, average: string) => string} */
  averageOf: (players, average) => `${players} ${players === 1 ? "player" : "players"}, averaging ${average}`,
  emptyBoard: "No one has finished a ranked game yet. The top spot is free.",
  myAverages: "Your averages beside everyone's",
  you: "You",
  wholeSite: "Whole site",
  thesePlayers: "These players",
  myAveragesAmong: "Your averages beside these players'",
  plainAverages: "These are plain averages, for each finished game.",
  filters: "Filters",
  valueNames: { proven: "Proven", average: "Average", max: "Best game", total: "Total" },
  /** @type {(metric: string, players: number) => string} */
  boardOf: (metric, players) => `${metric}: ${players} ${players === 1 ? "player" : "players"}`,
  /** @type {(count: number) => string} */
  backToChosen: (count) => `Your board of ${count} chosen players`,
  tapThePlot: "Tap the plot, or use the arrow keys on it, for its figures.",
  emptyPeriod: "No ranked game was finished in this period.",
  noRankedGames: "You finished no ranked game in this period.",
  /** @type {(games: number) => string} */
  gamesPlayed: (games) => `${games} ${games === 1 ? "game" : "games"}`,
  /** @type {(wins: number, losses: number, draws: number) => string} */
  record: (wins, losses, draws) => `${wins} won, ${losses} lost, ${draws} drawn`,
  aggregates: {
    proven: "Proven",
    average: "The average",
    max: "The best game",
    total: "The total",
  },
  aggregateMeans: {
    /** @type {(metric: string) => string} */
    proven: (metric) =>
      `Proven adds up a player's ${metric}, and divides by the ranked games that they started plus 3, so that one lucky game counts for little and an unfinished one for 0.`,
    /** @type {(metric: string) => string} */
    average: (metric) => `This is a player's ${metric}, averaged over their finished ranked games.`,
    /** @type {(metric: string) => string} */
    max: (metric) => `This is a player's ${metric}, in the ranked game where that was highest.`,
    /** @type {(metric: string) => string} */
    total: (metric) => `This is a player's ${metric}, added up over their ranked games.`,
  },
  metricMeans: {
    wins: "wins (1 for each game won)",
  },
  periods: {
    all: "All time",
    month: "A month",
    week: "A week",
  },
  earlier: "Earlier",
  later: "Later",
  noneEarlier: "This is the first.",
  notBegun: "The next one has not begun.",
  leastGames: "Minimum games",
  noOneFits: "No player on this board fits these choices.",
  findPlayer: "Find a player by name",
  find: "Find",
  /** @type {(name: string) => string} */
  noSuchName: (name) => `No player is named “${name}”. Type all of the name, in any letter case.`,
  /** @type {(line: string) => string} */
  severalColumns: (line) => `“${line}” has several columns. Paste only the column of names.`,
  /** @type {(most: number) => string} */
  tooManyNames: (most) => `The list can have up to ${most} names.`,
  onlyThese: "Only these players, a name on each line (optional)",
  noSuchPlayer: "There is no such player. They may have erased their account.",
  notOnBoard: "That player is not on this board.",
  theirPage: "See their page",
  backToTop: "Back to the top of the board",
  chosenPlayers: "A board of chosen players",
  addPlayer: "Add a player by name",
  add: "Add",
  remove: "Remove",
  showEveryone: "Show everyone",
  /** @type {(most: number) => string} */
  tooManyChosen: (most) => `A board can have up to ${most} chosen players.`,
  linkToBoard: "Link to this board",
  howPlayersSpread: "How the players are spread",
  /** @type {(players: number, from: string, to: string) => string} */
  bucket: (players, from, to) => `${players} ${players === 1 ? "player" : "players"} from ${from} to ${to}`,
  rank: "Proven rank",
  plotted: "Plotted",
  resultsOverTime: "Results over time",
  /** @type {(count: number) => string} */
  latestResults: (count) => `The latest ${count} results`,
  noResults: "No ranked game of this kind has been finished yet.",
  oneGame: "One game",
  averageSoFar: "Running average",
  theirAverages: "Averages beside everyone's",

  // The words of keeping, replaying and sharing saves.
  allSaves: "All your games, and importing one",
  show: "Show",
  everyGame: "All",
  kindsOfSave: {
    your_turn: "Mine to move",
    active: "Under way",
    waiting: "Waiting for people",
    finished: "Finished",
  },
  noGameFits: "None of your games fits these filters.",
  theirTurn: "Rival's turn",
  saveOptions: "Name, replay, share, download or delete",
  nameOfSave: "A name for it, which only you see",
  save: "Save",
  download: "Download",
  diceAreSecret: "That would show the dice, which are secret until this game is over.",
  delete: "Delete",
  deleteQuestion: "Delete this game?",
  searchSaves: "Search by name, game, rival or challenge",
  anOffer: "An offer waits",
  selectAll: "Select all shown",
  /** @type {(count: number) => string} */
  deleteChosen: (count) => `Delete selected (${count})`,
  chooseSomeFirst: "Select some games first.",
  /** @type {(count: number) => string} */
  deleteAllQuestion: (count) => (count === 1 ? "Delete this game?" : `Delete these ${count} games?`),
  allGoneForGood: "Their moves, replays and links to watch are gone for good. Results that have counted stay.",
  /** @type {(count: number) => string} */
  deletingQuitsSome: (count) =>
    `Unfinished: ${count}. Deleting quits those, which is a loss wherever they count: on a board, in a contest or in your rating.`,
  goneForGood: "Its moves, its replay and any link to watch it are gone for good.",
  deletingQuits: "Deleting also quits it.",
  resultStays: "Whatever it counted on a board or in your rating stays.",
  othersKeepIt: "The other players keep their copy, and there can be no rematch.",
  share: "Share",
  shared: "Shared",
  aboutSharing: "Anyone with this link can watch the game live, as you see it, with no account. They cannot play.",
  rivalWouldSee: "A rival who gets it sees everything that you do.",
  watchLink: "Link to watch",
  stopSharing: "Stop sharing",
  sharingStopped: "The link no longer works.",
  noLongerShared: "This game is no longer shared, or the link was cut short.",
  /** @type {(name: string) => string} */
  watching: (name) => `Watching ${name}`,
  importFile: "Import a file",
  notAGameFile: "That is not a game file as Tablero downloads them.",
  /** @type {(mebibytes: number) => string} */
  fileTooLarge: (mebibytes) => `That file is too large: the limit is ${mebibytes} MiB.`,
  /** @type {(move: number) => string} */
  illegalMoveInFile: (move) => `Move ${move} of that file cannot be played, so nothing was imported.`,
  wrongResultInFile: "That file's moves do not give the result that it claims, so nothing was imported.",
  changedSeedInFile: "That file's seed is not the one that it was saved with, so nothing was imported.",
  savedErrorAnswer: "That file holds an error message, and no game. Download the game again.",
  fileNotInUtf8: "That file was saved in an encoding that can change its text. Save it as UTF-8, and try again.",
  fileTooLargeForProxy: "This site is set up to refuse a file that large. Tell whoever runs it.",
  fileOfNewerRules: "That game was played under rules that this server does not have.",
  undo: "Undo",
  redo: "Redo",
  /** @type {(move: number) => string} */
  returnedTo: (move) => (move === 0 ? "Back at the start." : `Back at the position after move ${move}.`),
  copyQuestion: "Play on in a copy?",
  originalStays: "This game is over, and stays as it is. The copy begins just before its last move.",
  makeACopy: "Make a copy",
  replay: "Replay",
  /** @type {(name: string) => string} */
  replayOf: (name) => `Replay: ${name}`,
  backToGame: "Back to the game",
  play: "Play",
  pause: "Pause",
  move: "Move",
  /** @type {(move: number, moves: number) => string} */
  moveOf: (move, moves) => `Move ${move} of ${moves}`,
  moveBack: "One move back",
  moveOn: "One move on",
  playOnFromHere: "Play on from here",
  overFromHere: "The game is over at this move. Step back to play on.",
  notBegunYet: "The game was still waiting for its players.",
  cancelled: "Called off",
  someoneJustCame: "Someone has just come or gone, so the game was left as it is.",

  // The words of challenges and the daily game.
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
  nameOfContest: "Its name",
  gamesEach: "Games each",
  openFor: "Open for",
  makeIt: "Make it",
  linkToContest: "Link to pass on",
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
  tooLate: "Its challenge has closed, so this game no longer counts.",
  /** @type {(time: string) => string} */
  finishBy: (time) => `It counts only if you finish by ${time}.`,
  finishedLate: "It was finished after its challenge closed, so it does not count.",
  playIt: "Play",
  /** @type {(game: number, games: number) => string} */
  playGameOf: (game, games) => `Play game ${game} of ${games}`,
  resume: "Resume your game",
  enterToPlay: "To play, choose a name or log in below.",
  backToChallenge: "Back to the challenge",
  noSuchChallenge: "There is no such challenge. Its link may have been cut short, or its day has not begun.",

  // The words of duels, ratings and waiting for a turn.
  duel: "Duel",
  tournament: "Tournament",
  tournaments: "Tournaments",
  backToTournament: "Back to the tournament",
  /** @type {(rivals: string) => string} */
  nextGameAgainst: (rivals) => `Play your game against ${rivals}`,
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
  noOneHasCome: "No one has come yet. You can give up your place, and get a rating all the same.",
  /** @type {(computer: string, rating: string) => string} */
  playComputer: (computer, rating) => `Play a rated game against ${computer} (${rating})`,
  placeLapsed:
    "Your place in the queue lapsed. That happens after 20 seconds with no tab connected, or when another live duel of yours starts.",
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
  ratingsFarApart: "The ratings were so far apart that this moved yours by less than a point.",
  /** @type {(rating: string) => string} */
  newRating: (rating) => `Your rating after it: ${rating}`,
  drawOfEquals: "The ratings were so close that a draw moved yours by less than a point.",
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
