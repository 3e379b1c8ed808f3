import assert from "node:assert/strict";
import { test } from "node:test";
import { click, giveUp, link, look, signUp, start, visit } from "./support/index.js";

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
  await page.click("tr.mine a");
  await expectText("h1");
});

test("a saved game is resumed with one click, and going back returns home", async (t) => {
  const page = await signUp(t, "Ana");
  await start(page, "vecindad");
  await click(page, "End turn");
  await page.goBack();
  await page.getByRole("link", { name: "Round 2" }).waitFor();
  await look(page, "home");
  await page.getByRole("link", { name: "Round 2" }).click();
  assert.match(await page.innerText(".table"), /Round 2/);
});

test("the API's documentation is a link away", async (t) => {
  const page = await visit(t);
  await link(page, "API documentation").click();
  await page.waitForURL("**/docs/");
});
