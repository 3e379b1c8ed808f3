// Tournaments, from the form to the podium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, link, logInAs, look, newPlayer, playerOn, sees, visit } from "./support/index.js";

test("a tournament is made, joined by its link, played round by round and won", async (t) => {
  const [ana, robot] = [await newPlayer("Ana"), await newPlayer("Robot", { program: true })];
  const page = await logInAs(t, ana);
  await page.click("#footer a[href*=tournaments]");
  await page.getByLabel("Its name").fill("Copa 3B");
  await page.selectOption("[name=turn_seconds]", "3600");
  await look(page, "tournaments");
  await button(page, "Make it").click();
  await button(page, "Join").click();
  await sees(page, "You are in.");
  const { hash } = new URL(await page.getByLabel("Link to pass on").inputValue());
  const path = `/vecindad/tournaments/${hash.split("/").at(-1)}`;

  const guest = await visit(t, { path: `/${hash}`, locale: "es-MX", size: "phone" });
  await guest.fill("#sign-up [name=name]", "Beto");
  await look(guest, "tournament-es");
  await button(guest, "Empezar a jugar").click();
  await button(guest, "Unirme").click();
  await sees(guest, "Ya estás dentro.");
  const beto = await playerOn(guest);
  const cris = await newPlayer("Cris");
  for (const player of [robot, cris]) await player.send("POST", `${path}/players`);
  await sees(page, "4 players");
  await sees(page, "Robot (program)");
  await button(page, "Start it").click();
  await button(page, "Start it").last().click();

  const rivals = [beto, cris, robot];
  for (const round of [1, 2, 3]) {
    await link(page, "Play your game against").click();
    await page.waitForSelector(".clock");
    if (round === 2) await sees(guest, "Ronda 2 de 3").then(() => look(guest, "tournament-running"));
    let items;
    // A round's games are created one after another.
    do ({ items } = await ana.get(`${path}/games?round=${round}`));
    while (items.length === 0 || items.some(({ game }) => !game));
    for (const { game: id, seats } of items) {
      const loser = rivals.findLast((rival) => seats.some(({ player }) => player.id === rival.id));
      await loser.act({ mode: "vecindad", id }, "quit");
    }
    await sees(page, "Victory!");
  }
  await link(page, "Back to the tournament").click();
  await sees(page, "Finished", "h2");
  assert.deepEqual(await page.locator(".ranking bdi").allInnerTexts(), ["Ana", "Beto", "Cris", "Robot (program)"]);
  await look(page, "tournament-finished");
  await button(page, "Earlier").click();
  await sees(page, "Round 2 of 3");
  await page.locator(".entries li:not(.mine) a").click();
  await sees(page, /^Replay: /);
  await link(page, "Back to the tournament").click();
  await sees(page, "Copa 3B");
});

test("a player withdraws, someone who is not listed cannot join, and its maker calls it off", async (t) => {
  const [dani, eva] = [await newPlayer("Dani"), await newPlayer("Eva")];
  const { id } = await dani.send("POST", "/vecindad/tournaments", {
    name: "Liga",
    format: "swiss",
    entrants: [eva.id, (await newPlayer("Flor")).id],
  });
  const [maker, player] = await Promise.all(
    [dani, eva].map((who) => logInAs(t, who, { path: `/#/tournaments/vecindad/${id}` })),
  );
  assert.match(await button(maker, "Join").getAttribute("title"), /only for its entrants/);
  await button(player, "Join").click();
  await sees(maker, "1 player");
  await button(player, "Withdraw").click();
  await sees(maker, "No one has joined yet.");
  await button(maker, "Call it off").click();
  await button(maker, "Call it off").last().click();
  await sees(player, "Called off");
});
