// Asking for the screen to be built again, without knowing who builds it.

const REOPEN = "tablero:reopen";

/** @type {(notice?: string) => void} The notice is shown over the new screen. */
export const reopen = (notice = "") => void dispatchEvent(new CustomEvent(REOPEN, { detail: notice }));

/** @type {(listener: (notice: string) => unknown) => void} */
export const onReopen = (listener) =>
  addEventListener(REOPEN, (event) => event instanceof CustomEvent && listener(event.detail));
