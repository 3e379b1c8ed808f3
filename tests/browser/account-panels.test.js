// The account screen: passwords, tokens, data, the webhook and blocks.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { button, downloaded, goTo, logInAs, look, newPlayer, sees, serve, visit } from "./support/index.js";

const PASSWORD = "trajinera azul";

test("the welcome page names the games, and a password states its rule and can be revealed", async (t) => {
  const page = await visit(t, { locale: "es-MX" });
  await sees(page, "De 8 a 128 caracteres", "#sign-up");
  assert.deepEqual(await page.locator(".covers h2").allInnerTexts(), [
    "Vecindad",
    "Guerra de Soldados",
    "Las Leyendas de Xochimilco",
  ]);
  const box = page.locator("#sign-up [name=password]");
  await box.fill(PASSWORD);
  await page.locator("#sign-up").getByRole("button", { name: "Mostrar" }).click();
  assert.deepEqual([await box.getAttribute("type"), await box.inputValue()], ["text", PASSWORD]);
  await button(page, "Ocultar").click();
  assert.equal(await box.getAttribute("type"), "password");

  const closed = await visit(t, { site: (await serve({ flags: ["--sign-ups", "closed"] })).site });
  await sees(closed, "This server takes no new players.");
});

test("after a rename elsewhere, Rename still renames and logging out gives the name as it is", async (t) => {
  const ana = await newPlayer("Ana", { password: PASSWORD });
  const page = await logInAs(t, ana, { path: "/#/account" });
  await button(page, "Rename").waitFor();
  await ana.send("PATCH", "/me", { name: "Anita" });
  await button(page, "Rename").click();
  await sees(page, "Your name is saved.");
  assert.equal((await ana.get("/me")).name, "Ana");
  await ana.send("PATCH", "/me", { name: "Anabel" });
  await button(page, "Log out").click();
  await sees(page, "You can come back with the name Anabel");
});

test("a token is made, shown once and revoked, and the account's data is downloaded", async (t) => {
  const beto = await newPlayer("Beto");
  await beto.create("soldados");
  const page = await logInAs(t, beto, { path: "/#/account" });
  await sees(page, /Your saves take [\d.]+ KiB of 256 MiB/);
  await page.getByText("A token for a program").click();
  await page.getByLabel("What it is for").fill("My bot");
  await button(page, "Make the token").click();
  const token = await page.getByRole("textbox", { name: "The token" }).inputValue();
  const statusOfToken = async () =>
    (await fetch(new URL("v1/me", page.url()), { headers: { Authorization: `Bearer ${token}` } })).status;
  assert.equal(await statusOfToken(), 200);
  await look(page, "token");
  await button(page, "Close").click();
  await sees(page, "This device");
  await look(page, "account-panels");
  await button(page, "Revoke").click();
  await sees(page, "Revoke “My bot”?");
  await button(page, "Revoke").last().click();
  await page.getByText("My bot", { exact: true }).waitFor({ state: "detached" });
  assert.equal(await statusOfToken(), 401);
  const data = JSON.parse(await downloaded(page, () => button(page, "Download all my data").click()));
  assert.deepEqual([data.account.name, data.games.length], ["Beto", 1]);
});

test("a webhook is set, tested and removed", async (t) => {
  const received = [];
  const hook = createServer((request, response) => response.end(void received.push(request.url))).listen(
    0,
    "127.0.0.1",
  );
  t.after(() => hook.close().closeAllConnections());
  await once(hook, "listening");
  const { site } = await serve({ flags: ["--webhooks", "any"] });
  const cris = await newPlayer("Cris", { site });
  const page = await logInAs(t, cris, { site, path: "/#/account", locale: "es-MX", allowed: /status of 422/ });
  await page.getByLabel("Dirección del webhook").fill("mi canal");
  await button(page, "Guardar el webhook").click();
  await sees(page, "Debe ser una dirección que empiece con http");
  await page.getByLabel("Dirección del webhook").fill(` http://127.0.0.1:${hook.address().port}/hook `);
  await page.getByLabel("Alguien me invite").uncheck();
  await button(page, "Guardar el webhook").click();
  await button(page, "Enviar una prueba").click();
  await sees(page, "La prueba se entregó.");
  assert.deepEqual(received, ["/hook"]);
  assert.deepEqual((await cris.get("/me/webhook")).events, ["your_turn", "deadline_near", "offered", "game_over"]);
  await look(page, "webhook-es");
  await button(page, "Quitarlo").click();
  await button(page, "Quitarlo").waitFor({ state: "detached" });
  await assert.rejects(cris.get("/me/webhook"), /not_found/);
});

test("a player is blocked by name or from their page, and unblocked", async (t) => {
  const [dani, eva] = [await newPlayer("Dani"), await newPlayer("Eva", { program: true })];
  const blocked = async () => (await dani.get("/me/blocks")).items.map(({ name }) => name);
  const page = await logInAs(t, dani, { path: "/#/account" });
  await page.getByLabel("Block a player by name").fill(" eva");
  await page.keyboard.press("Enter");
  await sees(page, "Eva (program)", ".entries");
  assert.deepEqual(await blocked(), ["Eva"]);
  await button(page, "Unblock").click();
  await sees(page, "You have blocked no one.");
  await goTo(page, `#/players/${eva.id}`);
  await button(page, "Block this player").click();
  await button(page, "Unblock this player").waitFor();
  assert.deepEqual(await blocked(), ["Eva"]);
});
