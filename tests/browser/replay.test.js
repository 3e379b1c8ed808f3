// Stepping through a game, playing on from a move, undoing one, and pressing less.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  acting,
  againstFriend,
  button,
  click,
  giveUp,
  goTo,
  hoard,
  holdBack,
  link,
  look,
  open,
  playUntil,
  playerOn,
  sees,
  settled,
  signUp,
  start,
  visit,
  wiseMove,
} from "./support/index.js";

const idIn = (page) => page.url().split("/").at(-1);

test("a game is stepped through by keys and slider, played back, and played on from a move", async (t) => {
  const page = await signUp(t, "Ana");
  const ana = await playerOn(page);
  let game = await playUntil(
    ana,
    await ana.create("vecindad", { seed: "oro" }),
    hoard(1),
    ({ view }) => view.round === 6,
  );
  await open(page, (game = await ana.act(game, "quit")));
  await link(page, "Replay").click();
  await sees(page, "0 / 6");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await sees(page, "2 / 6");
  await settled(page);
  await sees(page, "Round 3");
  await look(page, "replay", { inView: ".transport, .stage, .orders" });
  await page.waitForURL("**/replay?at=2");
  await page.reload();
  await sees(page, "Round 3");

  await page.getByRole("slider").fill("4");
  await sees(page, "Round 5");
  await button(page, "Play").click();
  await sees(page, "Ana quit.", ".news");
  await button(page, "Play").waitFor();
  await button(page, "Play on from here").click();
  await sees(page, "The game is over at this move.");

  await page.getByRole("slider").fill("1");
  await button(page, "Play on from here").click();
  await button(page, "End turn").waitFor();
  const copy = await click(page, "End turn");
  assert.deepEqual([copy.forked_from, copy.view.round], [{ id: game.id, version: 1 }, 3]);
});

test("playing on opens the copy though the replay has moved while it was made", async (t) => {
  const page = await signUp(t, "Abril");
  const abril = await playerOn(page);
  const game = await abril.act(await abril.create("vecindad", { seed: "oro" }), "end_turn");
  await goTo(page, `#/vecindad/${game.id}/replay`);
  await sees(page, "0 / 1");
  await settled(page);
  const release = await holdBack(page, "**/forks*");
  await button(page, "Play on from here").click();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL("**/replay?at=1");
  release();
  await button(page, "End turn").waitFor();
  await sees(page, "Round 1");
});

test("the other modes and games between people replay too, and say why they cannot be played on", async (t) => {
  const page = await signUp(t, "Beto", { locale: "es-MX" });
  const beto = await playerOn(page);
  const legend = await playUntil(beto, await beto.create("xochimilco", { seed: "golden 2", hero: "maria" }), wiseMove);
  await goTo(page, `#/xochimilco/${legend.id}/replay?at=1`);
  await sees(page, "Nivel 2");
  await look(page, "replay-xochimilco", { inView: ".transport, .tale, .orders" });
  const battle = await beto.act(await beto.act(await beto.create("soldados", { seed: "campo" }), "advance"), "fight");
  await goTo(page, `#/soldados/${battle.id}/replay?at=2`);
  await sees(page, /poder .* \+ dado/);
  await look(page, "replay-soldados", { inView: ".transport, .stage, .orders" });

  const ranked = await beto.create("vecindad");
  await goTo(page, `#/vecindad/${ranked.id}/replay`);
  await page.waitForSelector("[aria-disabled][title*=secretos]");
  await goTo(page, "#/");
  await sees(page, "Tus partidas");
  const { game } = await againstFriend(page, "Cris");
  await goTo(page, `#/vecindad/${game.id}/replay`);
  await sees(page, "aún esperaba a sus jugadores");
  await page.waitForSelector("[aria-disabled][title*='entre personas']");
  await page.keyboard.press("ArrowRight");
  await sees(page, "Ronda 1");
  assert.equal(await page.getByRole("timer").count(), 0);
});

test("a practice game undoes and redoes in place, with its name and its watchers, and a ranked one cannot", async (t) => {
  const page = await signUp(t, "Dani");
  const dani = await playerOn(page);
  const game = await playUntil(
    dani,
    await dani.create("vecindad", { ranked: false }),
    hoard(1),
    ({ version }) => version === 2,
  );
  await dani.send("PATCH", `/vecindad/games/${game.id}`, { label: "Trying things" });
  await open(page, game);
  await look(page, "practice", { inView: ".heading, .stage, .orders" });
  const { token } = await dani.send("POST", `/vecindad/games/${game.id}/share`);
  const watcher = await visit(t, { path: `/#/watch/vecindad/${game.id}/${token}` });
  assert.ok(await button(page, "Redo").isHidden());
  await button(page, "Undo").click();
  await sees(page, "Back at the position after move 1.");
  await look(page, "practice-undone", { inView: ".heading, .stage, .orders" });
  await settled(page);
  await page.keyboard.press("Enter");
  await sees(page, "Round 1");
  await sees(watcher, "Back at the start.");
  assert.ok(await button(page, "Undo").isHidden());
  await settled(page);
  await button(page, "Redo").click();
  await sees(page, "Round 2");
  const saves = (await dani.get("/games")).items.map(({ id, label, version }) => ({ id, label, version }));
  assert.deepEqual(saves, [{ id: game.id, label: "Trying things", version: 5 }]);
  assert.equal(idIn(page), game.id);

  await goTo(page, "#/");
  await start(page, "vecindad");
  await click(page, "End turn");
  assert.ok(await button(page, "Undo").isHidden());
});

