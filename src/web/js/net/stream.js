// Reading server-sent events, since `EventSource` cannot send a token.

import { noteRevoked } from "../session.js";
import { authorization } from "./api.js";

/**
 * Gives each message's data, or null for a sign of life. It ends or throws when the connection does.
 * @param {string} path
 * @param {string} token
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* messages(path, token, signal) {
  // Without `no-store`, a browser makes a request wait for another to the same address.
  const response = await fetch(`v1${path}`, { headers: authorization(token), cache: "no-store", signal });
  if (response.status === 401) noteRevoked(token);
  if (!response.ok || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
      else if (line.startsWith(":")) yield null;
    }
  }
}
