// The client says what happened, and what a choice costs.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  againstFriend,
  button,
  click,
  expectInView,
  goTo,
  hoard,
  link,
  look,
  newPlayer,
  open,
  playUntil,
  playerOn,
  sees,
  settled,
  signUp,
  start,
  visit,
} from "./support/index.js";

const idle = () => ({ type: "end_turn" });

test("both players are told of a clock that runs out, and of the third time", async (t) => {
  const [page, rival] = [await signUp(t, "Ana"), await signUp(t, "Beto")];
  const [ana, beto] = [await playerOn(page), await playerOn(rival)];
  const game = await ana.create("vecindad", { opponents: ["human"], turn_seconds: 5 });
  await open(page, game);
  await open(rival, await beto.join(game));
  for (const each of [page, rival]) {
    await sees(each, "Ana's time ran out.", ".log");
    await sees(each, /Ana has missed .*, and is out after [12] more/, ".news");
  }
  // Beto lets his own turns pass too, and Ana's third comes first.
  for (const each of [page, rival]) {
    await sees(each, "Ana missed three turns in a row, and is out.", ".banner");
    assert.doesNotMatch(await each.innerText("main"), /'s city/);
  }
});

test("a turn that runs out is told to a player who is on another screen", async (t) => {
  const page = await signUp(t, "Uriel");
  await page.waitForSelector(".home");
  await (
    await newPlayer("Vero")
  ).join(await (await playerOn(page)).create("vecindad", { opponents: ["human"], turn_seconds: 5 }));
  await sees(page, "Your time ran out in your game against Vero.");
});

test("the longest names fit a phone", async (t) => {
  const page = await signUp(t, "Wilhelmina Maximiliana Montes II", { size: "phone", locale: "es-MX" });
  const { host, friend, game } = await againstFriend(page, "Xicotencatl".padEnd(32, "z"), { variant: "plaza" });
  await host.act(game, "end_turn");
  await sees(page, "Juega Xico");
  await look(page, "long-names", { inView: ".stage, .orders" });
  await friend.act(game, "quit");
  await page.waitForSelector(".banner");
  await look(page, "long-names-result");
});

test("a quit and an erased account are told apart", async (t) => {
  const page = await signUp(t, "Cris");
  const [cris, dani, eli] = [await playerOn(page), await newPlayer("Dani"), await newPlayer("Eli")];
  const game = await cris.create("vecindad", { opponents: ["human", "human"] });
  await dani.join(game);
  await open(page, await eli.join(game));
  await dani.act(game, "quit");
  await sees(page, "Dani quit.", ".news");
  await eli.send("DELETE", "/me");
  await sees(page, "Seat 3 is out: its player erased their account.", ".banner");
});

test("a returning player reads of their own fall, however much has been played since", async (t) => {
  const page = await signUp(t, "Flor", { size: "phone" });
  const [flor, gabo] = [await playerOn(page), await newPlayer("Gabo")];
  let game = await gabo.join(await flor.create("vecindad", { opponents: ["human", "expert"], seed: "ausente" }));
  while (!game.seats[0].out_by) game = await [flor, gabo][game.to_act].act(game, "end_turn");
  const later = await playUntil(
    gabo,
    await gabo.read(game),
    ({ die }) => ({ type: die ? "end_turn" : "roll" }),
    ({ version }) => version > game.version + 20,
  );
  assert.equal(later.status, "active");
  await open(page, game);
  for (const part of [".news", ".log"])
    assert.match(await page.innerText(part), /Expert 3 took Flor's city\.\s*Flor was defeated, and is out\./);
  await look(page, "returning", { inView: ".news" });
});

test("news is not buried by a hundred hidden moves, and the log can be read further back", async (t) => {
  const page = await signUp(t, "Rosa");
  const players = [await playerOn(page), await newPlayer("Saúl"), await newPlayer("Tere")];
  const [rosa, saul, tere] = players;
  let game = await tere.join(await saul.join(await rosa.create("vecindad", { opponents: ["human", "human"] })));
  await rosa.act(game, "buy", { item: "soldier" });
  for (;;) {
    game = await players[game.to_act].read(game);
    if (game.you === 1 && game.view.gold >= 330) break;
    const { type, ...more } = hoard(11)(game.view);
    game = await players[game.you].act(game, type, more);
  }
  await tere.act(game, "quit");
  for (let n = 0; n < 110; n++) await saul.act(game, "buy", { item: "soldier" });
  await open(page, game);
  assert.equal(await page.innerText(".news"), "Tere quit.");
  while (!(await page.textContent(".log")).includes("Rosa bought 1 soldier")) {
    const lines = await page.locator(".log li").count();
    await button(page, "Read further back").click();
    await page.locator(".log li").nth(lines).waitFor({ state: "attached" });
  }
  assert.ok(await button(page, "Read further back").isHidden());
});

test("a fight shows its sums with the powers from before it, and the last one is in the result", async (t) => {
  const page = await signUp(t, "Hugo", { size: "phone" });
  await start(page, "soldados", { seed: "campo" });
  const sums = ({ view }, { events: [fight] }) =>
    ["blue", "red"].map((squad) => {
      const [{ name, power }, roll] = [view.soldiers[view.conflict[squad]], fight[`${squad}_roll`]];
      return `${name}: power ${power} + die ${roll} = ${+(power + roll).toFixed(1)}`;
    });
  let before = await click(page, "March");
  let game = await click(page, "Fight");
  assert.deepEqual(await page.locator("dialog .sums p:not(.verdict)").allInnerTexts(), sums(before, game));

  const hugo = await playerOn(page);
  while (!game.result) [before, game] = [game, await hugo.act(game, game.view.conflict ? "fight" : "advance")];
  await page.waitForSelector(".banner");
  assert.deepEqual(await page.locator(".banner .sums p:not(.verdict)").allInnerTexts(), sums(before, game));
  await expectInView(page, ".banner .sums");
});

test("the heroes move while a game is watched to its end, and a draw says who drew", async (t) => {
  const page = await signUp(t, "Iris", { reducedMotion: "no-preference" });
  const iris = await playerOn(page);
  const game = await iris.create("vecindad", { opponents: ["classic", "expert", "expert"], seed: "mirador" });
  await open(page, await playUntil(iris, game, idle));
  await sees(page, "You are out");
  await goTo(page, "#/");
  await link(page, "Lost").click();
  await sees(page, "Watch to the end");
  await page.evaluate(() => {
    const places = () => [...document.querySelectorAll(".stage .piece")].map(({ style }) => style.transform).join();
    window.placesSeen = new Set();
    const note = () => document.querySelector(".banner") || window.placesSeen.add(places());
    new MutationObserver(note).observe(document.querySelector(".stage"), { subtree: true, attributeFilter: ["style"] });
  });
  await button(page, "Watch to the end").click();
  await page.waitForFunction(() => window.placesSeen.size >= 5);
  await page.keyboard.press("Escape");
  await page.waitForSelector(".banner");

  await goTo(page, "#/");
  await sees(page, "Your games", "main");
  await open(
    page,
    await iris.act(await iris.create("vecindad", { opponents: ["classic", "expert", "expert"] }), "quit"),
  );
  await sees(page, "Classic 2, Expert 3, and Expert 4 draw.", ".banner");
  await look(page, "four-seats");
});

test("each mode has its rules at hand, and a greyed button says why", async (t) => {
  const page = await signUp(t, "Juan");
  const rules = {
    soldados: /die of 1 to 20[^]*Score/,
    xochimilco: /bold[^]*Score/,
    vecindad: /limit is 11[^]*upkeep[^]*Battles[^]*glory/,
  };
  for (const [mode, words] of Object.entries(rules)) {
    await goTo(page, "#/");
    await start(page, mode);
    await button(page, "How to play").click();
    assert.match(await page.innerText("dialog"), words);
    await look(page, `help-${mode}`);
    await page.keyboard.press("Escape");
  }
  await settled(page);
  assert.equal(await page.innerText("[name=mine]:is([aria-disabled]) small"), "Needs 6 gold");
  await page.locator("[name=mine]").click({ force: true });
  await sees(page, "That costs 6 gold, and you have 3.", "#notice");
});

test("the home lists keep up by themselves, and my own table is not offered to me", async (t) => {
  const page = await signUp(t, "Kike");
  const [kike, luz] = [await playerOn(page), await newPlayer("Luz")];
  await sees(page, "No one is waiting");
  const game = await luz.create("vecindad", { opponents: ["human"], listed: true });
  await kike.create("vecindad", { opponents: ["human"], listed: true });
  await link(page, /Luz's game.*Join/).waitFor();
  await link(page, /Kike's game.*Your table/).waitFor();
  await kike.join(game);
  await luz.act(game, "end_turn");
  await page.locator(".entries a", { hasText: /Luz.*Your turn.*left/ }).waitFor();
  await link(page, /Luz's game/).waitFor({ state: "detached" });
});

test("the question of quitting says what it costs, and whether the game can be paused", async (t) => {
  const page = await signUp(t, "Mario");
  await start(page, "soldados");
  await button(page, "Quit").click();
  assert.match(await page.innerText("dialog"), /record a loss[^]*just leave: it is saved/);
  await look(page, "quit");
  await goTo(page, "#/");
  await sees(page, "Your games", "main");
  await againstFriend(page, "Nora");
  await button(page, "Quit").click();
  assert.match(await page.innerText("dialog"), /unranked[^]*clock runs on[^]*offer a pause/);
});

test("an invitation says who invites and for how long, or why it is no good", async (t) => {
  const [olga, pepe] = [await newPlayer("Olga"), await newPlayer("Pepe")];
  const table = () => olga.create("vecindad", { opponents: ["human"], turn_seconds: 120 });
  const [good, full, cancelled] = [
    await table(),
    await pepe.join(await table()),
    await olga.act(await table(), "quit"),
  ];
  const page = await visit(t, { allowed: /status of 404/ });
  for (const [id, words] of [
    [full.id, "This game is full"],
    [cancelled.id, "This game was called off"],
    [crypto.randomUUID(), "There is no such game"],
    ["cut-sho", "There is no such game"],
  ]) {
    await goTo(page, `#/join/${id}`);
    await sees(page, words, "main:not([inert]) h1");
    await look(page, "dead-invitation");
  }
  await goTo(page, `#/vecindad/${good.id}`);
  await sees(page, "Olga invites you to Vecindad");
  await sees(page, "Each player has 2 minutes for a turn.");
  await look(page, "invitation-to-a-stranger");
  await page.fill("#sign-up [name=name]", "Quique");
  await page.keyboard.press("Enter");
  await button(page, "Join").click();
  await sees(page, "Olga is playing");
  await goTo(page, `#/join/${good.id}`);
  await page.waitForURL(`**/vecindad/${good.id}`);
});

test("the invitation to a full game lets one of its players log in and play on", async (t) => {
  const password = "una contraseña larga";
  const [host, guest] = [await newPlayer("Remedios"), await newPlayer("Ulises", { password })];
  const game = await guest.join(await host.create("vecindad", { opponents: ["human"], turn_seconds: 3600 }));
  const page = await visit(t, { path: `/#/join/${game.id}` });
  await sees(page, "Are you one of its players?");
  await look(page, "invitation-to-a-full-game");
  await page.fill("#log-in [name=name]", "Ulises");
  await page.fill("#log-in [name=password]", password);
  await page.keyboard.press("Enter");
  await sees(page, "Remedios is playing");
});
