// Gato, which has no browser files of its own, in the general screen. GATO is the path of its server.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";
import {
  acting,
  button,
  click,
  example,
  giveUp,
  goTo,
  link,
  look,
  newPlayer,
  open,
  playerOn,
  press,
  sees,
  serve,
  settled,
  signUp,
  start,
  visit,
} from "./support/index.js";

const { site } = await serve({ binary: resolve(process.env.GATO ?? example("gato")) });

const AGAINST_RANDOM = { opponents: ["random"] };

const drawing = (page) => page.innerText(".drawing");
const mark = (page, row, column) => click(page, `Row ${row}, Column ${column}`);
const hashIn = async (page, label) => new URL(await page.getByLabel(label).inputValue()).hash;

async function playToTheEnd(page) {
  let game;
  do game = await acting(page, () => page.locator(".choices button").first().click());
  while (!game.result);
  return game;
}

test("a game against the computer is set up, played through a reload, and ranked", async (t) => {
  const page = await signUp(t, "Ana", { site });
  await sees(page, "Take turns to mark a cell.");
  await look(page, "gato-home");
  const choose = async () => {
    await look(page, "gato-setup");
    await page.getByLabel("Rivals").selectOption("Random");
    assert.ok(await page.getByLabel("Time for each turn").isHidden());
  };
  await start(page, "gato", { choose });
  assert.equal(await page.locator(".choices button").count(), 9);
  await sees(page, "Your turn", ".turn");
  await look(page, "gato", { inView: ".drawing, .choices" });

  const { drawing: lines, narration } = await mark(page, 1, 1);
  assert.equal((await drawing(page)).trimEnd(), lines.join("\n"));
  assert.deepEqual(await page.locator(".news li").allInnerTexts(), narration);
  assert.equal(await page.locator(".choices button").count(), 7);
  await page.reload();
  await page.waitForSelector(".table");
  assert.deepEqual(await page.locator(".log li").allInnerTexts(), narration);
  await look(page, "gato-under-way");

  await button(page, "How to play").click();
  await sees(page, "Three in a line win.", "dialog");
  await page.keyboard.press("Escape");
  const { your_result: result } = await playToTheEnd(page);
  await sees(page, { win: "Victory!", loss: "Defeat", draw: "A draw" }[result.outcome], ".banner");
  await look(page, "gato-result");

  await page.click(".banner a[href*=boards]");
  await sees(page, "Ana", "tr.mine");
  await look(page, "gato-boards");
  await page.click("tr.mine a");
  await sees(page, "Results over time");
});

test("two people meet in the lobby, play by keyboard to a win, and agree on a rematch", async (t) => {
  const host = await signUp(t, "Beto", { site });
  const choose = async () => {
    await host.getByLabel("Time for each turn").selectOption("1 hour");
    await host.getByLabel("Let anyone join").check();
  };
  await start(host, "gato", { choose });
  await sees(host, "Waiting for friends");

  const guest = await signUp(t, "Cris", { site, size: "phone" });
  await link(guest, "Beto's game").click();
  await sees(guest, "Beto invites you to Gato");
  await sees(guest, "Each player has 1 hour for a turn.");
  await look(guest, "gato-invitation");
  await button(guest, "Join").click();
  await sees(guest, "Beto is playing");
  assert.equal(await guest.locator(".actions button").count(), 0);
  assert.match(await guest.getByRole("timer").innerText(), /^(1:00|59):\d\d$/);

  await button(host, "Row 0, Column 0").focus();
  for (const column of [0, 1]) {
    await press(host, "Enter");
    await mark(guest, 2, column);
    // The focus comes back to the first action, which is the next cell of the top row.
    await sees(host, "Your turn", ".turn");
  }
  await press(host, "Enter");
  assert.match(await drawing(host), /0 X X X\n1 \. \. \.\n2 O O \./);
  await sees(guest, "Beto wins.", ".banner");
  await sees(guest, "placed, row 0, column 2", ".log");

  await button(guest, "Rematch").click();
  await button(host, "Accept the rematch").click();
  for (const page of [host, guest]) await sees(page, /0 \. \. \./, ".drawing");
});

test("the queue pairs two people, and their duel is rated", async (t) => {
  const pages = [await signUp(t, "Dani", { site }), await signUp(t, "Eli", { site })];
  await pages[0].click("[name=slow]");
  await sees(pages[0], "Looking for an opponent…");
  await pages[1].click("[name=slow]");
  for (const page of pages) await page.waitForSelector(".drawing");
  // Seats are drawn.
  if ((await pages[1].innerText(".turn")).includes("Your turn")) pages.reverse();
  await mark(pages[0], 0, 0);
  await mark(pages[1], 1, 1);
  await giveUp(pages[1]);
  await sees(pages[0], /^Rating \+\d+$/);
  await pages[0].click(".banner a[href*=ratings]");
  await sees(pages[0], "2 players with a rating");
});

