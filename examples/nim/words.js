// Nim's words. The client reads `description`, `labels` and `help`, and the rest are for screen.js.

export const en = {
  help: [["Your turn", "Press a stone to take it and all those to its right. Whoever takes the last stone wins."]],
  labels: { random: "Computer" },
  /** @type {(stones: number, heap: number) => string} */
  take: (stones, heap) => `Take ${stones} from heap ${heap}`,
  /** @type {(name: string, stones: number, heap: number) => string} */
  took: (name, stones, heap) => `${name} took ${stones} from heap ${heap}.`,
};

/** @type {typeof en & {description: string}} */
export const es = {
  description: "Toma piedras de un montón. Gana quien toma la última.",
  help: [["Tu turno", "Presiona una piedra para tomarla junto con las de su derecha. Gana quien toma la última."]],
  labels: { random: "Computadora" },
  take: (stones, heap) => `Tomar ${stones} del montón ${heap}`,
  took: (name, stones, heap) => `${name} tomó ${stones} del montón ${heap}.`,
};
