// Keeping a fault in a mode's own code from breaking the client.

/** @type {(mode: string, error: unknown) => void} For the mode's author. */
export const logFault = (mode, error) => console.error(`The browser files of the mode ${mode} failed:`, error);

/**
 * @template T
 * @param {string} mode
 * @param {() => T} call It runs the mode's own code.
 * @returns {T | undefined} Undefined if that throws.
 */
export function guarded(mode, call) {
  try {
    return call();
  } catch (error) {
    logFault(mode, error);
    return undefined;
  }
}
