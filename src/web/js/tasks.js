// Waiting, repeating, and not doing the same work twice at once.

/** @type {(milliseconds: number) => Promise<void>} */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * Repeats a task while the page can be seen.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => unknown} task
 * @returns {void}
 */
export function every(milliseconds, signal, task) {
  if (signal.aborted) return;
  const run = () => document.hidden || task();
  const timer = setInterval(run, milliseconds);
  document.addEventListener("visibilitychange", run, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * However often it is asked for while it runs, the task runs once more.
 * @param {() => Promise<unknown>} task It handles its own failures.
 * @returns {() => Promise<void>}
 */
export function coalesced(task) {
  let [isRunning, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await task();
    }
    isRunning = false;
  };
}

/**
 * Runs a task once, however often it is asked for. One that failed is run again.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {() => Promise<T>}
 */
export function memoized(task) {
  /** @type {Promise<T> | null} */
  let result = null;
  return () =>
    (result ??= task().catch((error) => {
      result = null;
      throw error;
    }));
}

/**
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T>} It is rejected if the work takes longer.
 */
export function withTimeout(milliseconds, work) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`timed out after ${milliseconds} ms`)), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
