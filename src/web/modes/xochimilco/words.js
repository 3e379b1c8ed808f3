// The words of The Legends of Xochimilco.

/** @import { Words } from "../../js/modes/contract.js" */

export const en = {
  title: "The Legends of Xochimilco",
  description:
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
  /** @type {(hero: string) => string} */
  won: (hero) => `${hero} wins!`,
  boldWin: "A bold win!",
  /** @type {(hero: string) => string} */
  lostALife: (hero) => `${hero} loses a life.`,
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
  /** @type {(hero: string, gift: string) => string} */
  received: (hero, gift) => `${hero} receives ${gift}.`,
  help: [
    [
      "Lives",
      "You start with 3 and can hold 5. A lost fight or a wrong answer costs one, and you try the level again.",
    ],
    [
      "Villains",
      "Your attribute plus two dice must be greater than the attack. A win raises that attribute by 1. Win with the attribute that the villain attacks with, while it is your weaker one, and the win is bold: both rise by 2.",
    ],
    [
      "Riddles",
      "The answer is a whole number from 0 to 999. A hint shows three candidates, and you get one for every 4 points of intelligence.",
    ],
    ["Score", "10 for a level and 5 for a bold win. Clearing level 20 wins, and adds 25 for each life left."],
  ],
  labels: {
    strength: "Strength",
    intelligence: "Intelligence",
    levels_cleared: "Levels cleared",
    lives_left: "Lives left",
    fights_won: "Fights won",
    fights_lost: "Fights lost",
    bold_wins: "Bold wins",
    riddles_solved: "Riddles solved",
    riddles_failed: "Riddles failed",
  },
  meanings: {
    score: "score (10 a level, 5 a bold win, and 25 for each life that a winner has left)",
    levels_cleared: "levels cleared, out of 20",
    lives_left: "lives left at the end",
    fights_won: "fights won against villains",
    fights_lost: "fights lost to villains",
    bold_wins: "bold wins (those with the hero's weaker attribute)",
    riddles_solved: "right answers to riddles",
    riddles_failed: "wrong answers to riddles",
  },
  endings: {
    completed: "Xochimilco is free.",
    out_of_lives: "No lives are left.",
  },
  refusals: {
    no_hints_left: "You have no hints left. Every 4 points of intelligence give one.",
    wrong_action: "That move is not possible now.",
  },
};

/** @type {typeof en & Pick<Words, "progress">} */
export const es = {
  title: "Las Leyendas de Xochimilco",
  description:
    "Alguien se está robando el agua de los canales. Sigue el hilo negro por veinte niveles de peleas y acertijos.",
  rules:
    "Supera el ataque del villano con un atributo más dos dados. Si respondes con el mismo atributo y es el más débil que tienes, la victoria es audaz: los dos suben 2. Perder una pelea o fallar un acertijo cuesta una vida.",
  chooseHero: "Elige a tu personaje",
  storyIn: "Idioma de la historia",
  level: (level) => `Nivel ${level}`,
  kinds: {
    v: "Villano",
    r: "Acertijo",
    a: "Aliado",
  },
  cleared: "Superado",
  lives: (lives) => `Vidas: ${lives}`,
  hints: "Pistas",
  attacks: (attribute, value) => `Ataca con ${attribute} ${value}`,
  fightWith: (attribute, value) => `Pelear con ${attribute} ${value}`,
  chance: (chance) => `${chance} de ganar`,
  bold: "audaz: +2 a los dos",
  against: (sum, attack) => `${sum} contra ${attack}.`,
  won: (hero) => `¡Gana ${hero}!`,
  boldWin: "¡Victoria audaz!",
  lostALife: (hero) => `${hero} pierde una vida.`,
  yourAnswer: "Tu respuesta",
  answer: "Responder",
  hint: "Pista",
  hinted: (candidates) => `Es uno de estos: ${candidates}.`,
  right: (answer) => `¡Correcto, es ${answer}!`,
  wrong: (value, answer) => `Era ${answer}, no ${value}.`,
  chooseGift: "Elige un regalo.",
  gifts: {
    life: "+1 vida",
    strength: "+1 de fuerza",
    intelligence: "+1 de inteligencia",
  },
  received: (hero, gift) => `${hero} recibe ${gift}.`,
  help: [
    ["Vidas", "Empiezas con 3 y puedes tener 5. Perder una pelea o fallar un acertijo cuesta una, y repites el nivel."],
    [
      "Villanos",
      "Tu atributo más dos dados debe superar el ataque. Al ganar, ese atributo sube 1. Si ganas con el mismo atributo del ataque y es el más débil que tienes, la victoria es audaz: los dos suben 2.",
    ],
    [
      "Acertijos",
      "La respuesta es un número entero del 0 al 999. Una pista muestra tres candidatos, y recibes una por cada 4 puntos de inteligencia.",
    ],
    [
      "Puntos",
      "10 por nivel y 5 por victoria audaz. Superar el nivel 20 da la victoria y 25 por cada vida que te quede.",
    ],
  ],
  progress: (progress) => progress.replace("Level", "Nivel"),
  labels: {
    strength: "Fuerza",
    intelligence: "Inteligencia",
    levels_cleared: "Niveles superados",
    lives_left: "Vidas restantes",
    fights_won: "Peleas ganadas",
    fights_lost: "Peleas perdidas",
    bold_wins: "Victorias audaces",
    riddles_solved: "Acertijos resueltos",
    riddles_failed: "Acertijos fallados",
  },
  meanings: {
    score: "puntos (10 por nivel, 5 por victoria audaz y 25 por cada vida que le quede a quien gana)",
    levels_cleared: "niveles superados, de 20",
    lives_left: "vidas que quedaron al final",
    fights_won: "peleas ganadas a villanos",
    fights_lost: "peleas perdidas ante villanos",
    bold_wins: "victorias audaces (las del atributo más débil)",
    riddles_solved: "acertijos bien respondidos",
    riddles_failed: "acertijos mal respondidos",
  },
  endings: {
    completed: "Xochimilco es libre.",
    out_of_lives: "Ya no quedan vidas.",
  },
  refusals: {
    no_hints_left: "Ya no te quedan pistas. Recibes una por cada 4 puntos de inteligencia.",
    wrong_action: "Esa jugada no es posible ahora.",
  },
};
