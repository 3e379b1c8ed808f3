// A press plays the move that the player chose, and no other.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  acting,
  button,
  click,
  hoard,
  holdBack,
  open,
  playUntil,
  playerOn,
  press,
  sees,
  settled,
  signUp,
  start,
  stopTime,
  wiseMove,
} from "./support/index.js";

const shown = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy]"));

/** Makes a gesture twice, 280 ms apart by the page's clock, and returns the actions that were sent. */
async function twice(page, gesture) {
  const sent = [];
  page.on("request", (request) => request.url().includes("/actions") && sent.push(request.postDataJSON().type));
  await Promise.all([page.waitForResponse("**/actions*"), gesture()]);
  await shown(page);
  await page.clock.runFor(280);
  await gesture();
  await shown(page);
  await page.clock.runFor(1000);
  return [...sent];
}

/** A press at the place where the control is now, whatever is there later. */
async function pressOn(page, control, device = "mouse") {
  const { x, y, width, height } = await control.boundingBox();
  const place = [x + width / 2, y + height / 2];
  return () => (device === "mouse" ? page.mouse.click(...place) : page.touchscreen.tap(...place));
}

async function inXochimilco(t, name, isFarEnough, options) {
  const page = await signUp(t, name, options);
  const player = await playerOn(page);
  const game = await playUntil(
    player,
    await player.create("xochimilco", { hero: "maria", seed: "golden 2" }),
    wiseMove,
    ({ view }) => isFarEnough(view),
  );
  await open(page, game);
  return { page, player, game };
}

test("two presses of End turn end one turn, by mouse, by Enter and by its key", async (t) => {
  const page = await signUp(t, "Ana");
  await start(page, "vecindad", { seed: "paseo" });
  await stopTime(page);
  assert.deepEqual(await twice(page, await pressOn(page, button(page, "End turn"))), ["end_turn"]);
  assert.deepEqual(await twice(page, () => page.keyboard.press("Enter")), ["end_turn"]);
  assert.deepEqual(await twice(page, () => page.keyboard.press("e")), ["end_turn"]);
  await sees(page, "Round 4");
});

test("a key that is held acts once", async (t) => {
  const page = await signUp(t, "Beto");
  await start(page, "vecindad", { seed: "paseo" });
  await button(page, "End turn").focus();
  for (const key of ["Enter", "e"]) {
    await acting(page, () => page.keyboard.down(key));
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(key).then(() => settled(page));
    await page.keyboard.up(key);
  }
  await sees(page, "Round 3");
});

test("a second Enter after an answer does not fight the next villain, and the wheel leaves the answer alone", async (t) => {
  const { page, player, game } = await inXochimilco(t, "Cris", ({ level }) => level === 12);
  const answer = String(wiseMove(game.view).value);
  await page.fill("[name=value]", answer);
  await page.hover("[name=value]");
  await page.mouse.wheel(0, 120);
  await page.keyboard.press("ArrowDown");
  await stopTime(page);
  assert.deepEqual(await twice(page, () => page.keyboard.press("Enter")), ["answer"]);
  assert.equal((await player.read(game)).view.level, 13);
});

test("an answer that is not a whole number costs nothing, and one with spaces or wide digits counts", async (t) => {
  const { page, game } = await inXochimilco(t, "Chema", ({ level }) => level === 2);
  for (const typed of ["", "1e1", "7.5", "1000"]) {
    await page.fill("[name=value]", typed);
    await page.keyboard.press("Enter");
    await sees(page, "Your answer: type a whole number from 0 to 999.");
  }
  const wide = String(wiseMove(game.view).value).replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
  await page.fill("[name=value]", ` ${wide} `);
  const { version, view } = await press(page, "Enter");
  assert.deepEqual([version, view.level], [game.version + 1, 3]);
});

