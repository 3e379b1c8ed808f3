// Chromium, or with TEST_BROWSER=firefox, Firefox.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium, firefox } from "playwright-core";
import { origin } from "./servers.js";

export const SIZES = {
  laptop: { width: 1280, height: 800 },
  phone: { width: 390, height: 720 },
  narrow: { width: 320, height: 720 },
};

/** That is how the API says that there is none. */
const NO_WEBHOOK = /status of 404.*\/me\/webhook$/;

export const isFirefox = process.env.TEST_BROWSER === "firefox";

function find(variable, names) {
  const places = process.env.PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  return (
    process.env[variable] ??
    places.find(existsSync) ??
    assert.fail(`install ${names[0]}, or set ${variable} to its path`)
  );
}

// playwright-core is pinned, since 1.65 opens each context with a command that Firefox ESR 153 lacks.
const browser = await (isFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    })
  : chromium.launch({ executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]) }));

after(() => browser.close());

/**
 * A new browser at `path`. `allowed` matches the console errors that the test provokes, and `prepare` is
 * given the browser's context before its first page.
 */
export async function visit(
  t,
  { size = "laptop", allowed = /^$/, site = origin, path = "/", prepare, ...options } = {},
) {
  const emulated = isFirefox ? {} : { hasTouch: size === "phone", reducedMotion: "reduce" };
  const context = await browser.newContext({ viewport: SIZES[size], locale: "en-US", ...emulated, ...options });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on("console", (message) => {
    const text = `${message.text()} ${message.location().url}`;
    if (message.type() === "error" && !allowed.test(text) && !NO_WEBHOOK.test(text)) faults.push(text);
  });
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(site + path);
  return page;
}

export async function signUp(t, name, options) {
  const page = await visit(t, options);
  await page.fill("#sign-up [name=name]", name);
  await page.keyboard.press("Enter");
  await page.waitForSelector("#masthead .me", { state: "attached" });
  // The next screen's scripts are still on their way.
  await page.waitForSelector("#screen:not([aria-busy])");
  return page;
}

/** Another tab of the same browser. */
export async function newTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(hash, page.url()).href);
  return tab;
}

export const goTo = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

/** A new browser in which that player is logged in. */
export function logInAs(t, { id, name, token }, options) {
  const session = JSON.stringify({ id, name, token });
  const remember = (session) =>
    location.protocol === "http:" &&
    localStorage.getItem("tablero.session") === null &&
    localStorage.setItem("tablero.session", session);
  const prepare = async (context) => {
    await context.addInitScript(remember, session);
    await options?.prepare?.(context);
  };
  return visit(t, { ...options, prepare });
}
