// The words of Guerra de Soldados.

/** @import { SoldadosGame, SoldadosSetup } from "tablero-api" */
/** @import { Words } from "../../js/modes/contract.js" */

export const USUAL_SIDE = 12;

export const en = {
  title: "Guerra de Soldados",
  description: "Two squads of ten roam the field. When two enemies meet, you see the odds and choose: fight or flee.",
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
  /** @type {(blue: string, red: string) => string} */
  met: (blue, red) => `${blue} ran into ${red}.`,
  /** @type {(winner: string, loser: string) => string} */
  defeated: (winner, loser) => `${winner} defeated ${loser}.`,
  /** @type {(blue: string, red: string) => string} */
  fled: (blue, red) => `${blue} fled from ${red}.`,
  /** @type {(name: string, power: string, roll: number, total: string) => string} */
  sum: (name, power, roll, total) => `${name}: power ${power} + die ${roll} = ${total}`,
  help: [
    ["Marching", "You command the blue squad. Everyone steps at random until two enemies meet, and then you choose."],
    [
      "Fights",
      "Each adds a die of 1 to 20 to their power, and the lower total dies. Power is 30% of attack and strength, and 20% of defense and intelligence. The winner absorbs a tenth of each of the loser's abilities.",
    ],
    ["Fleeing", "No one is hurt, and it costs a point."],
    [
      "Score",
      "10 for a kill. Destroying the red squad wins, and adds 50, and 10 for each survivor. After round 2000 it is a draw.",
    ],
  ],
  fleeUnder: "Flee whenever the odds are under",
  neverFlee: "Never",
  stopFleeing: "Stop fleeing",
  /** @type {(retreats: number) => string} */
  fledEnough: (retreats) => `That was ${retreats} retreats in a row, at a point each. This one is your call.`,
  /** @type {(setup: SoldadosSetup) => string} */
  describeSetup: ({ rows = USUAL_SIDE, cols = USUAL_SIDE }) => `A field of ${rows} × ${cols}.`,
  labels: {
    strength: "Strength",
    intelligence: "Intelligence",
    defense: "Defense",
    attack: "Attack",
    kills: "Kills",
    survivors: "Survivors",
    flees: "Retreats",
    rounds: "Rounds",
  },
  meanings: {
    score: "score (10 a kill, less 1 a retreat, and more for a win)",
    kills: "red soldiers defeated",
    survivors: "blue soldiers alive at the end",
    flees: "conflicts fled from",
    rounds: "rounds that a battle lasted",
  },
  endings: {
    /** @type {(game: SoldadosGame) => string} */
    squad_destroyed: ({ view }) =>
      view?.summary.blue.alive
        ? "The red squad has fallen, and blue holds the field."
        : "The blue squad has fallen to the last soldier.",
    round_limit: "The last round has ended.",
  },
  refusals: {
    wrong_action: "That move is not possible now.",
  },
  costOfFleeing: "Each retreat costs a point.",
};

/** @type {typeof en & Pick<Words, "progress">} */
export const es = {
  title: "Guerra de Soldados",
  description:
    "Dos escuadrones de diez recorren el campo. Cuando dos enemigos se topan, ves las probabilidades y decides: pelear o huir.",
  rules:
    "Tú mandas al escuadrón azul. Quien pierde una pelea muere, y quien gana absorbe la décima parte de sus habilidades. Huir es seguro, pero cuesta un punto. Acaba con el escuadrón rojo para ganar.",
  rows: "Filas",
  columns: "Columnas",
  rankedSize: "Solo clasifica el campo de 12 × 12.",
  field: "El campo de batalla",
  battle: "La batalla",
  summary: "Resumen de la batalla",
  squads: {
    blue: "Azules",
    red: "Rojos",
  },
  fights: "Peleas",
  top: (name, wins) => `Mejor soldado: ${name}, con ${wins} ${wins === 1 ? "victoria" : "victorias"}.`,
  advance: "Marchar",
  oneRound: "Una ronda",
  settle: "Resolver el conflicto",
  conflict: "¡Conflicto!",
  card: "Ficha del soldado",
  portrait: (name) => `Retrato de ${name}`,
  power: (power) => `poder ${power}`,
  won: (wins) => `${wins} ${wins === 1 ? "ganada" : "ganadas"}`,
  odds: (name, chance) => `Probabilidad de que gane ${name}: ${chance}`,
  fight: "Pelear",
  flee: "Huir",
  met: (blue, red) => `${blue} se topó con ${red}.`,
  defeated: (winner, loser) => `${winner} venció a ${loser}.`,
  fled: (blue, red) => `${blue} huyó de ${red}.`,
  sum: (name, power, roll, total) => `${name}: poder ${power} + dado ${roll} = ${total}`,
  help: [
    [
      "La marcha",
      "Tú mandas al escuadrón azul. Todos avanzan al azar hasta que dos enemigos se topan, y entonces decides.",
    ],
    [
      "Peleas",
      "Cada uno suma un dado de 1 a 20 a su poder, y muere el del total más bajo. El poder es el 30% del ataque y la fuerza, más el 20% de la defensa y la inteligencia. Quien gana absorbe la décima parte de cada habilidad del otro.",
    ],
    ["Huir", "Nadie sale herido, y cuesta un punto."],
    [
      "Puntos",
      "10 por cada baja. Acabar con el escuadrón rojo da la victoria, 50 más y 10 por sobreviviente. Tras la ronda 2000 hay empate.",
    ],
  ],
  fleeUnder: "Huir si la probabilidad es menor a",
  neverFlee: "Nunca",
  fledEnough: (retreats) => `Van ${retreats} retiradas seguidas, y cada una cuesta un punto. Esta la decides tú.`,
  stopFleeing: "Dejar de huir",
  describeSetup: ({ rows = USUAL_SIDE, cols = USUAL_SIDE }) => `Un campo de ${rows} × ${cols}.`,
  progress: (progress) => progress.replace("Round", "Ronda"),
  labels: {
    strength: "Fuerza",
    intelligence: "Inteligencia",
    defense: "Defensa",
    attack: "Ataque",
    kills: "Bajas causadas",
    survivors: "Sobrevivientes",
    flees: "Huidas",
    rounds: "Rondas",
  },
  meanings: {
    score: "puntos (10 por baja, menos 1 por huida, y más por ganar)",
    kills: "soldados rojos vencidos",
    survivors: "soldados azules vivos al final",
    flees: "conflictos de los que se huyó",
    rounds: "rondas que duró la batalla",
  },
  endings: {
    squad_destroyed: ({ view }) =>
      view?.summary.blue.alive
        ? "Cayó el bando rojo, y el azul domina el campo."
        : "Cayó el bando azul, hasta el último soldado.",
    round_limit: "Terminó la última ronda.",
  },
  refusals: {
    wrong_action: "Esa jugada no es posible ahora.",
  },
  costOfFleeing: "Cada huida cuesta un punto.",
};
