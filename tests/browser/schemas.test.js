// The general screen and setup form on a mode with every kind of field and action: tests/browser/oddities/market.rs.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  click,
  example,
  giveUp,
  goTo,
  link,
  look,
  open,
  playerOn,
  press,
  sees,
  serve,
  signUp,
  start,
} from "./support/index.js";

const { site } = await serve({ binary: example("oddities") });

const MARKUP = "<img src=x onerror=alert(1)>";

const field = (page, label) => page.getByLabel(label, { exact: true });
const faultBeside = (page, name) =>
  page
    .locator(".field", { has: page.locator(`[name="${name}"]`) })
    .last()
    .getByRole("alert");
const isFocused = (control) => control.evaluate((element) => element === document.activeElement);

async function inMarket(t, name, options) {
  const page = await signUp(t, name, { site, ...options });
  const player = await playerOn(page);
  const game = await player.create("market");
  await open(page, game);
  const lastAction = async () => (await player.get(`/market/games/${game.id}/history?order=newest`)).items[0].action;
  return { page, lastAction };
}

async function setupOfLatest(page) {
  return (await (await playerOn(page)).get("/games")).items[0].setup;
}

test("an untouched form gives the default setup", async (t) => {
  const page = await signUp(t, "Ana", { site });
  await start(page, "market");
  assert.deepEqual(await setupOfLatest(page), (await (await playerOn(page)).create("market")).setup);
});

test("each kind of field reaches the server as it was filled in", async (t) => {
  const page = await signUp(t, "Beto", { site });
  const choose = async () => {
    await field(page, "Coins").fill(" ２０ ");
    await field(page, "Luck").fill("-3");
    await field(page, "On credit").check();
    await field(page, "Name").fill("La Güera");
    await field(page, "Favourite").selectOption("Prickly pear");
    for (let added = 0; added < 2; added++) await button(page, "Add one").click();
    assert.equal(await button(page, "Add one").count(), 0);
    await button(page, "Remove the last").click();
    await field(page, "Basket, no. 2").selectOption("Prickly pear");
    await field(page, "Closing hour (optional)").fill("0");
    await field(page, "Banned").selectOption("Mango");
    await page.getByRole("checkbox", { name: "Awning" }).check();
    await field(page, "Width").fill("4");
    await field(page, "Transport").selectOption("Cart");
    await field(page, "Wheels").fill("3");
    await look(page, "market-setup");
  };
  await start(page, "market", { choose });
  assert.deepEqual(await setupOfLatest(page), {
    coins: 20,
    luck: -3,
    on_credit: true,
    name: "La Güera",
    favourite: "prickly_pear",
    basket: ["mango", "prickly_pear"],
    closing_hour: 0,
    banned: "mango",
    awning: { width: 4, striped: false },
    transport: { type: "cart", wheels: 3 },
  });
});

test("what is wrong with a field is said beside it, whether the client or the server finds it", async (t) => {
  const page = await signUp(t, "Cris", { site, path: "/#/new/market", allowed: /status of 422/ });
  for (const [label, name, wrong, right, fault] of [
    ["Coins", "coins", "100", "60", "Coins: type a whole number from 1 to 99."],
    ["Luck", "luck", "1.5", "1", "Luck: type a whole number from -5 to 5."],
    ["Name", "name", "Frutas y verduras", "Frutas", "Name: type at most 12 characters."],
  ]) {
    await field(page, label).fill(wrong);
    await button(page, "Start").click();
    assert.equal(await faultBeside(page, `setup.${name}`).innerText(), fault);
    await field(page, label).fill(right);
  }
  await field(page, "On credit").check();
  await button(page, "Start").click();
  assert.match(await faultBeside(page, "setup.on_credit").innerText(), /needs at most 50 coins/);
  assert.ok(await isFocused(field(page, "On credit")));
  await look(page, "market-refused");
});

