// Changing the choices in the address, or asking for its screen to be built again.

const REOPEN = "tablero:reopen";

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
