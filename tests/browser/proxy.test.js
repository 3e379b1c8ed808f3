// The client and Swagger UI behind nginx, under a sub-path.

import assert from "node:assert/strict";
import test from "node:test";
import { behindNginx, click, look, signUp, start, visit } from "./support/index.js";

const imagesAreShown = () => [...document.images].every((image) => image.naturalWidth > 0);

test("the client plays, shows portraits and invites under a sub-path", async (t) => {
  const site = await behindNginx();
  let opened;
  const prepare = (context) =>
    void (opened = context.waitForEvent("response", (response) => response.url().endsWith("/stream") && response.ok()));
  const page = await signUp(t, "Ana", { site, prepare });
  await opened;
  await start(page, "soldados", { seed: "proxy" });
  await click(page, "March");
  await page.waitForSelector("img");
  await page.waitForFunction(imagesAreShown);

  await page.goto(`${site}/#/`);
  await page.click('a[href="#/new/vecindad"]');
  await page.selectOption("[name=rival0]", "human");
  await page.click("form > .primary");
  assert.ok((await page.getByLabel("Invitation link").inputValue()).startsWith(`${site}/#/join/`));
});

test("Swagger UI fits a phone, and its sign-up example works for one visitor after another", async (t) => {
  const site = await behindNginx();
  for (const size of ["phone", "laptop"]) {
    const page = await visit(t, { site, size, path: "/docs" });
    await page.click("#operations-players-sign_up .opblock-summary-control");
    await page.waitForFunction(() => document.querySelector("textarea")?.value.includes("Ana"));
    const [answer] = await Promise.all([page.waitForResponse(`${site}/v1/players`), page.click("button.execute")]);
    assert.deepEqual([answer.status(), await page.title()], [201, "Tablero's API"]);
    assert.equal(await page.evaluate(() => document.documentElement.clientWidth), page.viewportSize().width);
    await look(page, "swagger", { isOurs: false });
  }
});
