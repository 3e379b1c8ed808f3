// Finding, naming, deleting, downloading, importing and sharing saves.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  click,
  goTo,
  link,
  look,
  newPlayer,
  open,
  pathOf,
  playerOn,
  sees,
  settled,
  signUp,
  start,
  visit,
} from "./support/index.js";

const openMenu = (page) => page.locator("[name^=menu]").first().click();

test("running clocks come first, by time left, and Back keeps the filters and the place in the list", async (t) => {
  const page = await signUp(t, "Ana", { size: "phone" });
  const ana = await playerOn(page);
  for (const [name, seconds] of [
    ["Beto", 3600],
    ["Cris", 86_400],
  ]) {
    await (await newPlayer(name)).join(await ana.create("vecindad", { opponents: ["human"], turn_seconds: seconds }));
  }
  await ana.act(await ana.create("soldados"), "quit");
  for (let n = 0; n < 34; n++) await ana.create("xochimilco");
  await page.reload();
  await sees(page, "Your games", "main");
  const [first, second, third] = await page.locator(".entries li").allInnerTexts();
  assert.match(first, /Round 1 · Score: 0 · Beto[^]*Your turn\s+\d[\d:]+ left/);
  assert.match(second, /Cris[^]*Your turn/);
  assert.match(third, /Level 1[^]*Under way/);
  await look(page, "home-with-saves");

  await link(page, "All your games").click();
  await page.selectOption("[name=show]", "finished");
  await link(page, /Guerra de Soldados.*Lost/).waitFor();
  assert.equal(await page.locator(".entries li").count(), 1);
  await page.selectOption("[name=show]", "active");
  await sees(page, "Beto");
  await look(page, "saves");
  await page.selectOption("[name=mode]", "xochimilco");
  await page.getByText("Beto").waitFor({ state: "detached" });
  await button(page, "Show more").click();
  const row = page.locator(".entries a").nth(30);
  await row.scrollIntoViewIfNeeded();
  const [address, scroll] = [await row.getAttribute("href"), await page.evaluate(() => scrollY)];
  await row.click();
  await page.waitForSelector(".game");
  await page.goBack();
  await row.waitFor();
  assert.deepEqual(await page.evaluate(() => [document.activeElement.getAttribute("href"), scrollY]), [
    address,
    scroll,
  ]);
});

test("a game with an offer to answer is on the home screen, however far off its deadline", async (t) => {
  const page = await signUp(t, "Olga");
  const [olga, pablo] = [await playerOn(page), await newPlayer("Pablo")];
  const inPablosTurn = async (seconds) =>
    olga.join(await pablo.create("vecindad", { opponents: ["human"], turn_seconds: seconds }));
  for (let n = 0; n < 5; n++) await inPablosTurn(3600);
  await pablo.send("POST", `${pathOf(await inPablosTurn(86_400))}/offers`, { type: "draw" });
  await sees(page, "An offer", ".entries li:first-child");
});

test("a save is named, and deleted once its cost has been said", async (t) => {
  const page = await signUp(t, "Dani");
  await start(page, "soldados");
  await openMenu(page);
  await look(page, "save-menu");
  assert.match(await button(page, "Download").getAttribute("title"), /secret until this game is over/);
  await page.fill("[name=label]", "<b>Before</b> the fight");
  await page.keyboard.press("Enter");
  await sees(page, "<b>Before</b> the fight", "h1");

  await goTo(page, "#/games");
  await link(page, "<b>Before</b> the fight").waitFor();
  await openMenu(page);
  await button(page, "Delete").click();
  assert.match(await page.innerText("dialog"), /gone for good[^]*also quits it[^]*record a loss/);
  await look(page, "delete");
  await button(page, "Delete").click();
  await sees(page, "Every game that you start is saved here");
  const dani = await playerOn(page);
  assert.equal((await dani.get(`/players/${dani.id}/stats`)).modes.soldados.losses, 1);
});

