// What the player sees when the network or the server lets them down.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  BINARY,
  againstFriend,
  button,
  click,
  goTo,
  holdBack,
  look,
  newPlayer,
  open,
  playerOn,
  sees,
  serve,
  signUp,
  start,
} from "./support/index.js";

const refuse = (route) => route.fulfill({ status: 500, json: { code: "internal", detail: "For programs." } });

test("an action whose answer is lost is retried with the same key, and happens once", async (t) => {
  const page = await signUp(t, "Ana", { allowed: /ERR_CONNECTION_RESET/ });
  await start(page, "vecindad");
  const keys = [];
  await page.route("**/actions*", async (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    const response = await route.fetch();
    await (keys.length === 1 ? route.abort("connectionreset") : route.fulfill({ response }));
  });
  const game = await click(page, "End turn");
  assert.deepEqual([keys.length, new Set(keys).size, game.version], [2, 1, 1]);
  assert.match(await page.innerText(".table"), /Round 2/);
});

test("a sign-up whose answer is lost is retried, and the player gets their name", async (t) => {
  const statuses = [];
  const loseFirstAnswer = async (route) => {
    const response = await route.fetch();
    statuses.push(response.status());
    await (statuses.length === 1 ? route.abort("connectionreset") : route.fulfill({ response }));
  };
  const prepare = (context) => context.route("**/v1/players", loseFirstAnswer);
  const page = await signUp(t, "Alma", { allowed: /ERR_CONNECTION_RESET/, prepare });
  await sees(page, "What shall we play");
  assert.deepEqual(statuses, [201, 201]);
});

test("a screen that cannot be opened says why, and can be tried again", async (t) => {
  const page = await signUp(t, "Beto", { allowed: /status of 500/ });
  await page.route("**/v1/*/leaderboard*", refuse, { times: 1 });
  await page.click("#masthead a[href*=boards]");
  await sees(page, "Something went wrong in the server.");
  await look(page, "failure");
  await button(page, "Try again").click();
  assert.equal(await page.inputValue("[name=mode]"), "vecindad");
});

test("a refusal shows above an open window, which stays for another try", async (t) => {
  const page = await signUp(t, "Cris", { allowed: /status of 500/ });
  await start(page, "soldados", { seed: "campo" });
  await click(page, "March");
  await page.route("**/actions*", refuse, { times: 1 });
  await click(page, "Fight");
  assert.match(await page.innerText("dialog[open]"), /Something went wrong/);
  assert.equal((await click(page, "Fight")).view.summary.fights, 1);
});

test("live updates that go silent are opened again", async (t) => {
  const prepare = async (context) => {
    await context.clock.install();
    await context.route("**/stream", () => {}, { times: 1 });
  };
  const host = await signUp(t, "Dani", { prepare });
  const { friend, game } = await againstFriend(host, "Eli");
  await friend.act(game, "quit");
  await host.clock.fastForward(20_000);
  await sees(host, "Eli quit.", ".banner");
});

test("a waiting player sees the connection go and come, and follows a game back to its backup", async (t) => {
  const server = await serve();
  const page = await signUp(t, "Flor", { site: server.site, allowed: /net::ERR_/ });
  const { game } = await againstFriend(page, "Gabo");
  const cwd = join(server.cwd, "restored");
  mkdirSync(cwd);
  execFileSync(BINARY, ["backup", join(cwd, "tablero.db")], { cwd: server.cwd, stdio: "ignore" });
  await click(page, "End turn");
  await sees(page, "Gabo is playing");

  await server.stop();
  await sees(page, "The connection is lost.");
  await serve({ port: server.port, cwd });
  await sees(page, "gone back to an earlier save");
  await sees(page, "Your turn", ".orders");
  assert.equal(await page.innerText("#status"), "");
  assert.equal((await click(page, "Roll")).version, game.version + 1);
});

test("a move chosen on an outdated screen is not played, and the player is told in their language", async (t) => {
  const prepare = (context) => context.route("**/stream", () => {});
  const page = await signUp(t, "Hugo", { locale: "es-MX", allowed: /status of 409/, prepare });
  const hugo = await playerOn(page);
  const game = await hugo.create("vecindad");
  await open(page, game);
  await hugo.act(game, "end_turn");
  await click(page, "Terminar turno");
  await sees(page, "La partida ya había avanzado");
  await sees(page, "Ronda 2");
});

test("a lobby that fails leaves the rest of the home screen, and comes back by itself", async (t) => {
  await (await newPlayer("Iris")).create("vecindad", { opponents: ["human"], listed: true });
  const prepare = (context) => context.route("**/v1/vecindad/lobby*", refuse);
  const page = await signUp(t, "Juan", { allowed: /status of 500/, prepare });
  await sees(page, "This list could not be loaded.");
  await sees(page, "Every game that you start is saved here");
  await page.context().unroute("**/v1/vecindad/lobby*");
  await sees(page, "Iris's game");
});

test("a password that could not be sent is not said to be saved", async (t) => {
  const page = await signUp(t, "Kike", { allowed: /net::ERR_/ });
  await goTo(page, "#/account");
  await page.getByLabel("New password").fill("trajinera azul");
  await page.route("**/me", (route) => route.abort());
  await page.keyboard.press("Enter");
  await sees(page, "The server did not answer.");
  assert.doesNotMatch(await page.innerText("body"), /saved/);
});

test("a slow answer does not pull the player off the screen that they have gone to", async (t) => {
  const page = await signUp(t, "Luz");
  await page.click('a[href="#/new/soldados"]');
  const release = await holdBack(page, "**/v1/soldados/games");
  await button(page, "Start").click();
  await sees(page, "Sending…");
  await page.click(".brand");
  await sees(page, "What shall we play");
  release();
  await sees(page, "Round 1", ".entries");
  await page.waitForSelector("#status:empty", { state: "attached" });
  assert.match(page.url(), /#\/$/);
});
