// Invitations, offers, the queue and the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  againstFriend,
  button,
  giveUp,
  goTo,
  logInAs,
  look,
  newPlayer,
  open,
  pathOf,
  playerOn,
  sees,
  serve,
  signUp,
} from "./support/index.js";

test("a friend is invited by name, and declines or accepts from whatever screen they are on", async (t) => {
  const [page, guest] = [await signUp(t, "Ana"), await signUp(t, "Beto", { size: "phone" })];
  const cris = await newPlayer("Cris");
  await goTo(guest, "#/boards");
  await goTo(page, "#/new/vecindad");
  for (const rival of ["rival0", "rival1"]) await page.selectOption(`[name=${rival}]`, "human");
  await page.getByLabel("Friend 1").fill("beto ");
  await page.getByLabel("Friend 2").fill("Cris");
  await look(page, "new-with-friends");
  await button(page, "Start").click();
  await sees(page, "Kept for Beto");
  await sees(guest, "Ana invites you to Vecindad");
  await look(guest, "invited");
  await button(guest, "Decline").click();
  await sees(page, "Free seat: Beto declined");
  await guest.waitForSelector("#invitations .prompt", { state: "detached" });

  const beto = await playerOn(guest);
  await open(guest, await beto.create("soldados"));
  const game = await cris.create("vecindad", { opponents: ["human"], invite: [beto.id] });
  await sees(guest, "Cris invites you to Vecindad");
  await look(guest, "invited-in-a-game", { inView: ".orders" });
  await button(guest, "Accept").click();
  await sees(guest, "Cris is playing");
  assert.equal((await cris.read(game)).status, "active");
});

test("the link of a reserved seat lets in the player that it is kept for, and no one else", async (t) => {
  const [dani, eva, flor] = await Promise.all(["Dani", "Eva", "Flor"].map((name) => newPlayer(name)));
  const { id } = await dani.create("vecindad", { opponents: ["human"], invite: [eva.id] });
  const options = { path: `/#/join/${id}?mode=vecindad`, allowed: /status of 404/ };
  await sees(await logInAs(t, flor, options), "Its free seats are kept for the players who were invited.");
  const page = await logInAs(t, eva, options);
  await sees(page, "A seat is kept for you.");
  await button(page, "Join").click();
  await sees(page, "Dani is playing");
});

async function offer(page, what) {
  await page.click(".heading [name^=menu]");
  await button(page, what).click();
  await button(page, what).last().click();
}

test("a pause and a draw are offered, declined and accepted", async (t) => {
  const page = await signUp(t, "Gabo");
  const { host, friend, game } = await againstFriend(page, "Hugo");
  const rival = await logInAs(t, friend, { size: "phone" });
  await open(rival, game);
  await offer(page, "Offer a pause");
  await sees(page, "You have offered a pause of 1 day.");
  await sees(rival, "Gabo offered a pause of 1 day.");
  await look(rival, "offer", { inView: ".offers, .stage, .orders" });
  await button(rival, "Accept").click();
  await sees(page, "The clock is paused until");
  await button(rival, "Offer to resume").click();
  await button(page, "Accept").click();
  await rival.waitForSelector(".offers .prompt", { state: "detached" });

  for (const player of [host, friend])
    await player.send("POST", `${pathOf(game)}/offers`, { type: "pause", seconds: 13 });
  await sees(page, "The clock is paused until");
  await page.waitForSelector(".offers .prompt", { state: "detached" });

  await offer(page, "Offer a draw");
  // The pause runs out between the offer and its answer.
  while ((await host.read(game)).paused_until) await new Promise((done) => setTimeout(done, 200));
  await button(rival, "Decline").click();
  await sees(page, "Your offer was not accepted.");
  await offer(rival, "Offer a draw");
  await button(page, "Accept").click();
  for (const each of [page, rival]) await sees(each, "The players agreed to it.");
});

test("quitting a rematch of three frees a guest's seat, and calls it off only for whoever asked", async (t) => {
  const [iris, juan, kike] = await Promise.all(["Iris", "Juan", "Kike"].map((name) => newPlayer(name)));
  const game = await kike.join(await juan.join(await iris.create("vecindad", { opponents: ["human", "human"] })));
  for (const player of [iris, juan]) await player.act(game, "quit");
  for (const [player, cost] of [
    [juan, "it is called off"],
    [kike, "your seat is freed"],
  ]) {
    const page = await logInAs(t, player);
    await open(page, await player.send("POST", `${pathOf(game)}/rematch`));
    await button(page, "Quit").click();
    await sees(page, cost, "dialog");
  }
});

