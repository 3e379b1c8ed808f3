// What the server refuses, in the player's words.

/** @import { Problem, ProblemCode } from "tablero-api" */
/** @typedef {Partial<Omit<Problem, "code">> & {code: string}} Reason A mode may have codes of its own. */

import { entryIn, t } from "../text.js";

/**
 * @param {Reason} reason
 * @returns {string} For a code that the client does not know, the server's own sentence.
 */
export function explain(reason) {
  const words = entryIn(t.refusals, reason.code) ?? reason.detail ?? t.refusals.internal;
  return typeof words === "function" ? words(reason) : words;
}

export class Refusal extends Error {
  /** @param {Reason} reason */
  constructor(reason) {
    super(explain(reason));
    this.reason = reason;
    this.code = reason.code;
    this.field = reason.field;
  }
}

/**
 * For `catch`, where a code means something more exact than it does elsewhere.
 * @param {Partial<Record<ProblemCode, string>>} messages
 * @returns {(error: unknown) => never}
 */
export const reword = (messages) => (error) => {
  if (error instanceof Refusal) error.message = entryIn(messages, error.code) ?? error.message;
  throw error;
};

/**
 * For `catch`, where it is no fault that there is no such thing.
 * @param {unknown} error
 * @returns {null}
 */
export function nullIfMissing(error) {
  if (error instanceof Refusal && error.code === "not_found") return null;
  throw error;
}
