// Plays each mode through openapi-fetch, with the types that openapi-typescript generates.

/** @import { components, paths } from "tablero" */

import assert from "node:assert/strict";
import createClient from "openapi-fetch";

/** @typedef {components["schemas"]} Schemas */

const baseUrl = process.argv[2];
/** @type {import("openapi-fetch").Client<paths>} */
const visitor = createClient({ baseUrl });
const { data: session } = await visitor.POST("/v1/players", { body: { name: "TypeScript" } });
assert(session);
/** @type {import("openapi-fetch").Client<paths>} */
const api = createClient({ baseUrl, headers: { Authorization: `Bearer ${session.token}` } });

for (const mode of /** @type {const} */ (["vecindad", "soldados", "xochimilco"])) {
  let { data: game } = await api.POST(`/v1/${mode}/games`, { body: { seed: "client" } });
  assert(game);
  const params = { path: { id: game.id } };
  while (game.status === "active") {
    /** @type {Schemas["VecindadAction" | "SoldadosAction" | "XochimilcoAction"]} */
    const listed = game.legal_actions[game.version % (game.legal_actions.length - 1)];
    /** @type {typeof listed} */
    const body = listed.type === "answer" ? { ...listed, value: 7 } : listed;
    ({ data: game } = await api.POST(`/v1/${mode}/games/{id}/actions`, { params, body }));
    assert(game);
  }

  const { error } = await api.POST(`/v1/${mode}/games/{id}/actions`, { params, body: { type: "quit" } });
  /** @type {Schemas["ProblemCode"]} */
  const expected = "game_over";
  assert.equal(error?.code, expected);

  const { data: stream } = await api.GET(`/v1/${mode}/games/{id}/stream`, { params, parseAs: "text" });
  const [, id, data] = stream?.match(/^id: (.*)\ndata: (.*)/) ?? [];
  /** @type {Schemas["VecindadStreamMessage" | "SoldadosStreamMessage" | "XochimilcoStreamMessage"]} */
  const message = { id, data: JSON.parse(data) };
  assert.deepEqual(message.data.result, game.result);
  console.log(`TypeScript played ${mode} to version ${message.id}`);
}