test("an amount starts at its default, and the mode's refusal of it is shown", async (t) => {
  const { page, lastAction } = await inMarket(t, "Dani", { allowed: /status of 409/ });
  await look(page, "market");
  assert.equal(await field(page, "Quantity").inputValue(), "1");
  await field(page, "Quantity").fill("11");
  await field(page, "Fruit").selectOption("Prickly pear");
  await click(page, "Buy");
  await sees(page, "You cannot afford so many.");
  await field(page, "Quantity").fill("4");
  await press(page, "Enter");
  assert.deepEqual(await lastAction(), { type: "buy", fruit: "prickly_pear", quantity: 4 });
  await sees(page, "6 coins left", ".turn");
  assert.ok(await isFocused(field(page, "Quantity")));

  await field(page, "Quantity").fill("6");
  await click(page, "Buy");
  assert.match(await page.innerText(".banner"), /Victory!\s+Out of coins\.[^]*Fruit bought\s+10/);
  await page.click(".banner a[href*=boards]");
  await page.click(".more-filters summary");
  await page.selectOption("[name=metric]", "Fruit bought");
  await sees(page, "Proven adds up a player's fruit bought");
});

test("one of fifty actions is picked field by field, and one with no fields is a button", async (t) => {
  const { page, lastAction } = await inMarket(t, "Eli", { size: "narrow" });
  assert.equal(await field(page, "Stall").locator("option").count(), 10);
  await field(page, "Stall").selectOption("7");
  await field(page, "Aisle").selectOption("3");
  await click(page, "Visit");
  assert.deepEqual(await lastAction(), { type: "visit", aisle: 3, stall: 7 });
  await click(page, "Look around");
  assert.deepEqual(await lastAction(), { type: "look_around" });
});

test("a blank must be filled in, and markup stays text in the drawing, the log and the help", async (t) => {
  const { page } = await inMarket(t, "Flor");
  await button(page, "Shout").click();
  await sees(page, "Words: fill this in.");
  await field(page, "Words").fill(MARKUP);
  await click(page, "Shout");
  for (const part of [".drawing", ".news", ".log"]) await sees(page, MARKUP, part);
  await button(page, "How to play").click();
  assert.deepEqual(await page.locator(".prose > *").evaluateAll((all) => all.map(({ localName }) => localName)), [
    "h3",
    "p",
    "ol",
    "p",
  ]);
  assert.deepEqual(await page.locator(".prose li").allInnerTexts(), ["buy fruit.", "See the map."]);
  await sees(page, MARKUP, "dialog");
  assert.equal(await page.locator("img, dialog a").count(), 0);
  await look(page, "market-help");
});

test("Quit takes the mode's own action for it, which has no second control", async (t) => {
  const { page, lastAction } = await inMarket(t, "Gabo");
  assert.equal(await button(page, "Go home").count(), 0);
  await giveUp(page);
  assert.deepEqual(await lastAction(), { type: "go_home" });
  await sees(page, "Went home.", ".banner");
});

test("a challenge's maker chooses the setup but for its personal fields, which each player chooses", async (t) => {
  const page = await signUp(t, "Hugo", { site, path: "/#/challenges", allowed: /status of 422/ });
  await page.getByLabel("Its name").fill("Tianguis");
  await page.selectOption("[name=mode]", "market");
  await field(page, "Coins").fill("60");
  assert.equal(await field(page, "Name").count(), 0);
  await field(page, "On credit").check();
  await button(page, "Make it").click();
  assert.match(await faultBeside(page, "setup.on_credit").innerText(), /needs at most 50 coins/);
  await field(page, "Coins").fill("7");
  await button(page, "Make it").click();

  await sees(page, /Coins: 7\..*On credit: Yes\..*Transport: On foot\./);
  assert.equal(await field(page, "Coins").count(), 0);
  await field(page, "Name").fill("Don Hugo");
  await button(page, "Play").click();
  await sees(page, "Coins: 7", ".drawing");
  assert.equal((await setupOfLatest(page)).name, "Don Hugo");

  await goTo(page, "#/");
  await link(page, "Play, or see the board: Market").click();
  await button(page, "Play").click();
  await sees(page, "Coins: 10", ".drawing");
});

test("a list of opponents grows, and offers the terms of a game between people only where they apply", async (t) => {
  const page = await signUp(t, "Iris", { site });
  const choose = async () => {
    await page.getByLabel("Count it for our duel ratings").check();
    await button(page, "Add one").click();
    assert.ok(await page.getByLabel("Count it for our duel ratings").isHidden());
    await field(page, "Rivals, no. 2").selectOption("Random");
    await page.getByLabel("Time for each turn").selectOption("2 minutes");
    await look(page, "race-setup");
  };
  await start(page, "race", { choose });
  const expected = { opponents: ["human", "random"], listed: false, turn_seconds: 120, rated: false };
  assert.deepEqual(await setupOfLatest(page), expected);
});
