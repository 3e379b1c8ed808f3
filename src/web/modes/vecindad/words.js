// The words of Vecindad.

/** @import { VecindadSetup } from "tablero-api" */
/** @import { Words } from "../../js/modes/contract.js" */

import { listOf } from "../../js/text.js";

export const USUAL_ROUNDS = 2000;

export const en = {
  title: "Vecindad",
  description:
    "Scout a fogged map, raise an army and be the last emperor standing. Against the computer or your friends.",
  /** @type {(setup: VecindadSetup) => string} */
  rules: ({ variant }) =>
    variant === "plaza"
      ? en.duelRules
      : "Roll, move and buy. Mines earn gold and soldiers win battles: the larger army wins. Step on a rival's city to destroy it, then beat its hero to put it out. Cities stand near the corners.",
  /** @type {(setup: VecindadSetup) => string} */
  describeSetup: (setup) => describe(setup, en),
  aboutDuels: "Race another player for the plaza of Vecindad.",
  /** @type {(n: number) => string} */
  rival: (n) => `Rival ${n}`,
  nobody: "No one",
  maxRounds: "Most rounds",
  rankedRounds: "only 2000 is ranked",
  /** @type {(hero: {row: number, col: number} | null) => string} */
  map: (hero) => `The map.${hero ? ` The hero is at row ${hero.row}, column ${hero.col}.` : ""}`,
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
  noCity: "no city",
  unseen: "in the fog",
  /** @type {(soldiers: number) => string} */
  army: (soldiers) => `${soldiers} ${soldiers === 1 ? "soldier" : "soldiers"}`,
  youAreOut: "You are out",
  watchOrLeave: "Your empire has fallen, but the others fight on.",
  watch: "Watch to the end",
  leave: "Leave",
  /** @type {(name: string, row: number, col: number) => string} */
  seen: (name, row, col) => `${name} moved to row ${row}, column ${col}.`,
  /** @type {(attacker: string, attackers: number, defender: string, defenders: number) => string} */
  battle: (attacker, attackers, defender, defenders) =>
    `${attacker} (${attackers}) attacked ${defender} (${defenders}).`,
  tie: "It is a tie.",
  /** @type {(name: string) => string} */
  sentHome: (name) => `${name} went home with no soldiers.`,
  /** @type {(name: string, crowns: number) => string} */
  crowned: (name, crowns) => `${name} gained a crown, and has ${crowns}.`,
  /** @type {(gold: string) => string} */
  price: (gold) => `${gold} gold`,
  /** @type {(gold: number) => string} */
  needs: (gold) => `Needs ${gold} gold`,
  /** @type {(most: number) => string} */
  limit: (most) => `${most} is the limit`,
  rollFirst: "Roll first.",
  noStepsLeft: "You have no steps left this turn.",
  /** @type {(name: string, value: number) => string} */
  rolled: (name, value) => `${name} rolled a ${value}.`,
  /** @type {(name: string, quantity: number, item: string, cost: string) => string} */
  bought: (name, quantity, item, cost) =>
    `${name} bought ${quantity} ${item}${quantity === 1 ? "" : "s"} for ${cost} gold.`,
  /** @type {(name: string, gold: string) => string} */
  earned: (name, gold) => `The round paid ${name} ${gold} gold.`,
  /** @type {(taker: string, owner: string) => string} */
  tookCity: (taker, owner) => `${taker} took ${owner}'s city.`,
  help: [
    [
      "Your turn",
      "Roll for 1 to 3 steps, move and buy in any order, then end the turn. Trees, cliffs and peaks block the way.",
    ],
    [
      "Gold and upkeep",
      "A mine costs 6 gold and earns 1 a round. The limit is 11 mines. A soldier costs 3, and 0.1 a round in upkeep, which comes out of your income and never out of your savings.",
    ],
    [
      "Battles",
      "Step on a rival's hero to fight, which takes your remaining steps. The larger army wins, and loses as many soldiers as the smaller had. The loser goes home with none. Equal armies both go home with none.",
    ],
    [
      "Winning",
      "Cities stand near the corners. Step on one to destroy it. A hero that loses a battle and has no city is out, and the last one left wins.",
    ],
    [
      "Score and glory",
      "The score is the mean of battles won, battles lost, gold collected and largest army. The leaderboard ranks by glory, which only the winner gets: 100 for each rival, or 300 for an Expert, and 1 for each round to spare before round 200.",
    ],
    [
      "The plaza",
      "In a duel, a hero that starts its turn on the plaza, with no rival on it, gains a crown. Eight win, and so does having more after round 100.",
    ],
    ["The clock", "Between people, a turn ends when its time is up. Three missed turns in a row put you out."],
  ],
  aboutComputers: "Classic plays by dice, and Expert plays to win.",
  variant: "Way to win",
  variants: {
    conquest: "Conquest",
    plaza: "The plaza",
  },
  duelRules:
    "Start a turn on the plaza, in the middle of the map, with no rival on it, and you gain a crown. Eight crowns win.",
  /** @type {(rivals: string) => string} */
  against: (rivals) => `against ${rivals}`,
  /** @type {(rounds: number) => string} */
  atMostRounds: (rounds) => `in at most ${rounds} rounds`,
  /** @type {(crowns: number, most: number) => string} */
  crownsOf: (crowns, most) => `${crowns} of ${most} crowns`,
  labels: {
    classic: "Classic",
    expert: "Expert",
    glory: "Glory",
    experts_beaten: "Experts beaten",
    battles_won: "Battles won",
    battles_lost: "Battles lost",
    gold_collected: "Gold collected",
    largest_army: "Largest army",
  },
  meanings: {
    score: "score (the mean of battles won, battles lost, gold and largest army)",
    glory: "glory (what a winner gets for each rival, and for being quick)",
    experts_beaten: "Expert rivals in the games won",
    battles_won: "battles won against a rival's hero",
    battles_lost: "battles lost to a rival's hero",
    gold_collected: "gold earned from mines, after upkeep",
    largest_army: "soldiers in the largest army of a game",
  },
  endings: {
    last_standing: "No rival is left standing.",
    crowned: "The eighth crown was gained.",
    round_limit: "The last round has ended.",
  },
  refusals: {
    already_rolled: "You have already rolled this turn.",
    blocked: "That way is blocked. It cost you no step.",
    /** @type {(figures: {limit: number}) => string} */
    mine_limit: ({ limit }) => `You cannot have more than ${limit} mines.`,
    no_steps_left: "You have no steps to take.",
    /** @type {(figures: {cost: number, available: number}) => string} */
    not_enough_gold: ({ cost, available }) => `That costs ${cost} gold, and you have ${available}.`,
    wrong_action: "That move is not possible now.",
  },
};