test("the squad flees by itself under the chosen odds, and stops at the first conflict above them", async (t) => {
  const page = await signUp(t, "Eli");
  await start(page, "soldados", { seed: "campo" });
  await page.getByLabel("Flee whenever the odds are under").selectOption("90");
  await click(page, "March");
  await button(page, "Fight").waitFor();
  const { items } = await (await playerOn(page)).get(`/soldados/games/${idIn(page)}/history?views=true&limit=100`);
  const odds = items.flatMap(({ view }) => view.conflict?.blue_win_chance ?? []);
  assert.ok(odds.length > 2 && odds.pop() >= 0.9 && odds.every((chance) => chance < 0.9), String(odds));
  assert.ok(items.every(({ action }) => action.type !== "fight"));
});

test("fleeing by itself can be stopped", async (t) => {
  const page = await signUp(t, "Flor");
  await start(page, "soldados", { seed: "campo" });
  await page.getByLabel("Flee whenever the odds are under").selectOption("100");
  const release = await holdBack(page, "**/actions?expected_version=2");
  await acting(page, async () => {
    await button(page, "March").click();
    await button(page, "Stop fleeing").click();
    release();
  });
  await button(page, "Fight").waitFor();
  assert.equal((await (await playerOn(page)).read({ mode: "soldados", id: idIn(page) })).view.summary.flees, 1);
});

test("Play again keeps the setup, and the map numbers its rows and columns as the log does", async (t) => {
  const page = await signUp(t, "Gabo");
  const choose = () => page.selectOption("[name=rival1]", "expert").then(() => page.fill("[name=max_rounds]", "50"));
  await start(page, "vecindad", { choose });
  const { setup, id } = await giveUp(page);
  await button(page, "Play again").click();
  await button(page, "Roll").waitFor();
  const game = await (await playerOn(page)).read({ mode: "vecindad", id: idIn(page) });
  assert.deepEqual([game.setup, game.id === id], [setup, false]);

  const box = (locator) => locator.boundingBox();
  const { row, col } = game.view.hero;
  const hero = await box(page.locator(".stage .piece .badge").first());
  const [down, across] = await Promise.all([
    box(page.locator(".ruler.rows").getByText(String(row), { exact: true })),
    box(page.locator(".ruler.cols").getByText(String(col), { exact: true })),
  ]);
  const cell = (await box(page.locator(".sheet"))).width / 20;
  assert.ok(Math.abs(down.y - hero.y) < cell / 2 && Math.abs(across.x - hero.x) < cell / 2);
});

test("leaving the screen ends the fleeing", async (t) => {
  const page = await signUp(t, "Hugo");
  await start(page, "soldados", { seed: "campo" });
  const game = { mode: "soldados", id: idIn(page) };
  await page.getByLabel("Flee whenever the odds are under").selectOption("100");
  const [releaseMove, releaseHome] = [
    await holdBack(page, "**/actions?expected_version=2"),
    await holdBack(page, "**/v1/me"),
  ];
  await Promise.all([page.waitForRequest("**/actions?expected_version=2"), button(page, "March").click()]);
  await goTo(page, "#/");
  await sees(page, "Loading…");
  releaseMove();
  await page.waitForSelector(".game[aria-busy]", { state: "detached" });
  releaseHome();
  await sees(page, "What shall we play");
  assert.equal((await (await playerOn(page)).read(game)).version, 3);
  assert.equal(await page.locator("body > #messages").count(), 1);
});

test("opening a window ends the fleeing", async (t) => {
  const page = await signUp(t, "Iris");
  await start(page, "soldados", { seed: "campo" });
  await page.getByLabel("Flee whenever the odds are under").selectOption("100");
  const release = await holdBack(page, "**/actions?expected_version=2");
  await Promise.all([page.waitForRequest("**/actions?expected_version=2"), button(page, "March").click()]);
  await button(page, "How to play").click();
  release();
  await settled(page);
  assert.equal((await (await playerOn(page)).read({ mode: "soldados", id: idIn(page) })).version, 3);
});

test("undoing back to a conflict leaves the focus on Undo", async (t) => {
  const page = await signUp(t, "Juan");
  const juan = await playerOn(page);
  const game = await juan.act(await juan.act(await juan.create("soldados", { seed: "campo" }), "advance"), "flee");
  await open(page, game);
  await button(page, "Undo").click();
  await button(page, "Settle the conflict").waitFor();
  await settled(page);
  await page.keyboard.press("Enter");
  await button(page, "March").waitFor();
  const { undo_to: back, redo_to: on } = await juan.read(game);
  assert.deepEqual([back, on], [null, 1]);
});

test("Undo on a screen that is behind changes nothing, and shows the game as it stands", async (t) => {
  const prepare = (context) => context.route("**/v1/stream", () => {});
  const page = await signUp(t, "Katia", { prepare, allowed: /status of 409/ });
  const katia = await playerOn(page);
  const first = await katia.act(await katia.create("vecindad", { ranked: false }), "end_turn");
  await open(page, first);
  await katia.act(await katia.act(first, "end_turn"), "end_turn");
  await button(page, "Undo").click();
  await sees(page, "Round 4");
  assert.equal((await katia.read(first)).version, 3);
});

test("Undo on a finished game offers a copy, and keeps the original", async (t) => {
  const page = await signUp(t, "Lalo");
  const lalo = await playerOn(page);
  const game = await lalo.act(await lalo.act(await lalo.create("vecindad", { ranked: false }), "end_turn"), "quit");
  await open(page, game);
  await button(page, "Undo").click();
  await look(page, "copy-offer");
  await settled(page);
  await button(page, "Make a copy").click();
  await button(page, "End turn").waitFor();
  const saves = (await lalo.get("/games")).items.map(({ id, status, version }) => [id, status, version]);
  assert.deepEqual(saves, [
    [idIn(page), "active", 1],
    [game.id, "finished", 2],
  ]);
});