test("a move is undone, and the replay steps through the drawings and plays on from one", async (t) => {
  const page = await signUp(t, "Flor", { site });
  await open(page, await (await playerOn(page)).create("gato", { ...AGAINST_RANDOM, seed: "uno" }));
  const empty = await drawing(page);
  await mark(page, 0, 0);
  await button(page, "Undo").click();
  await button(page, "Row 0, Column 0").waitFor();
  assert.equal(await drawing(page), empty);

  const first = await mark(page, 2, 2);
  const afterFirst = await drawing(page);
  await playToTheEnd(page);
  await link(page, "Replay").click();
  await page.waitForSelector(".replay");
  assert.equal(await drawing(page), empty);
  await button(page, "One move on").click();
  await page.locator(".drawing").filter({ hasText: "X" }).waitFor();
  await button(page, "One move on").click();
  await sees(page, "Back at the start.", ".news");
  assert.equal(await drawing(page), empty);
  await button(page, "One move on").click();
  await sees(page, first.narration[1], ".news");
  assert.equal(await drawing(page), afterFirst);
  assert.equal(await page.locator(".actions button").count(), 0);
  await look(page, "gato-replay");
  await button(page, "Play on from here").click();
  await page.waitForSelector(".choices");
  assert.equal(await drawing(page), afterFirst);
});

test("a save is named, watched by its link, exported, imported and deleted", async (t) => {
  // The open game may be read once more as it is deleted.
  const page = await signUp(t, "Gabo", { site, path: "/#/games", allowed: /status of 404/ });
  const gabo = await playerOn(page);
  const game = await gabo.create("gato", { ...AGAINST_RANDOM, ranked: false });
  const menu = () => button(page, "Name, replay, share, download or delete").click();
  await menu();
  await page.getByLabel("A name for it").fill("Corners");
  await page.keyboard.press("Enter");
  await link(page, /Corners.*Gato.*Random \(1\)/).waitFor();
  await look(page, "gato-saves");

  await menu();
  await button(page, "Share").click();
  const watcher = await visit(t, { site, path: `/${await hashIn(page, "Link to watch")}` });
  await sees(watcher, "Watching Gabo");
  await gabo.act(game, "place", { row: 0, column: 0 });
  await sees(watcher, "placed, row 0, column 0", ".log");
  assert.equal(await watcher.locator(".actions button").count(), 0);

  await page.keyboard.press("Escape");
  const buffer = Buffer.from(JSON.stringify(await gabo.get(`/gato/games/${game.id}/export`)));
  await page.setInputFiles("[type=file]", { name: "gato.json", mimeType: "application/json", buffer });
  await page.waitForSelector(".game");
  assert.equal(await drawing(page), await drawing(watcher));
  await menu();
  await button(page, "Delete").click();
  await button(page, "Delete").click();
  await sees(page, "What shall we play");
  assert.deepEqual(
    (await gabo.get("/games")).items.map(({ id }) => id),
    [game.id],
  );
});

test("a challenge is against the computer, in Spanish too, and there is no daily game", async (t) => {
  const page = await signUp(t, "Hugo", { site, locale: "es-MX" });
  await sees(page, "Mesas abiertas");
  assert.doesNotMatch(await page.innerText("main"), /partida del día/);
  await link(page, "Retos").click();
  await page.getByLabel("Nombre", { exact: true }).fill("Recreo");
  assert.deepEqual(await page.getByLabel("Rivales").locator("option").allInnerTexts(), ["Aleatorio"]);
  assert.doesNotMatch(await page.innerText("main"), /partida del día|Tiempo por turno/);
  await look(page, "gato-challenges-es");
  await button(page, "Crearlo").click();
  await sees(page, "Rivales: Aleatorio.");
  await button(page, "Jugar").click();
  await sees(page, "Te toca", ".turn");
  await playToTheEnd(page);
  await link(page, "Volver al reto").click();
  await sees(page, "Hugo", ".ranking");
  await goTo(page, "#/daily/gato");
  await sees(page, "¿A qué jugamos");
});

test("a game that waits is deleted from the list, which calls it off", async (t) => {
  const page = await signUp(t, "Iris", { site, path: "/#/games" });
  const game = await (await playerOn(page)).create("gato", {});
  const guest = await newPlayer("Juan", { site });
  await button(page, "Name, replay, share, download or delete").click();
  await button(page, "Delete").click();
  await settled(page);
  await button(page, "Delete").click();
  await sees(page, "Every game that you start is saved here");
  await assert.rejects(guest.join(game), /not_found/);
});
