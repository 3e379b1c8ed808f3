import assert from "node:assert/strict";
import { test } from "node:test";
import { button, click, lookTwice, signUp, start, visit } from "./support.js";

async function giveUp(page) {
  await button(page, "Quit").click();
  await click(page, "Quit");
}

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
  await lookTwice(page, "home");
  await page.getByRole("link", { name: "Your turn" }).click();
  assert.match(await page.innerText(".table"), /Round 2/);
});

test("a refusal shows its detail, and a password logs in from another browser", async (t) => {
  const first = await signUp(t, "Beto");
  await first.click(".me");
  await first.getByLabel("New password").fill("trajinera azul");
  await lookTwice(first, "account");
  await Promise.all([first.waitForResponse("**/v1/me"), button(first, "Save").click()]);

  const second = await visit(t, { allowed: /status of 409/ });
  await second.fill("[name=name]", "beto");
  await button(second, "Start playing").click();
  await second.getByRole("alert").getByText("That name is taken").waitFor();
  await lookTwice(second, "welcome");
  await second.fill("[name=password]", "trajinera azul");
  await button(second, "Log in").click();
  await second.getByText("What shall we play, Beto?").waitFor();
  await second.getByLabel("Cambiar a español").click();
  await second.getByText("¿A qué jugamos, Beto?").waitFor();
  assert.equal(await second.getAttribute("html", "lang"), "es");
});

test("the leaderboard follows its filters, pins my row and charts my averages", async (t) => {
  const page = await signUp(t, "Dani");
  const post = async (path, data, token) =>
    (
      await page.request.post(new URL(`/v1${path}`, page.url()).href, {
        data,
        headers: { Authorization: `Bearer ${token}` },
      })
    ).json();
  for (let n = 1; n <= 28; n++) {
    const { token } = await post("/players", { name: `Player ${n}` });
    let game = await post("/xochimilco/games", {}, token);
    const actions = `/xochimilco/games/${game.id}/actions`;
    // A ranked game's dice cannot be chosen, and each must score to keep Dani off the first page.
    while (game.view.level === 1 && !game.result)
      game = await post(actions, { type: "fight", attribute: "strength" }, token);
    await post(actions, { type: "quit" }, token);
  }
  await start(page, "xochimilco");
  await giveUp(page);
  await page.click("#masthead a[href*=boards]");
  await page.selectOption("[name=mode]", "xochimilco");
  assert.match(await page.innerText(".pinned .mine"), /Dani \(You\)/);
  assert.equal(await page.locator(".chart li").count(), 9);
  await lookTwice(page, "boards");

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
});