test("after a wait the queue offers the expert, whose duel shows both ratings and then the new one", async (t) => {
  const page = await signUp(t, "Lola");
  await page.click("[name=slow]");
  await sees(page, "Looking for an opponent…");
  assert.equal(await page.locator("[name=computer]").count(), 0);
  await page.waitForSelector("[name=computer]", { timeout: 60_000 });
  await button(page, "Play a rated game against Expert (1800)").click();
  await sees(page, "1500", ".crowns");
  await sees(page, "1800", ".crowns");
  const lola = await playerOn(page);
  assert.deepEqual(
    (await lola.get("/games")).items.map(({ status }) => status),
    ["active"],
  );
  await giveUp(page);
  const [{ rating }] = (await lola.get("/vecindad/ratings")).items;
  await sees(page, `Your rating after it: ${Math.round(rating)}`);
  await button(page, "Play again").click();
  await sees(page, "1800", ".crowns");
  assert.deepEqual(
    (await lola.get("/games?status=active")).items.map(({ rated }) => rated),
    [true],
  );
});

test("a place in the queue that lapsed says why, and offers to look again", async (t) => {
  const mario = await newPlayer("Mario");
  const place = await mario.send("POST", "/vecindad/queue", { pace: "live" });
  // Unlike reading the game, listing it does not keep the place.
  while ((await mario.get("/games")).items[0].status === "waiting") await new Promise((done) => setTimeout(done, 1000));
  const page = await logInAs(t, mario);
  await open(page, place);
  await sees(page, "Your place in the queue lapsed");
  await look(page, "lapsed");
  await page.click("[name=live]");
  await button(page, "Stop looking").click();
  await sees(page, "What shall we play");
});

test("a live rated game that its maker called off is not said to have lapsed", async (t) => {
  const mateo = await newPlayer("Mateo");
  const setup = { variant: "plaza", rated: true, opponents: ["human"], turn_seconds: 60 };
  const game = await mateo.send("POST", "/vecindad/games", setup);
  await mateo.act(game, "quit");
  const page = await logInAs(t, mateo);
  await open(page, game);
  assert.doesNotMatch(await page.textContent(".banner"), /lapsed/);
});

test("a rated win or draw that moves nothing says why", async (t) => {
  const page = await signUp(t, "Nora");
  const terms = { variant: "plaza", rated: true };
  const unplayed = await againstFriend(page, "Óscar", terms);
  await unplayed.friend.act(unplayed.game, "quit");
  await sees(page, "It ended before both had moved");

  const { host, friend, game } = await againstFriend(page, "Olga", terms);
  for (const player of [host, friend]) await player.act(game, "end_turn");
  for (const player of [host, friend]) await player.send("POST", `${pathOf(game)}/offers`, { type: "draw" });
  await sees(page, "The ratings were so close that a draw");
});

test("the clock warns in its last seconds, and shows the time that a stopped server gives back", async (t) => {
  const server = await serve();
  const page = await signUp(t, "Pepe", { site: server.site, allowed: /ERR_|Failed to load/ });
  const { host, game } = await againstFriend(page, "Quique", { turn_seconds: 30 });
  const before = await page.getAttribute(".clock", "data-deadline");
  await server.stop();
  await page.waitForSelector(".clock.low", { timeout: 60_000 });
  await sees(page, /Your turn ends in \d+ s/);
  await serve({ port: server.port, cwd: server.cwd });
  await page.waitForSelector(".clock:not(.low)");
  const { deadline, version } = await host.read(game);
  assert.deepEqual([await page.getAttribute(".clock", "data-deadline"), version], [deadline, game.version]);
  assert.ok(deadline > before);
});

test("a turn that was ended in time is not said to have run out", async (t) => {
  const page = await signUp(t, "Rosa");
  const { host, game } = await againstFriend(page, "Saúl", { turn_seconds: 3600 });
  // This page takes the turn to be at its very end.
  const aboutToEnd = async (route) => {
    const json = await host.get("/games?your_turn=true");
    await route.fulfill({
      json: { ...json, items: json.items.map((item) => ({ ...item, deadline: item.created_at })) },
    });
  };
  await page.route("**/games?your_turn=true*", aboutToEnd);
  await goTo(page, "#/boards");
  await page.reload();
  await sees(page, "Your turn", "#masthead");
  const asked = page.waitForResponse("**/history?after_version=*");
  await host.act(game, "end_turn");
  await (await asked).finished();
  await page.evaluate(() => new Promise(requestIdleCallback));
  assert.equal(await page.innerText("#notice"), "");
});
