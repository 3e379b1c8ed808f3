import assert from "node:assert/strict";
import { test } from "node:test";
import {
  acting,
  button,
  click,
  isFirefox,
  look,
  playUntil,
  playerOn,
  press,
  sees,
  signUp,
  start,
} from "./support/index.js";

const KEYS = { north: "ArrowUp", east: "ArrowRight", south: "ArrowDown", west: "ArrowLeft" };

/** Takes a turn by keyboard, always stepping to the least trodden open cell. */
async function explore(page, visits, onRoll) {
  let game = await press(page, "r");
  await onRoll?.(game.view);
  while (game.view.steps_left > 0) {
    const count = ({ row, col }) => visits[`${row},${col}`] ?? 0;
    const [next] = game.view.highlights.filter(({ kind }) => kind !== "blocked").sort((a, b) => count(a) - count(b));
    visits[`${next.row},${next.col}`] = count(next) + 1;
    game = await press(page, KEYS[next.direction]);
  }
  if (game.your_result) return game;
  const purchase = game.view.mines < 4 ? { key: "m", price: 6 } : { key: "s", price: 3 };
  if (game.view.gold >= purchase.price) await press(page, purchase.key);
  return press(page, "e");
}

test("a game is played to its end by keyboard, through a reload", async (t) => {
  const page = await signUp(t, "Ana");
  await start(page, "vecindad", {
    seed: "paseo",
    choose: () => look(page, "new-vecindad").then(() => page.fill("[name=max_rounds]", "24")),
  });
  const opacities = await page
    .locator(".fog use")
    .evaluateAll((cells) => cells.map((cell) => cell.getAttribute("opacity")));
  assert.deepEqual(
    ["0", "0.4", "0.9"].map((level) => opacities.filter((opacity) => opacity === level).length),
    [1, 8, 391],
  );

  const visits = {};
  let game;
  let hasFlashed = false;
  do {
    game = await explore(page, visits, async ({ highlights, round }) => {
      if (round === 23) await look(page, "vecindad", { inView: ".stage, .orders" });
      const blocked = highlights.find(({ kind }) => kind === "blocked");
      if (!blocked || hasFlashed) return;
      // The flash is brief, so the page itself looks for it.
      await page.evaluate(() =>
        addEventListener("keydown", () => (window.flash = document.querySelector(".flash")), { once: true }),
      );
      await page.keyboard.press(KEYS[blocked.direction]);
      hasFlashed = await page.evaluate(() => Boolean(window.flash));
    });
    if (game.view.round !== 3) continue;
    const before = await page.innerText(".table");
    await page.reload();
    await page.waitForSelector(".table");
    assert.equal(await page.innerText(".table"), before);
  } while (!game.result);

  assert.ok(hasFlashed);
  assert.match(await page.innerText(".banner"), /Gold collected[^]*Game average/);
  await look(page, "vecindad-result");
});

test("on a phone a tap moves the hero, and after a defeat the game can be watched to its end", async (t) => {
  const page = await signUp(t, "Beto", { size: "phone" });
  const choose = () => Promise.all([1, 2].map((n) => page.selectOption(`[name=rival${n}]`, "expert")));
  await start(page, "vecindad", { seed: "mirador", choose });
  const { view } = await click(page, "Roll");
  assert.equal(
    await page
      .locator(".highlight rect")
      .first()
      .evaluate((square) => getComputedStyle(square).fillOpacity),
    "0.3",
  );
  await look(page, "vecindad-close", { inView: ".stage, .news, .shop" });
  const game = await acting(page, () => page.locator(".highlight.open").first()[isFirefox ? "click" : "tap"]());
  assert.notDeepEqual(game.view.hero, view.hero);

  const box = (selector) => page.locator(selector).first().boundingBox();
  const [map, zoom] = await Promise.all([".window", "[name=zoom]"].map(box));
  assert.ok(zoom.y >= map.y + map.height);
  // Firefox pads the screen box of SVG text, so these are in the map's own units.
  const [badge, army] = await page.evaluate(() =>
    [".badge", ".army"].map((part) => {
      const { y, height } = document.querySelector(`.stage .piece ${part}`).getBBox();
      return { top: y, bottom: y + height };
    }),
  );
  assert.ok(army.bottom <= badge.top);

  const [beto, pass] = [await playerOn(page), () => ({ type: "end_turn" })];
  const homeless = await playUntil(beto, game, pass, ({ view }) => !view.city);
  await sees(page, "Expert 3 took Beto's city.", ".news");
  await playUntil(beto, homeless, pass);
  await sees(page, "Beto was defeated, and is out.", ".news");
  await look(page, "vecindad-defeat", { inView: ".news, .orders" });
  await button(page, "Watch to the end").click();
  assert.match(await page.innerText(".banner"), /Defeat\s+Expert \d wins/);
  await look(page, "vecindad-watched");
});

test("two browsers share a game by its invitation, live and on the clock", async (t) => {
  const host = await signUp(t, "Cris");
  const choose = () => host.selectOption("[name=rival0]", "human").then(() => host.check("[name=listed]"));
  await start(host, "vecindad", { choose });
  await look(host, "waiting");
  const path = `/${new URL(await host.getByLabel("Invitation link").inputValue()).hash}`;

  const guest = await signUp(t, "Dani", { path });
  await button(guest, "Join").waitFor();
  await look(guest, "invitation");
  await guest.click(".brand");
  await guest.getByRole("link", { name: "Cris's game" }).click();
  await button(guest, "Join").click();
  await guest.getByText("Cris is playing").waitFor();
  assert.match(await guest.getByRole("timer").innerText(), /^2[34]:\d\d:\d\d$/);
  assert.ok(await button(guest, "Roll").isDisabled());
  await look(guest, "vecindad-friends", { inView: ".stage, .orders" });

  await click(host, "End turn");
  await click(guest, "End turn");
  await host.getByText("Round 2").waitFor();
  await button(guest, "Quit").click();
  await click(guest, "Quit");
  assert.match(await host.innerText(".banner"), /Victory!\s+Cris wins[^]*Dani quit/);
});
