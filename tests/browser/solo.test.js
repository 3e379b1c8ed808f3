import assert from "node:assert/strict";
import { test } from "node:test";
import {
  acting,
  button,
  click,
  expectInView,
  isFirefox,
  look,
  press,
  sees,
  signUp,
  start,
  stopTime,
  wiseMove,
} from "./support/index.js";

test("Soldados is played to its summary, through a reload in a conflict", async (t) => {
  const page = await signUp(t, "Ana");
  await start(page, "soldados", { seed: "campo" });
  await look(page, "soldados", { inView: ".stage, .orders" });
  await page.locator(".soldier").nth(3).click();
  assert.match(await page.innerText("dialog[open]"), /Red · power[^]*Strength/);
  await look(page, "soldados-card");
  await page.keyboard.press("Escape");

  await click(page, "March");
  await page.reload();
  assert.match(await page.innerText("dialog[open]"), /chance to win: [\d.]+%/);
  await page.waitForFunction(() => [...document.images].filter((image) => image.naturalWidth > 0).length === 2);
  await look(page, "soldados-conflict", { inView: "dialog button" });
  await click(page, "Flee");

  // Enter always does the obvious thing: march, then fight if the odds favour it, then march on.
  let game;
  do {
    const isAgainstTheOdds = game?.view.conflict?.blue_win_chance < 0.5;
    if (isAgainstTheOdds) assert.equal(await page.innerText("dialog .primary:focus"), "Flee");
    game = await (isAgainstTheOdds ? click(page, "Fight") : press(page, "Enter"));
    if (game.view.conflict) await button(page, "Fight").waitFor();
    else if (game.view.summary.fights === 1) await look(page, "soldados-fought", { inView: "dialog button" });
  } while (!game.result);
  assert.match(await page.innerText("main"), /Battle summary[^]*Top soldier[^]*Kills/);
  await look(page, "soldados-result");
});

test("the next step has the keyboard from the moment that an action is shown", async (t) => {
  const page = await signUp(t, "Eli");
  await start(page, "soldados", { seed: "campo" });
  await page.evaluate(() => {
    window.focused = [];
    const note = () => document.querySelector("[aria-busy]") || window.focused.push(document.activeElement.innerText);
    new MutationObserver(note).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
  });
  await click(page, "March");
  await click(page, "Flee");
  assert.deepEqual(await page.evaluate(() => window.focused), ["Fight", "March"]);
});

test(
  "a march is animated, and can be skipped",
  { skip: isFirefox && "it cannot be told to allow motion" },
  async (t) => {
    const page = await signUp(t, "Beto", { reducedMotion: "no-preference" });
    const choose = () => page.fill("[name=rows]", "30").then(() => page.fill("[name=cols]", "30"));
    await start(page, "soldados", { seed: "lejos", choose });
    const positions = () => page.locator(".soldier").evaluateAll((all) => all.map(({ style }) => style.transform));
    const before = await positions();
    // With the page's clock stopped, the march gets no further than its first step unless it is skipped.
    await stopTime(page);
    await button(page, "March").click();
    await button(page, "Skip (Esc)").waitFor();
    assert.notDeepEqual(await positions(), before);
    await button(page, "Skip (Esc)").click();
    await page.clock.runFor(300);
    await page.waitForSelector("[aria-busy]", { state: "detached" });
    assert.ok(await button(page, "Skip (Esc)").isHidden());
  },
);

test("a large field opens close up on a phone, and can be seen whole", async (t) => {
  const page = await signUp(t, "Flor", { size: "phone" });
  const choose = () => page.fill("[name=rows]", "30").then(() => page.fill("[name=cols]", "30"));
  await start(page, "soldados", { seed: "lejos", choose });
  const width = async (selector) => (await page.locator(selector).first().boundingBox()).width;
  assert.ok((await width(".sheet")) / 30 >= 36);
  await look(page, "soldados-large", { inView: ".stage, .orders" });
  await button(page, "Whole map").click();
  await sees(page, "Close up");
  assert.ok((await width(".sheet")) <= (await width(".window")));
});

const NEEDED = ".hearts, .tale, .orders";

async function meet(page, view) {
  const { type, gift, attribute, value } = wiseMove(view);
  if (type !== "answer") return acting(page, () => page.click(`[name=${gift ? `gift-${gift}` : (attribute ?? type)}]`));
  if (view.encounter.candidates) return click(page, String(value));
  await page.fill("[name=value]", String(value));
  return press(page, "Enter");
}

test("Xochimilco is won in Spanish", async (t) => {
  const page = await signUp(t, "Cris", { locale: "es-MX", size: "phone" });
  await start(page, "xochimilco", {
    seed: "golden 2",
    choose: () =>
      page
        .getByText("María la Fiera")
        .click()
        .then(() => look(page, "new-xochimilco")),
  });
  assert.match(await page.innerText(".table"), /Inteligencia\s+8[^]*Nivel 1 · Embarcadero Nuevo Nativitas/);
  let game = await acting(page, () => page.click("[name=intelligence]"));
  assert.equal(await page.locator(".outcome .die").count(), 2);
  while (!game.result) {
    if ([2, 10, 19, 20].includes(game.view.level))
      await look(page, `xochimilco-${game.view.level}`, { inView: NEEDED });
    await expectInView(page, NEEDED);
    game = await meet(page, game.view);
  }
  assert.match(await page.innerText("main"), /¡Victoria![^]*La obsidiana corta el último hilo/);
  assert.equal(await page.locator(".road .cleared").count(), 20);
  await look(page, "xochimilco-won");
});

test("Xochimilco is lost by wrong answers", async (t) => {
  const page = await signUp(t, "Dani");
  await start(page, "xochimilco", { seed: "muñeca" });
  let game;
  do game = await acting(page, () => page.click("[name=strength]"));
  while (game.view.level === 1);
  while (!game.result) game = await page.fill("[name=value]", "0").then(() => press(page, "Enter"));
  assert.match(await page.innerText("main"), /Defeat[^]*It was \d+, not 0[^]*a new doll on the island/);
  await look(page, "xochimilco-lost", { inView: ".banner .outcome" });
});
