// Saving what the server gives as a file. A plain link could not carry the token.

import { session } from "../session.js";
import { t } from "../text.js";
import { h } from "../ui/dom.js";
import { whileSlow } from "../ui/messages.js";
import { authorization } from "./api.js";
import { Refusal } from "./refusal.js";

/**
 * @param {Blob} file
 * @param {string} name
 * @returns {void}
 */
export function saveAs(file, name) {
  const link = h("a", { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Saves an answer byte for byte, however long it takes to arrive.
 * @param {string} path
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function downloadFrom(path, name) {
  const reading = fetch(`v1${path}`, { headers: authorization(session()?.token) })
    .then((response) => (response.ok ? response.blob() : response.json()))
    .catch(() => null);
  const answer = await whileSlow(t.loading, reading);
  if (!(answer instanceof Blob)) throw answer ? new Refusal(answer) : new Error(t.noAnswer);
  saveAs(answer, name);
}