test("a double tap on a gift or a fight plays one move", async (t) => {
  const { page } = await inXochimilco(t, "Dani", ({ level }) => level === 5, { size: "phone" });
  await stopTime(page);
  assert.deepEqual(await twice(page, await pressOn(page, page.locator("[name=gift-life]"), "finger")), ["accept"]);
  assert.deepEqual(await twice(page, await pressOn(page, page.locator("[name=strength]"), "finger")), ["fight"]);
});

test("in Soldados a second press neither fights the next conflict nor skips a fight's result", async (t) => {
  const page = await signUp(t, "Eli");
  await start(page, "soldados", { seed: "campo" });
  await button(page, "March").focus();
  await stopTime(page);
  assert.deepEqual(await twice(page, () => page.keyboard.press("Enter")), ["advance"]);
  assert.deepEqual(await twice(page, await pressOn(page, button(page, "Fight"))), ["fight"]);
  await sees(page, "defeated", "dialog");
});

test("a conflict waits for an open card, and for the question of quitting", async (t) => {
  const page = await signUp(t, "Flor");
  await start(page, "soldados", { seed: "campo" });
  for (const [opener, title] of [
    ["[name=soldier3]", "Soldier's card"],
    ["[name=quit]", "Give up this game?"],
  ]) {
    const release = await holdBack(page, "**/actions*");
    await button(page, "March").click();
    await page.click(opener);
    release();
    await settled(page);
    assert.deepEqual(await page.locator("dialog h2").allInnerTexts(), [title]);
    await page.keyboard.press("Escape");
    await click(page, "Flee");
  }
});

test("a slow move shows that it is pending, and a press made meanwhile is answered", async (t) => {
  const page = await signUp(t, "Gabo");
  await start(page, "vecindad", { seed: "paseo" });
  const release = await holdBack(page, "**/actions*");
  await button(page, "End turn").click();
  await sees(page, "Sending…");
  await page.keyboard.press("s");
  await sees(page, "what you pressed last is still under way");
  release();
  await settled(page);
  assert.match(await page.innerText(".orders"), /Round 2[^]*Soldiers\s+0/);
  assert.equal(await page.innerText("#messages").then((text) => text.trim()), "");
});

test("ten soldiers are bought as fast as the key is pressed, and End turn waits behind them once", async (t) => {
  const page = await signUp(t, "Hugo");
  const player = await playerOn(page);
  const game = await playUntil(
    player,
    await player.create("vecindad", { seed: "oro" }),
    hoard(3),
    ({ view }) => view.gold >= 30,
  );
  await open(page, game);
  await button(page, "Roll").focus();
  await press(page, "Enter");
  await page.keyboard.press("Enter");
  const release = await holdBack(page, "**/actions*");
  for (const key of "ssssssssssee") await page.keyboard.press(key);
  release();
  await settled(page);
  assert.equal((await player.read(game)).version, game.version + 12);
  assert.equal(await page.evaluate(() => document.activeElement.name), "roll");
  assert.match(await page.textContent(".log"), /Hugo bought 1 soldier/);
});

test("what was pressed behind a refused move is not played", async (t) => {
  const page = await signUp(t, "Iris", { allowed: /status of 409/ });
  await start(page, "vecindad", { seed: "paseo" });
  const release = await holdBack(page, "**/actions*");
  for (const key of "sse") await page.keyboard.press(key);
  release();
  await sees(page, "That costs 3 gold, and you have 0.");
  await settled(page);
  await sees(page, "Round 1");
});

test("a double click does not go on to press something on the next screen", async (t) => {
  const page = await signUp(t, "Juan");
  await page.waitForSelector(".home");
  await stopTime(page);
  await page.click('a[href="#/new/soldados"]');
  await page.waitForSelector("summary");
  await page.clock.runFor(280);
  await (
    await pressOn(page, button(page, "Start"))
  )();
  assert.equal(await page.locator("[aria-busy], .game").count(), 0);
  await page.clock.runFor(1000);
  await button(page, "Start").click();
  await page.waitForSelector(".game");
});
