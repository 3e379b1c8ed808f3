// What a player does on a page.

import { readFileSync } from "node:fs";

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name });

/** Waits until the text is on the screen, inside `selector`. */
export const sees = (page, text, selector = "body") =>
  page.locator(selector).getByText(text).filter({ visible: true }).first().waitFor();

/** Waits until the screen has caught up, and takes presses again. */
export const settled = (page) => page.waitForFunction(() => !document.querySelector("[aria-busy], .settling, [inert]"));

/** Starts a game from the home screen. `choose` fills in the mode's own options. */
export async function start(page, mode, { seed, choose } = {}) {
  await page.click(`a[href="#/new/${mode}"]`);
  await page.waitForSelector("summary");
  await choose?.();
  if (seed) {
    await page.click("summary");
    await page.fill("[name=seed]", seed);
  }
  await page.click("form > .primary");
  await page.waitForSelector(".table", { state: "attached" });
  await settled(page);
}

/** Does something that takes an action, and returns the game once the screen shows it. */
export async function acting(page, gesture) {
  await settled(page);
  const [response] = await Promise.all([
    page.waitForResponse((response) => response.url().includes("/actions")),
    gesture(),
  ]);
  await settled(page);
  return response.json();
}

/** In a window that lacks the focus, Firefox lets no key press a button. */
export async function press(page, key) {
  await page.bringToFront();
  return acting(page, () => page.keyboard.press(key));
}

export const click = (page, name) => acting(page, () => button(page, name).last().click());

export async function giveUp(page, word = "Quit") {
  await button(page, word).click();
  // What it would cost may first have to be read from the server.
  await page.waitForSelector("dialog[open]");
  return click(page, word);
}

/** Keeps the requests that match from the server, until the function that this returns is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** From here on the page's time passes only by `page.clock`, however slow the machine is. */
export async function stopTime(page) {
  await settled(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

/** The text of the file that a gesture downloads. */
export async function downloaded(page, gesture) {
  const [download] = await Promise.all([page.waitForEvent("download"), gesture()]);
  return readFileSync(await download.path(), "utf8");
}
