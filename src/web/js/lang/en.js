export const en = {
  tagline: "Three games, saved at every turn",
  otherLanguage: "Cambiar a español",
  yourName: "Your name",
  password: "Password",
  passwordIsOptional: "New here? A name is enough. Add a password to play from another device too.",
  signUp: "Start playing",
  logIn: "Log in",
  account: "Your account",
  newPassword: "New password",
  save: "Save",
  saved: "Saved.",
  logOut: "Log out",
  logOutQuestion: "Log out? You can only come back if you have set a password.",
  erase: "Erase my account",
  eraseQuestion: "Erase your account, with its games and results, for good?",
  cancel: "Cancel",
  close: "Close",
  more: "Show more",
  skip: "Skip (Esc)",
  home: "Back to the games",
  retry: "Try again",
  cannotOpen: "This cannot be opened",
  reconnecting: "Reconnecting…",
  offline: "The server cannot be reached. Your game is saved; try again in a moment.",
  /** @type {(name: string) => string} */
  hello: (name) => `What shall we play, ${name}?`,
  newGame: "New game",
  savedGames: "Your games",
  noSavedGames: "Every game that you start is saved here, turn by turn.",
  lobby: "Open tables",
  emptyLobby: "No one is waiting. Start Vecindad with a friend as a rival, and list it here.",
  /** @type {(name: string) => string} */
  gameOf: (name) => `${name}'s game`,
  /** @type {(taken: number, seats: number) => string} */
  seatsTaken: (taken, seats) => `${taken} of ${seats} seats taken`,
  join: "Join",
  invited: "You are invited to Vecindad",
  waitingForFriends: "Waiting for friends",
  invitationLink: "Invitation link",
  copy: "Copy the link",
  copied: "Copied.",
  seat: "Seat",
  freeSeat: "Free seat",
  moreOptions: "More options",
  practice: "Practice: keep it off the leaderboard",
  seed: "Seed, to repeat a game (unranked)",
  start: "Start",
  ranked: "Ranked",
  unranked: "Unranked",
  yourTurn: "Your turn",
  /** @type {(round: number) => string} */
  round: (round) => `Round ${round}`,
  soFar: "So far",
  quit: "Quit",
  quitQuestion: "Give up this game? To pause it, just leave: it is saved.",
  result: "Result",
  /** @type {(name: string) => string} */
  wins: (name) => `${name} wins.`,
  playAgain: "Play again",
  gameAverage: "Game average",
  playersAverage: "All players",
  aboveOrBelow: "▲ above the average, ▼ below it",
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
  noRankedGames: "Finish a ranked game to see them.",
  /** @type {(wins: number, losses: number, draws: number) => string} */
  record: (wins, losses, draws) => `All time: ${wins} won, ${losses} lost, ${draws} drawn`,
  you: "You",
  everyone: "Everyone",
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
  reasons: {
    last_standing: "No rival is left standing.",
    crowned: "The eighth crown was gained.",
    round_limit: "The last round has ended.",
    quit: "The game was given up.",
    cancelled: "The host called the game off.",
    squad_destroyed: "A whole squad has fallen.",
    completed: "Xochimilco is free.",
    out_of_lives: "No lives are left.",
  },
  opponents: {
    classic: "Classic",
    expert: "Expert",
    human: "A friend",
  },
  aggregates: {
    average: "The average",
    max: "The best game",
    total: "The total",
  },
  periods: {
    all: "All time",
    month: "This month",
    week: "This week",
  },
  abilities: {
    strength: "Strength",
    intelligence: "Intelligence",
    defense: "Defense",
    attack: "Attack",
  },
  metrics: {
    score: "Score",
    wins: "Wins",
    glory: "Glory",
    experts_beaten: "Experts beaten",
    battles_won: "Battles won",
    battles_lost: "Battles lost",
    gold_collected: "Gold collected",
    largest_army: "Largest army",
    kills: "Kills",
    survivors: "Survivors",
    flees: "Retreats",
    rounds: "Rounds",
    levels_cleared: "Levels cleared",
    lives_left: "Lives left",
    fights_won: "Fights won",
    fights_lost: "Fights lost",
    bold_wins: "Bold wins",
    riddles_solved: "Riddles solved",
    riddles_failed: "Riddles failed",
  },
  vecindad: {
    title: "Vecindad",
    blurb: "Scout a fogged map, raise an army and be the last emperor standing. Against the computer or your friends.",
    rules:
      "Roll, move and buy. Mines earn gold and soldiers win battles: the larger army wins. Step on a rival's city to destroy it, then beat its hero to put it out. Cities stand near the corners.",
    /** @type {(n: number) => string} */
    rival: (n) => `Rival ${n}`,
    nobody: "No one",
    aboutRivals: "Classic plays by dice, and Expert plays to win. Games with friends are unranked.",
    turnTime: "Time for each turn",
    turnTimes: {
      30: "30 seconds",
      120: "2 minutes",
      3600: "An hour",
      86400: "A day",
    },
    listed: "Let anyone join, from the open tables",
    maxRounds: "Most rounds (only 2000 is ranked)",
    /** @type {(hero: {row: number, col: number} | null) => string} */
    map: (hero) => `The map.${hero ? ` Your hero is at row ${hero.row}, column ${hero.col}.` : ""}`,
    wholeMap: "Whole map",
    closeUp: "Close up",
    /** @type {(name: string) => string} */
    turnOf: (name) => `${name} is playing`,
    /** @type {(time: string) => string} */
    timeLeft: (time) => `${time} left`,
    gold: "Gold",
    mines: "Mines",
    soldiers: "Soldiers",
    income: "Income",
    roll: "Roll",
    /** @type {(steps: number) => string} */
    stepsLeft: (steps) => `${steps} ${steps === 1 ? "step" : "steps"} left`,
    endTurn: "End turn",
    buy: {
      soldier: "Buy a soldier",
      mine: "Buy a mine",
    },
    /** @type {(soldiers: number) => string} */
    buyArmy: (soldiers) => `Buy ${soldiers} soldiers`,
    /** @type {(gold: number) => string} */
    price: (gold) => `${gold} gold`,
    items: {
      soldier: "soldier",
      mine: "mine",
    },
    directions: {
      north: "North",
      east: "East",
      south: "South",
      west: "West",
    },
    keys: "Keys: R roll, arrows move, S soldier, M mine, E end turn",
    blocked: "That way is blocked. It cost you no step.",
    out: "eliminated",
    noCity: "no city",
    unseen: "in the fog",
    /** @type {(soldiers: number) => string} */
    army: (soldiers) => `${soldiers} ${soldiers === 1 ? "soldier" : "soldiers"}`,
    youAreOut: "You are out",
    watchOrLeave: "Your empire has fallen, but the others fight on.",
    watch: "Watch to the end",
    leave: "Leave",
    /** @type {(value: number) => string} */
    rolled: (value) => `You rolled a ${value}.`,
    /** @type {(quantity: number, item: string, cost: string) => string} */
    bought: (quantity, item, cost) => `You bought ${quantity} ${item}${quantity === 1 ? "" : "s"} for ${cost} gold.`,
    /** @type {(gold: string) => string} */
    earned: (gold) => `The round paid you ${gold} gold.`,
    /** @type {(name: string, row: number, col: number) => string} */
    seen: (name, row, col) => `${name} moved to row ${row}, column ${col}.`,
    /** @type {(attacker: string, attackers: number, defender: string, defenders: number) => string} */
    battle: (attacker, attackers, defender, defenders) =>
      `${attacker} (${attackers}) attacked ${defender} (${defenders}).`,
    tie: "It is a tie.",
    /** @type {(name: string) => string} */
    sentHome: (name) => `${name} went home with no soldiers.`,
    /** @type {(name: string) => string} */
    cityFell: (name) => `${name}'s city has fallen.`,
    /** @type {(name: string) => string} */
    eliminated: (name) => `${name} is out.`,
    /** @type {(name: string, crowns: number) => string} */
    crowned: (name, crowns) => `${name} gained a crown, and has ${crowns}.`,
  },
  soldados: {
    title: "Guerra de Soldados",
    blurb: "Two squads of ten roam the field. When two enemies meet, you see the odds and choose: fight or flee.",
    rules:
      "You command the blue squad. The loser of a fight dies, and the winner absorbs a tenth of its abilities. Fleeing is safe, but costs a point. Destroy the red squad to win.",
    rows: "Rows",
    columns: "Columns",
    rankedSize: "Only 12 × 12 is ranked.",
    field: "The battlefield",
    battle: "The battle",
    summary: "Battle summary",
    squads: {
      blue: "Blue",
      red: "Red",
    },
    fights: "Fights",
    /** @type {(name: string, wins: number) => string} */
    top: (name, wins) => `Top soldier: ${name}, with ${wins} ${wins === 1 ? "win" : "wins"}.`,
    advance: "March",
    oneRound: "One round",
    settle: "Settle the conflict",
    conflict: "Conflict!",
    card: "Soldier's card",
    /** @type {(name: string) => string} */
    portrait: (name) => `Portrait of ${name}`,
    /** @type {(power: string) => string} */
    power: (power) => `power ${power}`,
    /** @type {(wins: number) => string} */
    won: (wins) => `${wins}\u00a0won`,
    /** @type {(name: string, chance: string) => string} */
    odds: (name, chance) => `${name}'s chance to win: ${chance}`,
    fight: "Fight",
    flee: "Flee",
    /** @type {(blue: number, red: number) => string} */
    rolls: (blue, red) => `Blue rolled ${blue} and red ${red}.`,
    /** @type {(blue: string, red: string) => string} */
    met: (blue, red) => `${blue} ran into ${red}.`,
    /** @type {(winner: string, loser: string) => string} */
    defeated: (winner, loser) => `${winner} defeated ${loser}.`,
    /** @type {(blue: string, red: string) => string} */
    fled: (blue, red) => `${blue} fled from ${red}.`,
  },
  xochimilco: {
    title: "The Legends of Xochimilco",
    blurb:
      "Someone is stealing the water from the canals. Follow the black thread through twenty levels of fights and riddles.",
    rules:
      "Beat a villain's attack with an attribute plus two dice. Meet it with the same attribute while that is your weaker one, and a win is bold: both grow by 2. A lost fight or a wrong answer costs a life.",
    chooseHero: "Choose your hero",
    storyIn: "The story's language",
    /** @type {(level: number) => string} */
    level: (level) => `Level ${level}`,
    kinds: {
      v: "Villain",
      r: "Riddle",
      a: "Ally",
    },
    cleared: "Cleared",
    /** @type {(lives: number) => string} */
    lives: (lives) => `Lives: ${lives}`,
    hints: "Hints",
    /** @type {(attribute: string, value: number) => string} */
    attacks: (attribute, value) => `Attacks with ${attribute} ${value}`,
    /** @type {(attribute: string, value: number) => string} */
    fightWith: (attribute, value) => `Fight with ${attribute} ${value}`,
    /** @type {(chance: string) => string} */
    chance: (chance) => `${chance} to win`,
    bold: "bold: +2 to both",
    /** @type {(sum: string, attack: number) => string} */
    against: (sum, attack) => `${sum} against ${attack}.`,
    won: "You won!",
    boldWin: "A bold win!",
    lostALife: "You lost a life.",
    yourAnswer: "Your answer",
    answer: "Answer",
    hint: "Hint",
    /** @type {(candidates: string) => string} */
    hinted: (candidates) => `It is one of ${candidates}.`,
    /** @type {(answer: number) => string} */
    right: (answer) => `Right, it is ${answer}!`,
    /** @type {(value: number, answer: number) => string} */
    wrong: (value, answer) => `It was ${answer}, not ${value}.`,
    chooseGift: "Choose a gift.",
    gifts: {
      life: "+1 life",
      strength: "+1 strength",
      intelligence: "+1 intelligence",
    },
    /** @type {(gift: string) => string} */
    received: (gift) => `You received ${gift}.`,
  },
};
