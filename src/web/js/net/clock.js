// The server's time, since a device's clock can be far off.

export const DAY = 86_400_000;
/** A `Date` header is cut to the second, so a smaller difference is noise. */
const TOLERANCE = 1500;
/** In milliseconds: the most that `serverTime` is off by, but for the delay of the network. */
export const CLOCK_ERROR = TOLERANCE + 500;
let lead = 0;

/** @type {() => number} */
export const serverTime = () => Date.now() + lead;

/**
 * @param {Response} response One that has just arrived.
 * @returns {void}
 */
export function setClockBy(response) {
  const measured = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
  if (Math.abs(measured - lead) > TOLERANCE) lead = measured;
}
