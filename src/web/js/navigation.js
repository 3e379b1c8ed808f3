// Going to another screen, changing the choices of this one, or having it built again.

const REOPEN = "tablero:reopen";

/** @type {() => string} The part of the address that names the screen, without its choices. */
export const currentPath = () => location.hash.split("?")[0];

/** @type {(notice?: string) => void} The notice is shown over the new screen. */
export const reopen = (notice = "") => void dispatchEvent(new CustomEvent(REOPEN, { detail: notice }));

/** @type {(listener: (notice: string) => unknown) => void} */
export const onReopen = (listener) =>
  addEventListener(REOPEN, (event) => event instanceof CustomEvent && listener(event.detail));

/**
 * Stays on the screen, with other choices.
 * @param {Record<string, string>} changes An empty value takes a choice away.
 * @returns {void}
 */
export function change(changes) {
  const [path, query] = location.hash.split("?");
  const choices = Object.entries({ ...Object.fromEntries(new URLSearchParams(query)), ...changes });
  location.hash = `${path}?${new URLSearchParams(choices.filter(([, value]) => value))}`;
}

/** @type {(choices: URLSearchParams, ...names: string[]) => URLSearchParams} Those to pass on to the server. */
export const queryOf = (choices, ...names) =>
  new URLSearchParams([...choices].filter(([name]) => names.includes(name)));

/**
 * Opens an address that the server has yet to give, unless the player has left the screen by then.
 * @param {Promise<string>} address
 * @param {"assign" | "replace"} [way]
 * @returns {Promise<void>}
 */
export async function goWhenReady(address, way = "assign") {
  const [from, to] = [currentPath(), await address];
  if (currentPath() !== from) return;
  if (to === location.hash) reopen();
  else location[way](to);
}
