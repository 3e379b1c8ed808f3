import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, giveUp, goTo, look, newPlayer, playUntil, sees, signUp, start } from "./support/index.js";

test("a name made of HTML is text wherever it appears", async (t) => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await signUp(t, name);
  const expectText = async (selector) => {
    await page.locator(selector, { hasText: name }).first().waitFor();
    assert.equal(await page.locator("img").count(), 0);
  };
  await expectText("h1");
  await start(page, "vecindad");
  await expectText(".seats");
  await giveUp(page);
  await expectText(".banner");
  await expectText(".log");
  await page.click(".banner a[href*=boards]");
  await expectText("tr.mine");
});

test("a saved game is resumed with one click, and going back returns home", async (t) => {
  const page = await signUp(t, "Ana");
  await start(page, "vecindad");
  await click(page, "End turn");
  await page.goBack();
  await page.getByRole("link", { name: "Your turn" }).waitFor();
  await look(page, "home");
  await page.getByRole("link", { name: "Your turn" }).click();
  assert.match(await page.innerText(".table"), /Round 2/);
});

test("the leaderboard follows its filters, pins my row and charts my averages", async (t) => {
  const page = await signUp(t, "Dani");
  for (let n = 1; n <= 28; n++) {
    const player = await newPlayer(n === 1 ? "Maximiliano Xicoténcatl" : `Player ${n}`);
    // A ranked game's dice cannot be chosen, and each must score to keep Dani off the first page.
    const fight = () => ({ type: "fight", attribute: "strength" });
    const game = await playUntil(player, await player.create("xochimilco"), fight, ({ view }) => view.level > 1);
    await player.act(game, "quit");
  }
  await start(page, "xochimilco");
  await giveUp(page);
  await page.click("#masthead a[href*=boards]");
  await page.selectOption("[name=mode]", "xochimilco");
  assert.match(await page.innerText(".pinned .mine"), /Dani \(You\)/);
  assert.equal(await page.locator(".chart li").count(), 9);
  assert.doesNotMatch(await page.innerText("main"), /\.\d{3}/);
  await look(page, "boards");

  await page.selectOption("[name=metric]", "lives_left");
  await page.getByRole("columnheader", { name: "Lives left" }).waitFor();
  await page.selectOption("[name=period]", "week");
  await page.reload();
  assert.deepEqual(
    [await page.inputValue("[name=metric]"), await page.inputValue("[name=period]")],
    ["lives_left", "week"],
  );
  let pagesAsked = 0;
  page.on("request", (request) => (pagesAsked += request.url().includes("cursor=")));
  await button(page, "Show more").evaluate((more) => [more.click(), more.click()]);
  await page.locator("tbody:not(.pinned) tr").nth(28).waitFor();
  assert.equal(pagesAsked, 1);

  await goTo(page, "#/boards?mode=xochimilco&period=2020-W10");
  await sees(page, "No ranked game was finished in this period.");
  await sees(page, "You finished no ranked game in this period.");
});
