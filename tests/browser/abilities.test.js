// The screens around the games follow what /v1/modes says that each mode can do.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  example,
  goTo,
  link,
  look,
  newPlayer,
  open,
  playerOn,
  sees,
  serve,
  signUp,
  visit,
} from "./support/index.js";

const { site } = await serve({ binary: example("oddities") });

const partOf = (page, panel, mode) => page.getByRole("region", { name: panel }).getByRole("group", { name: mode });

test("with several modes for people, each has its own queue, open tables and ratings", async (t) => {
  await (await newPlayer("Ana", { site })).create("race", { listed: true });
  const page = await signUp(t, "Beto", { site });
  await partOf(page, "Open tables", "Race").getByText("Ana's game").waitFor();
  await partOf(page, "Open tables", "Vecindad").getByText("No one is waiting. Start Vecindad").waitFor();
  assert.deepEqual(await page.locator(".half h3").allInnerTexts(), ["Vecindad", "Race", "Vecindad", "Race"]);
  assert.deepEqual(await page.locator(".dailies h3").allInnerTexts(), ["Vecindad", "Market"]);
  await look(page, "home-of-several");

  await partOf(page, "Duels", "Race").getByRole("link", { name: "Duel ratings" }).click();
  assert.equal(await page.inputValue("[name=mode]"), "race");
  assert.deepEqual(await page.locator("[name=mode] option").allInnerTexts(), ["Vecindad", "Race"]);
  await look(page, "ratings-of-several");
  await page.click("[name=slow]");
  await page.waitForURL("**/#/race/*");
  await sees(page, "Whoever takes the fifth step wins.");
  await button(page, "Stop looking").click();
  await partOf(page, "Duels", "Vecindad").locator("[name=slow]").click();
  await page.waitForURL("**/#/vecindad/*");
});

test("an action that holds a seat is offered by that seat's name", async (t) => {
  const page = await signUp(t, "Zoe", { site });
  await open(page, await (await playerOn(page)).create("race", { opponents: ["random", "random"] }));
  assert.deepEqual(await page.locator(".choices button").allInnerTexts(), ["Random (1)", "Random (2)"]);
});

test("an invitation is found though its link has lost the mode", async (t) => {
  const { id } = await (await newPlayer("Cris", { site })).create("race", { opponents: ["human", "random", "human"] });
  const page = await visit(t, { site, path: `/#/join/${id}`, allowed: /status of 404/ });
  await sees(page, "Cris invites you to Race");
  await sees(page, "2 seats are free.");
  await sees(page, "Rivals: A friend, Random, and A friend.");
});

test("with one mode that can only be played alone, nothing else is offered or reached by its address", async (t) => {
  const soloOnly = async (route) => {
    const { items } = await (await route.fetch()).json();
    const market = items.find(({ mode }) => mode === "market");
    const abilities = { lobby: false, queue: false, ratings: false, challenges: false, daily: false };
    await route.fulfill({ json: { items: [{ ...market, abilities }] } });
  };
  const page = await signUp(t, "Dani", { site, prepare: (context) => context.route("**/v1/modes", soloOnly) });
  await sees(page, "What shall we play");
  assert.deepEqual(await page.locator("main h2").allInnerTexts(), ["Market", "Your games"]);
  await look(page, "home-of-one");
  for (const hash of ["#/ratings", "#/challenges", "#/daily/market", "#/new/race"]) {
    await link(page, "Leaderboards").click();
    await sees(page, "Filters:");
    assert.equal(await page.locator("a[href*=ratings], a[href*=challenges]").count(), 0);
    await goTo(page, hash);
    await sees(page, "What shall we play");
  }
});

test("a list of modes that fails is said to, and is read again", async (t) => {
  const refuse = (route) => route.fulfill({ status: 500, json: { code: "internal" } });
  // The page asks early, and once more before it complains.
  const prepare = (context) => context.route("**/v1/modes", refuse, { times: 2 });
  const page = await visit(t, { site, prepare, allowed: /status of 500/ });
  await sees(page, "Something went wrong in the server.");
  await button(page, "Try again").click();
  await page.waitForSelector("#sign-up");
});
