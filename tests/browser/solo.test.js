import assert from "node:assert/strict";
import { test } from "node:test";
import { acting, button, click, lookTwice, press, signUp, start } from "./support.js";

test("Soldados is played to its summary, through a reload in a conflict", async (t) => {
  const page = await signUp(t, "Ana");
  await start(page, "soldados", { seed: "campo" });
  await lookTwice(page, "soldados");
  await page.locator(".soldier").nth(3).click();
  assert.match(await page.innerText("dialog[open]"), /Red · power[^]*Strength/);
  await lookTwice(page, "soldados-card");
  await page.keyboard.press("Escape");

  await click(page, "March");
  await page.reload();
  assert.match(await page.innerText("dialog[open]"), /chance to win: [\d.]+%/);
  await page.waitForFunction(() => [...document.images].filter((image) => image.naturalWidth > 0).length === 2);
  await lookTwice(page, "soldados-conflict");
  await click(page, "Flee");

  // Enter always does the obvious thing: march, then fight, then march on.
  let game;
  do {
    game = await press(page, "Enter");
    if (game.view.conflict) await button(page, "Fight").waitFor();
    else if (game.view.summary.fights === 1) await lookTwice(page, "soldados-fought");
  } while (!game.result);
  assert.match(await page.innerText("main"), /Kills[^]*Battle summary[^]*Top soldier/);
  await lookTwice(page, "soldados-result");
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

test("a march is animated, and can be skipped", async (t) => {
  const page = await signUp(t, "Beto", { reducedMotion: "no-preference" });
  const choose = () => page.fill("[name=rows]", "30").then(() => page.fill("[name=cols]", "30"));
  await start(page, "soldados", { seed: "lejos", choose });
  const positions = () => page.locator(".soldier").evaluateAll((all) => all.map(({ style }) => style.transform));
  const before = await positions();
  // With the page's clock stopped, the march gets no further than its first step unless it is skipped.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await acting(page, async () => {
    await button(page, "March").click();
    await button(page, "Skip (Esc)").waitFor();
    assert.notDeepEqual(await positions(), before);
    await button(page, "Skip (Esc)").click();
    await page.clock.runFor(300);
  });
  assert.ok(await button(page, "Skip (Esc)").isHidden());
});

/** Plays well: bold where the odds allow, sums worked out, and a hint's first candidate otherwise. */
async function meet(page, { encounter, hero }) {
  if (encounter.type === "ally") return acting(page, () => page.locator("[name^=gift]").first().click());
  if (encounter.type === "villain") {
    const { win_chance: odds, attacks_with: attack } = encounter;
    const attribute = odds[attack] > 0.55 ? attack : odds.strength > odds.intelligence ? "strength" : "intelligence";
    return acting(page, () => page.click(`[name=${attribute}]`));
  }
  const [a, sign, b] = encounter.question.split(" ");
  const sum = { "+": +a + +b, "-": a - b, "×": a * b, "÷": a / b }[sign];
  if (sum === undefined && encounter.candidates) return click(page, String(encounter.candidates[0]));
  if (sum === undefined && hero.hints_left > 0) return acting(page, () => page.click("[name=hint]"));
  await page.fill("[name=value]", String(sum ?? 0));
  return press(page, "Enter");
}

test("Xochimilco is won in Spanish", async (t) => {
  const page = await signUp(t, "Cris", { locale: "es-MX" });
  await start(page, "xochimilco", {
    seed: "golden 2",
    choose: () =>
      page
        .getByText("María la Fiera")
        .click()
        .then(() => lookTwice(page, "new-xochimilco")),
  });
  assert.match(await page.innerText(".table"), /Nivel 1 · Embarcadero Nuevo Nativitas[^]*María la Fiera/);
  let game = await acting(page, () => page.click("[name=intelligence]"));
  assert.equal(await page.locator(".outcome .die").count(), 2);
  while (!game.result) {
    if ([2, 10, 19, 20].includes(game.view.level)) await lookTwice(page, `xochimilco-${game.view.level}`);
    game = await meet(page, game.view);
  }
  assert.match(await page.innerText("main"), /¡Victoria![^]*La obsidiana corta el último hilo/);
  assert.equal(await page.locator(".road .cleared").count(), 20);
  await lookTwice(page, "xochimilco-won");
});

test("Xochimilco is lost by wrong answers", async (t) => {
  const page = await signUp(t, "Dani");
  await start(page, "xochimilco", { seed: "muñeca" });
  let game;
  do game = await acting(page, () => page.click("[name=strength]"));
  while (game.view.level === 1);
  while (!game.result) game = await page.fill("[name=value]", "0").then(() => press(page, "Enter"));
  assert.match(await page.innerText("main"), /Defeat[^]*a new doll on the island/);
  await lookTwice(page, "xochimilco-lost");
});
