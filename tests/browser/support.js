// The real binary and real Chromium. Any console error or outside request fails the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before } from "node:test";
import { chromium } from "playwright-core";

const BINARY = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/tablero");
const SIZES = { laptop: { width: 1280, height: 800 }, phone: { width: 390, height: 844 } };

const children = [];
let browser, folder, origin;

function findChromium() {
  const places = process.env.PATH.split(delimiter).flatMap((dir) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)),
  );
  return (
    process.env.CHROMIUM ??
    places.find(existsSync) ??
    assert.fail("install chromium, or set CHROMIUM to a browser's path")
  );
}

/** Starts the binary on a database of its own, and returns its address. */
async function serve(...more) {
  const flags = ["--listen", "127.0.0.1:0", "--database", "tablero.db", "--log-level", "warn", ...more];
  const child = spawn(BINARY, flags, {
    cwd: mkdtempSync(join(folder, "server-")),
    stdio: ["ignore", "pipe", "inherit"],
  });
  children.push(child);
  return String(await once(child.stdout, "data")).match(/http:\S+/)[0];
}

before(async () => {
  folder = mkdtempSync(join(tmpdir(), "tablero-"));
  origin = await serve();
  browser = await chromium.launch({ executablePath: findChromium() });
});

after(async () => {
  await browser?.close();
  await Promise.all(children.map((child) => child.kill() && once(child, "exit")));
  rmSync(folder, { recursive: true });
});

/** Starts another server behind nginx, and returns the address of its sub-path. */
export async function behindNginx() {
  const upstream = await serve("--base-path", "/games", "--cors-origin", "https://elsewhere.example");
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const prefix = mkdtempSync(join(folder, "nginx-"));
  const settings = readFileSync("tests/nginx.conf", "utf8").replaceAll("PORT", port).replaceAll("UPSTREAM", upstream);
  writeFileSync(join(prefix, "nginx.conf"), settings);
  const nginx = spawn("nginx", ["-e", "stderr", "-p", prefix, "-c", "nginx.conf"], { stdio: "inherit" });
  await once(nginx, "spawn");
  children.push(nginx);
  const site = `http://127.0.0.1:${port}/games`;
  while (!(await fetch(`${site}/health`).catch(() => null))) assert.equal(nginx.exitCode, null);
  return site;
}

/** A new browser on the welcome screen. `allowed` matches the console errors that the test provokes. */
export async function visit(t, { size = "laptop", allowed = /^$/, site = origin, path = "/", ...options } = {}) {
  const context = await browser.newContext({
    viewport: SIZES[size],
    hasTouch: size === "phone",
    locale: "en-US",
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const faults = [];
  page.on(
    "console",
    (message) => message.type() === "error" && !allowed.test(message.text()) && faults.push(message.text()),
  );
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url().startsWith(site) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(site + path);
  return page;
}

export async function signUp(t, name, options) {
  const page = await visit(t, options);
  await page.fill("[name=name]", name);
  await page.keyboard.press("Enter");
  await page.waitForSelector("#masthead .me");
  return page;
}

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
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Does something that takes an action, and returns the game once the screen shows it. */
export async function acting(page, gesture) {
  const [response] = await Promise.all([
    page.waitForResponse((response) => response.url().includes("/actions")),
    gesture(),
  ]);
  await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
  return response.json();
}

export const press = (page, key) => acting(page, () => page.keyboard.press(key));
export const click = (page, name) => acting(page, () => button(page, name).last().click());

/** Checks that the screen fits its width. With SCREENSHOTS set to a folder, also saves a picture of it. */
async function look(page, name) {
  const { width } = page.viewportSize();
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${width}.png`) });
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width, `${name} is too wide`);
}

/** Looks at a screen at both sizes. */
export async function lookTwice(page, name) {
  const original = page.viewportSize();
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await look(page, name);
  }
  await page.setViewportSize(original);
}