/** @type {typeof en & Pick<Words, "progress">} */
export const es = {
  title: "Vecindad",
  description:
    "Explora un mapa cubierto de niebla, arma tu ejército y sé el último emperador en pie. Contra la computadora o tus amigos.",
  rules: ({ variant }) =>
    variant === "plaza"
      ? es.duelRules
      : "Tira, avanza y compra. Las minas dan oro y los soldados ganan batallas: vence el ejército más grande. Pisa la ciudad de un rival para destruirla y luego derrota a su héroe para eliminarlo. Las ciudades están cerca de las esquinas.",
  describeSetup: (setup) => describe(setup, es),
  aboutDuels: "Disputa la plaza de Vecindad contra otra persona.",
  rival: (n) => `Rival ${n}`,
  nobody: "Nadie",
  maxRounds: "Máximo de rondas",
  rankedRounds: "solo clasifica con 2000",
  map: (hero) => `El mapa.${hero ? ` El héroe está en la fila ${hero.row}, columna ${hero.col}.` : ""}`,
  gold: "Oro",
  mines: "Minas",
  soldiers: "Soldados",
  income: "Ingreso",
  roll: "Tirar",
  stepsLeft: (steps) => `${steps === 1 ? "Queda 1 paso" : `Quedan ${steps} pasos`}`,
  endTurn: "Terminar turno",
  buy: {
    soldier: "Comprar soldado",
    mine: "Comprar mina",
  },
  buyArmy: (soldiers) => `Comprar ${soldiers} soldados`,
  items: {
    soldier: "soldado",
    mine: "mina",
  },
  directions: {
    north: "Norte",
    east: "Este",
    south: "Sur",
    west: "Oeste",
  },
  keys: "Teclas: R tirar, flechas mover, S soldado, M mina, E terminar",
  noCity: "sin ciudad",
  unseen: "en la niebla",
  army: (soldiers) => `${soldiers} ${soldiers === 1 ? "soldado" : "soldados"}`,
  youAreOut: "Quedaste fuera",
  watchOrLeave: "Tu imperio cayó, pero los demás siguen peleando.",
  watch: "Ver hasta el final",
  leave: "Salir",
  seen: (name, row, col) => `${name} pasó a la fila ${row}, columna ${col}.`,
  battle: (attacker, attackers, defender, defenders) =>
    `${attacker} (${attackers}) atacó a ${defender} (${defenders}).`,
  tie: "Empatan.",
  sentHome: (name) => `${name} volvió a su ciudad sin soldados.`,
  crowned: (name, crowns) => `${name} ganó una corona y lleva ${crowns}.`,
  price: (gold) => `${gold} de oro`,
  needs: (gold) => `Necesitas ${gold}`,
  limit: (most) => `El límite es ${most}`,
  rollFirst: "Primero tira el dado.",
  noStepsLeft: "Ya no te quedan pasos en este turno.",
  rolled: (name, value) => `${name} sacó un ${value}.`,
  bought: (name, quantity, item, cost) =>
    `${name} compró ${quantity} ${item}${quantity === 1 ? "" : "s"} por ${cost} de oro.`,
  earned: (name, gold) => `La ronda le dejó ${gold} de oro a ${name}.`,
  tookCity: (taker, owner) => `${taker} tomó la ciudad de ${owner}.`,
  help: [
    [
      "Tu turno",
      "Tira para obtener de 1 a 3 pasos, avanza y compra en el orden que quieras, y termina el turno. Los árboles, riscos y picos tapan el paso.",
    ],
    [
      "Oro y mantenimiento",
      "Una mina cuesta 6 de oro y da 1 por ronda. El límite es de 11 minas. Un soldado cuesta 3, más 0.1 de mantenimiento por ronda, que sale de tu ingreso y nunca de tus ahorros.",
    ],
    [
      "Batallas",
      "Pisa al héroe rival para pelear; eso gasta los pasos que te queden. Gana el ejército más grande, que pierde tantos soldados como tenía el otro. Quien pierde vuelve a su ciudad sin soldados. Si son iguales, vuelven los dos sin nada.",
    ],
    [
      "Cómo ganar",
      "Las ciudades están cerca de las esquinas. Pisa una para destruirla. El héroe que pierde una batalla y no tiene ciudad queda fuera, y gana el último que quede.",
    ],
    [
      "Puntos y gloria",
      "Los puntos son el promedio de batallas ganadas, batallas perdidas, oro reunido y mayor ejército. La clasificación va por gloria, que solo recibe quien gana: 100 por rival, o 300 si es Experto, y 1 por cada ronda que falte para la 200.",
    ],
    [
      "La plaza",
      "En un duelo, el héroe que empieza su turno en la plaza, sin rival en ella, gana una corona. Gana quien junta ocho, o quien tiene más tras la ronda 100.",
    ],
    [
      "El reloj",
      "Entre personas, el turno termina cuando se acaba su tiempo. Si dejas pasar tres turnos seguidos, quedas fuera.",
    ],
  ],
  aboutComputers: "El Clásico juega al azar y el Experto juega a ganar.",
  variant: "Forma de ganar",
  variants: {
    conquest: "Conquista",
    plaza: "La plaza",
  },
  duelRules:
    "Si empiezas un turno en la plaza, al centro del mapa, sin que el rival esté en ella, ganas una corona. Con ocho coronas ganas.",
  against: (rivals) => `contra ${rivals}`,
  atMostRounds: (rounds) => `con un máximo de ${rounds} rondas`,
  crownsOf: (crowns, most) => `${crowns} de ${most} coronas`,
  progress: (progress) => progress.replace("Round", "Ronda"),
  labels: {
    classic: "Clásico",
    expert: "Experto",
    glory: "Gloria",
    experts_beaten: "Expertos vencidos",
    battles_won: "Batallas ganadas",
    battles_lost: "Batallas perdidas",
    gold_collected: "Oro reunido",
    largest_army: "Mayor ejército",
  },
  meanings: {
    score: "puntos (el promedio de batallas ganadas, batallas perdidas, oro y mayor ejército)",
    glory: "gloria (lo que recibe quien gana por cada rival y por su rapidez)",
    experts_beaten: "rivales Expertos en las partidas ganadas",
    battles_won: "batallas ganadas a un héroe rival",
    battles_lost: "batallas perdidas ante un héroe rival",
    gold_collected: "oro que dieron las minas, menos el mantenimiento",
    largest_army: "soldados en el mayor ejército de una partida",
  },
  endings: {
    last_standing: "No queda ningún rival en pie.",
    crowned: "Se ganó la octava corona.",
    round_limit: "Terminó la última ronda.",
  },
  refusals: {
    already_rolled: "Ya tiraste en este turno.",
    blocked: "Por ahí no se puede pasar. No gastaste ningún paso.",
    mine_limit: ({ limit }) => `No puedes tener más de ${limit} minas.`,
    no_steps_left: "No tienes pasos que dar.",
    not_enough_gold: ({ cost, available }) => `Eso cuesta ${cost} de oro y tienes ${available}.`,
    wrong_action: "Esa jugada no es posible ahora.",
  },
};

/**
 * @param {VecindadSetup} setup
 * @param {typeof en} words
 * @returns {string}
 */
function describe({ opponents = [], variant, max_rounds: rounds = USUAL_ROUNDS }, words) {
  const computers = opponents.filter((kind) => kind !== "human").map((kind) => words.labels[kind]);
  const parts = [
    words.variants[variant ?? "conquest"],
    computers.length > 0 && words.against(listOf(computers)),
    variant !== "plaza" && rounds < USUAL_ROUNDS && words.atMostRounds(rounds),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}
