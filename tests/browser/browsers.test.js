// Browsers as people have them: with many tabs, a wrong clock, no storage, or some years on them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  againstFriend,
  button,
  click,
  newPlayer,
  newTab,
  playerOn,
  sees,
  signUp,
  start,
  visit,
} from "./support/index.js";

test("eight tabs on games between people all stay live, whichever of them is closed", async (t) => {
  const page = await signUp(t, "Ana");
  const [ana, beto] = [await playerOn(page), await newPlayer("Beto")];
  const tables = [];
  for (let n = 0; n < 8; n++) {
    const game = await ana.join(await beto.create("vecindad", { opponents: ["human"] }));
    tables.push({ game, tab: await newTab(page, `#/vecindad/${game.id}`) });
    await sees(tables[n].tab, "Beto is playing");
  }
  for (const { game, tab } of tables.reverse()) {
    await beto.act(game, "end_turn");
    await sees(tab, "Your turn", ".orders");
    assert.notEqual((await click(tab, "Roll")).view.die, null);
    await tab.close({ runBeforeUnload: true });
  }
});

test("the countdown goes by the server's clock", async (t) => {
  const page = await signUp(t, "Cris", {
    prepare: (context) => context.clock.setSystemTime(Date.now() + 5 * 3_600_000),
  });
  await againstFriend(page, "Dani", { turn_seconds: 3000 });
  assert.match(await page.locator(".orders").getByRole("timer").innerText(), /^(49|50):\d\d$/);
});

test("with site storage blocked a tab plays, reloads and changes language, and warns of its account", async (t) => {
  const block = () => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"])
      Object.defineProperty(window, name, { get: refuse });
  };
  const page = await signUp(t, "Eli", { prepare: (context) => context.addInitScript(block) });
  await sees(page, "Closing this tab would lose your account.");
  await start(page, "vecindad");
  await click(page, "End turn");
  await page.reload();
  await sees(page, "Round 2");
  await page.getByLabel("Cambiar a español").click();
  await sees(page, "Ronda 2");
});

test("live updates need neither AbortSignal.any nor what only HTTPS gives", async (t) => {
  const strip = () => [
    Reflect.deleteProperty(AbortSignal, "any"),
    delete Navigator.prototype.locks,
    delete Navigator.prototype.clipboard,
  ];
  const page = await signUp(t, "Flor", { prepare: (context) => context.addInitScript(strip) });
  await start(page, "vecindad", { choose: () => page.selectOption("[name=rival0]", "human") });
  await button(page, "Copy the link").click();
  await sees(page, "It is selected");
  await (await newPlayer("Gabo")).join({ mode: "vecindad", id: page.url().split("/").at(-1) });
  await sees(page, "Your turn", ".orders");
});

test("a browser that is too old is told so", async (t) => {
  const page = await visit(t);
  assert.ok(await page.getByText("too old").isHidden());
  await page.route("**/all.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(":has(", ":unheard-of(") });
  });
  await page.reload();
  await sees(page, "This browser is too old");
});
