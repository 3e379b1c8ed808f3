// Leaderboards, their charts, and a player's page.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import {
  button,
  expectInView,
  giveUp,
  goTo,
  link,
  look,
  newPlayer,
  playUntil,
  playerOn,
  sees,
  settled,
  signUp,
  start,
  visit,
} from "./support/index.js";

const BOARD = "/#/boards?mode=xochimilco";
const LONG_NAME = "Maximiliano Xicoténcatl";

const names = (page) => page.locator(".ranking tbody:not(.pinned) bdi").allInnerTexts();

/** A ranked game's dice cannot be chosen, so each tries until it has cleared the first level. */
async function score(player) {
  const fight = () => ({ type: "fight", attribute: "strength" });
  const game = await playUntil(player, await player.create("xochimilco"), fight, ({ view }) => view.level > 1);
  await (game.your_result ? score(player) : player.act(game, "quit"));
}

before(async () => {
  for (let n = 1; n <= 28; n++) {
    const player = await newPlayer(n === 1 ? LONG_NAME : `Player ${n}`);
    for (let games = n === 1 ? 9 : 1; games > 0; games--) await score(player);
  }
});

test("a board opens on proven, says what that means, pins my row and marks me in the histogram", async (t) => {
  const page = await signUp(t, "Dani");
  await start(page, "xochimilco");
  await giveUp(page);
  await page.click("#masthead a[href*=boards]");
  await page.selectOption("[name=mode]", "xochimilco");
  await sees(page, /Proven adds up a player's score \(10 a level.*plus 3/);
  assert.equal(await page.inputValue("[name=aggregate]"), "proven");
  assert.match(await page.innerText(".pinned .mine"), /Dani \(You\)/);
  assert.match(await page.innerText(".legend-keys"), /You \(Proven\): 0\s+All players \(Proven\): 2\.\d/);
  const left = async (selector) => (await page.locator(selector).boundingBox()).x;
  assert.equal(await left(".marker.own"), await left(".histogram"));
  assert.ok((await left(".marker.everyone")) > (await left(".marker.own")));
  assert.equal(await page.locator(".chart li").count(), 9);
  assert.doesNotMatch(await page.innerText("main"), /\.\d{3}/);
  await look(page, "boards");

  await page.click(".more-filters summary");
  await page.selectOption("[name=metric]", "lives_left");
  await sees(page, "Lives left: 29 players");
  assert.ok(await page.isVisible("[name=metric]"));
  await page.reload();
  assert.equal(await page.inputValue("[name=metric]"), "lives_left");
  await settled(page);
  let pagesAsked = 0;
  page.on("request", (request) => (pagesAsked += request.url().includes("cursor=")));
  await button(page, "Show more").evaluate((more) => [more.click(), more.click()]);
  await page.locator("tbody:not(.pinned) tr").nth(28).waitFor();
  assert.equal(pagesAsked, 1);
});

test("weeks and months are stepped through, and an empty one says so, as does the chart beside it", async (t) => {
  const page = await signUp(t, "Eli");
  await goTo(page, "#/boards?mode=xochimilco&period=2020-W52");
  await sees(page, "No ranked game was finished in this period.");
  await sees(page, "You finished no ranked game in this period.");
  for (const [step, period, name] of [
    ["Later", "2020-W53", /Dec 28, 2020.*Jan 3, 2021/],
    ["Later", "2021-W01", /Jan 4.*10, 2021/],
    ["Earlier", "2020-W53", /Dec 28, 2020/],
  ]) {
    await button(page, step).click();
    await page.waitForURL(`**period=${period}`);
    await sees(page, name, ".stepper");
  }
  await look(page, "boards-week");
  await page.click(".more-filters summary");
  await page.selectOption("[name=period]", "month");
  await page.waitForSelector("#later[aria-disabled]");
  await goTo(page, "#/boards?period=2020-12");
  await sees(page, "December 2020");
  await button(page, "Later").click();
  await sees(page, "January 2021");
});

test("a board takes a minimum of games, and finds a player by name", async (t) => {
  const page = await visit(t, { path: BOARD, allowed: /status of 404/ });
  await newPlayer("Nadie");
  const find = (name) =>
    settled(page)
      .then(() => page.fill("#find", name))
      .then(() => page.keyboard.press("Enter"));
  await sees(page, LONG_NAME);
  await find("Pepito");
  await sees(page, "No player is named “Pepito”.");
  await find(" player 28 ");
  await sees(page, "Player 28", ".sought");
  await find("nadie");
  await sees(page, "That player is not on this board.");
  await button(page, "Back to the top of the board").click();
  await page.waitForSelector(".warning", { state: "detached" });
  await page.click(".more-filters summary");
  await page.selectOption("[name=min_games]", "5");
  await sees(page, "Score: 1 player");
  assert.deepEqual(await names(page), [LONG_NAME]);
});

test("a board of chosen players has a link that shows the same to anyone", async (t) => {
  const page = await visit(t, { path: BOARD });
  await page.getByText("A board of chosen players").click();
  for (const name of ["Player 7", LONG_NAME, "Player 9"]) {
    await page.fill("#add", name);
    await page.keyboard.press("Enter");
    await sees(page, name, ".chip");
  }
  await button(page, "Player 9 Remove").click();
  await sees(page, "Score: 2 players");
  await look(page, "chosen-players");
  const other = await visit(t, {
    path: `/${new URL(await page.getByLabel("Link to this board").inputValue()).hash}`,
    locale: "es-MX",
  });
  await sees(other, "2 jugadores");
  assert.deepEqual(await names(other), [LONG_NAME, "Player 7"]);
  await look(other, "boards-es");
});

test("a player's page plots their results against the average across players", async (t) => {
  const page = await visit(t, { path: BOARD });
  await link(page, LONG_NAME).click();
  await sees(page, "Results over time");
  const {
    items: [player],
  } = await (await newPlayer("Flor")).get(`/players?name=${LONG_NAME}`);
  const read = (path) => page.evaluate((path) => fetch(`v1${path}`).then((response) => response.json()), path);
  const [{ items }, { averages }] = [await read(`/players/${player.id}/results`), await read("/xochimilco/stats")];
  assert.equal(
    await page.getAttribute(".timeline", "aria-label"),
    items
      .map(({ score }) => score)
      .reverse()
      .join(", "),
  );
  const shown = (await page.innerText(".legend-keys")).match(/All players: ([\d.]+)/)[1];
  assert.ok(Math.abs(shown - averages.score) <= 0.05);
  await look(page, "player");
  await page.selectOption("[name=mode]", "soldados");
  await sees(page, "No ranked game of this kind");
});

test("a board opens on a podium, with the plain average beside the ranked value, and its plot is read by a tap", async (t) => {
  const page = await visit(t, { path: BOARD, size: "phone" });
  await sees(page, LONG_NAME, ".top-three");
  await expectInView(page, ".top-three, .ranking tbody tr:first-child");
  assert.ok(await page.isHidden("[name=aggregate]"));
  const [top] = (await (await newPlayer("Lectora")).get("/xochimilco/leaderboard")).items;
  const row = await page.innerText(".ranking tbody tr");
  const [average, value] = row
    .match(/Average ([\d.]+)\s+([\d.]+)/)
    .slice(1)
    .map(Number);
  assert.ok(Math.abs(average - top.average) < 0.06 && Math.abs(value - top.value) < 0.06 && average > value, row);
  await page.locator(".histogram .column").last().tap({ force: true });
  await sees(page, /^1 player from/, ".readout");
  assert.equal(await page.locator(".axis span").count(), 6);
});

test("a board of chosen players compares me with them, and is found again after leaving it", async (t) => {
  const page = await signUp(t, "Amiga");
  await score(await playerOn(page));
  await goTo(page, BOARD.slice(1));
  await sees(page, "Whole site");
  await page.getByText("A board of chosen players").click();
  await page.fill("#add", "Player 7");
  await page.keyboard.press("Enter");
  await sees(page, "These players", ".chart");
  await page.click("#masthead .brand");
  await page.click("#masthead a[href*=boards]");
  await button(page, "Your board of 2 chosen players").waitFor();
  // Another board is kept beside it.
  await page.getByText("A board of chosen players").click();
  for (const name of ["Player 8", "Player 9"]) {
    await page.fill("#add", name);
    await page.keyboard.press("Enter");
    await sees(page, name, ".chip");
  }
  await button(page, "Your board of 2 chosen players").click();
  await sees(page, "Player 7", ".chip");
  await button(page, "Your board of 3 chosen players").waitFor();
});