test("a downloaded game is imported by someone else, and a bad file says what is wrong with it", async (t) => {
  const page = await signUp(t, "Eli");
  await start(page, "vecindad", { seed: "archivo" });
  await click(page, "End turn");
  await openMenu(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const file = JSON.parse(readFileSync(await download.path(), "utf8"));

  const other = await signUp(t, "Flor", { path: "/#/games", allowed: /status of (400|413|422)/ });
  const bringIn = (text) =>
    other.setInputFiles("[type=file]", { name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const illegal = { seat: 0, action: { type: "buy", item: "mine", quantity: 9 } };
  for (const [text, words] of [
    ["a shopping list", "not a game file"],
    [JSON.stringify({ ...file, actions: [...file.actions, illegal] }), "Move 2 of that file cannot be played"],
    [" ".repeat(8 * 2 ** 20 + 1), "the limit is 8 MiB"],
    [JSON.stringify({ ...file, rules_version: 99 }), "rules that this server does not have"],
    [JSON.stringify({ ...file, seed: "otro" }), "seed is not the one that it was saved with"],
    [Buffer.from(JSON.stringify({ ...file, seed: "niño", seed_sha256: null }), "latin1"), "Save it as UTF-8"],
    [JSON.stringify({ type: "about:blank", status: 409, code: "still_secret" }), "holds an error message"],
  ]) {
    await bringIn(text);
    await sees(other, words);
  }
  // Were it tried again, the server would take it.
  const refuse = (route) => route.fulfill({ status: 413, contentType: "text/html", body: "<h1>Too Large</h1>" });
  await other.route("**/imports", refuse, { times: 1 });
  await bringIn(JSON.stringify(file));
  await sees(other, "set up to refuse a file that large");
  await bringIn(Buffer.from(`\ufeff${JSON.stringify(file, null, 2).replaceAll("\n", "\r\n")}`, "utf16le"));
  await sees(other, "Round 2", ".orders");
});

test("a share link shows a game live to someone with no account, until it is revoked", async (t) => {
  const page = await signUp(t, "Gabo");
  await start(page, "vecindad", { seed: "paseo" });
  await openMenu(page);
  await button(page, "Share").click();
  const path = `/${new URL(await page.getByLabel("Link to watch").inputValue()).hash}`;
  await look(page, "share");
  await page.keyboard.press("Escape");

  const watcher = await visit(t, { path, allowed: /status of 401/ });
  await sees(watcher, "Watching Gabo");
  await click(page, "End turn");
  await sees(watcher, "Round 2");
  await sees(watcher, "Gabo is playing");
  assert.equal(await watcher.locator(".orders button").count(), 0);
  await look(watcher, "watching");
  await link(watcher, "Replay").click();
  await sees(watcher, "Round 1");
  await watcher.goBack();

  await openMenu(page);
  await button(page, "Share").click();
  await button(page, "Stop sharing").click();
  await sees(watcher, "This game is no longer shared");
});

test("the list marks a save for as long as it is shared", async (t) => {
  const page = await signUp(t, "Gema");
  await (await playerOn(page)).create("soldados");
  await goTo(page, "#/games");
  await openMenu(page);
  await button(page, "Share").click();
  await sees(page, "Shared", ".entries");
  await button(page, "Stop sharing").click();
  await page.waitForFunction(() => !document.querySelector(".entries").textContent.includes("Shared"));
});

test("a revoked link does not log out the player who opened it", async (t) => {
  const page = await signUp(t, "Hugo", { allowed: /status of 401/ });
  const iris = await newPlayer("Iris");
  const game = await iris.act(await iris.create("soldados", { seed: "campo" }), "advance");
  const { token } = await iris.send("POST", `${pathOf(game)}/share`);
  await goTo(page, `#/watch/soldados/${game.id}/${token}`);
  await sees(page, "chance to win");
  await look(page, "watching-soldados", { inView: ".stage, .orders" });
  await iris.send("DELETE", `${pathOf(game)}/share`);
  await sees(page, "no longer shared");
  await open(page, await (await playerOn(page)).create("soldados"));
  await settled(page);
  await sees(page, "March");
});

test("the home screen lists the game that needs me before five that do not", async (t) => {
  const page = await signUp(t, "Urgente");
  const [me, rival] = [await playerOn(page), await newPlayer("Rival")];
  const table = (host, seconds) => host.create("vecindad", { opponents: ["human"], turn_seconds: seconds });
  for (let n = 0; n < 5; n++) await me.join(await table(rival, 3600));
  await rival.join(await table(me, 86_400));
  await page.reload();
  await sees(page, "Rival's turn");
  assert.match(await page.locator(".entries li").first().innerText(), /Your turn/);
});

test("saves are searched, and several are deleted by a question that names them", async (t) => {
  const page = await signUp(t, "Ordenada");
  const me = await playerOn(page);
  const named = await me.create("vecindad");
  await me.send("PATCH", `/vecindad/games/${named.id}`, { label: "La Campaña" });
  for (let n = 0; n < 22; n++) await me.create("soldados");
  for (let n = 0; n < 2; n++) await me.create("xochimilco");
  await goTo(page, "#/games");
  const search = async (text, count) => {
    await page.getByLabel("Search by name").fill(text);
    await page.keyboard.press("Enter");
    await page.waitForFunction((count) => document.querySelectorAll(".entries li").length === count, count);
  };
  await search("CAMPANA", 1);
  await search("legends", 2);
  await page.getByLabel("Select all shown").check();
  await look(page, "saves-selected");
  await button(page, "Delete selected (2)").click();
  assert.match(
    await page.innerText("dialog"),
    /these 2 games[^]*Xochimilco · Level 1[^]*Xochimilco · Level 1[^]*Unfinished: 2/,
  );
  await button(page, "Delete").click();
  await sees(page, "None of your games fits");
  assert.equal((await me.get("/games?limit=100")).items.length, 23);
});
