// What the player sees when the network or the server lets them down.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, signUp, start } from "./support.js";

const refuse = (route) => route.fulfill({ status: 500, json: { code: "internal", detail: "The canal is blocked." } });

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

test("a screen that cannot be opened says why, and can be tried again", async (t) => {
  const page = await signUp(t, "Beto", { allowed: /status of 500/ });
  await page.route("**/leaderboard*", refuse, { times: 1 });
  await page.click("#masthead a[href*=boards]");
  await page.getByText("The canal is blocked.").waitFor();
  await button(page, "Try again").click();
  assert.equal(await page.inputValue("[name=mode]"), "vecindad");
});

test("a refusal shows above an open window, which stays for another try", async (t) => {
  const page = await signUp(t, "Cris", { allowed: /status of 500/ });
  await start(page, "soldados", { seed: "campo" });
  await click(page, "March");
  await page.route("**/actions*", refuse, { times: 1 });
  await click(page, "Fight");
  assert.match(await page.innerText("dialog[open]"), /The canal is blocked/);
  assert.equal((await click(page, "Fight")).view.summary.fights, 1);
});

test("live updates that go silent are opened again", async (t) => {
  const host = await signUp(t, "Dani");
  await host.clock.install();
  await host.route("**/stream", () => {}, { times: 1 });
  const silent = host.waitForRequest("**/stream");
  await start(host, "vecindad", { choose: () => host.selectOption("[name=rival0]", "human") });
  await silent;

  const path = `/${new URL(await host.getByLabel("Invitation link").inputValue()).hash}`;
  const guest = await signUp(t, "Eli", { path });
  await button(guest, "Join").click();
  await guest.getByText("Dani is playing").waitFor();
  await host.clock.fastForward(20_000);
  await button(host, "Roll").waitFor();
});
