// Which of the client's files are loaded, when, and what happens if one cannot be.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, example, goTo, newTab, sees, serve, signUp, start, visit } from "./support/index.js";

/** The files that the page has asked the server for, and not found in its cache. */
const fetchedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .filter(({ name, transferSize }) => transferSize > 0 && name.includes("/app/"))
      .map(({ name }) => name.replace(/.*\/app\/\w+\//, "")),
  );

test("the welcome page loads one language and no other screen, and a return visit loads no file", async (t) => {
  const page = await visit(t, { locale: "es-MX" });
  await page.waitForSelector("#sign-up form");
  await page.waitForLoadState("networkidle");
  const optional = (await fetchedBy(page)).filter((file) => /lang\/|screens\//.test(file));
  assert.deepEqual(optional.sort(), ["js/lang/es.js", "js/screens/welcome.js"]);

  const again = await newTab(page, "#/");
  await again.waitForSelector("#sign-up form");
  assert.deepEqual(await fetchedBy(again), []);
});

test("a move asks the server for no file", async (t) => {
  const { site } = await serve();
  const filesServed = async () => (await (await fetch(`${site}/metrics`)).text()).match(/route="\/app.*/g).sort();
  const page = await signUp(t, "Ana", { site });
  await start(page, "vecindad");
  await click(page, "End turn");
  await page.evaluate(() => new Promise(requestIdleCallback));
  const before = await filesServed();
  await click(page, "Roll");
  await click(page, "End turn");
  assert.deepEqual(await filesServed(), before);
});

test("a screen that failed to load is shown once the connection is back", async (t) => {
  const page = await signUp(t, "Beto", { allowed: /ERR_INTERNET_DISCONNECTED/ });
  await sees(page, "What shall we play");
  await page.context().setOffline(true);
  await goTo(page, "#/account");
  await sees(page, "Reconnecting", "#status");
  await page.context().setOffline(false);
  await sees(page, "Log out");
});

test("a screen that never loads reloads the page once, and then says so", async (t) => {
  let pages = 0;
  const prepare = async (context) => {
    await context.route("**/screens/boards.js", (route) => route.fulfill({ status: 500 }));
    context.on("request", (request) => request.isNavigationRequest() && pages++);
  };
  const page = await visit(t, { path: "/#/boards", prepare, allowed: /status of 500/ });
  await sees(page, "This cannot be opened");
  assert.equal(pages, 2);
});

test("a tab that was left open across an upgrade goes on, with the same player", async (t) => {
  const before = await serve();
  const page = await signUp(t, "Cris", { site: before.site, allowed: /status of 404|ERR_/ });
  await sees(page, "What shall we play");
  const version = () => page.getAttribute("script", "src");
  const old = await version();
  await before.stop();
  // Other modes bring other files, and so another version.
  await serve({ binary: example("nim"), port: before.port, cwd: before.cwd });
  await goTo(page, "#/account");
  await sees(page, "Log out");
  assert.notEqual(await version(), old);
});
