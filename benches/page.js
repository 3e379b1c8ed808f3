// The welcome page in Chromium, on a slow connection. Each argument is a server's binary, and they take turns.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @import { Browser, Page } from "playwright-core" */
/** @typedef {{files: number, calls: number, kib: number, form: number, all: number}} Visit */

const SLOW = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TURNS = 5;

/**
 * @param {string} binary
 * @returns {Promise<{site: string, stop: () => Promise<void>}>}
 */
async function serve(binary) {
  const folder = mkdtempSync(join(tmpdir(), "tablero-"));
  const flags = ["--listen", "127.0.0.1:0", "--database", join(folder, "db"), "--log-level", "warn"];
  const server = spawn(binary, flags, { stdio: ["ignore", "pipe", "inherit"] });
  const site = String(String(await once(server.stdout, "data")).match(/http:\S+/));
  const stop = async () => {
    server.kill();
    await once(server, "exit");
    rmSync(folder, { recursive: true });
  };
  return { site, stop };
}

/**
 * @param {Page} page
 * @param {string} site
 * @returns {Promise<Visit>} Of the requests that reached the server. The times are in milliseconds.
 */
async function visit(page, site) {
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", SLOW);
  await page.addInitScript(() => {
    const mark = () => document.querySelector("#screen form") && performance.mark("form");
    new MutationObserver(mark).observe(document, { childList: true, subtree: true });
  });
  await page.goto(site);
  await page.waitForSelector("#screen form");
  await page.waitForLoadState("networkidle");
  const { form, requests } = await page.evaluate(() => ({
    form: performance.getEntriesByName("form")[0].startTime,
    requests: ["navigation", "resource"].flatMap((kind) =>
      performance.getEntriesByType(kind).map((one) => one.toJSON()),
    ),
  }));
  await page.close();
  const sent = requests.filter(({ transferSize }) => transferSize > 0);
  const calls = sent.filter(({ name }) => name.includes("/v1/")).length;
  const kib = sent.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1024;
  return { files: sent.length - calls, calls, kib, form, all: Math.max(form, ...sent.map((one) => one.responseEnd)) };
}

/**
 * @param {Browser} browser
 * @param {string} site
 * @returns {Promise<Visit[]>}
 */
async function firstAndReturn(browser, site) {
  const context = await browser.newContext();
  const visits = [await visit(await context.newPage(), site), await visit(await context.newPage(), site)];
  await context.close();
  return visits;
}

const binaries = process.argv.slice(2);
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
const servers = await Promise.all(binaries.map(serve));
/** @type {Visit[][][]} By binary, by turn, and then the first visit and the return. */
const measured = binaries.map(() => []);
for (let turn = 0; turn < TURNS; turn++) {
  for (const [index, { site }] of servers.entries()) measured[index].push(await firstAndReturn(browser, site));
}
await Promise.all([browser.close(), ...servers.map(({ stop }) => stop())]);

console.log("| Median | Files | API calls | KiB | Until the form shows, ms | Until all has come, ms |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const [kind, name] of ["first visit", "return visit"].entries()) {
  for (const [index, binary] of binaries.entries()) {
    const columns = [0, 1, 2, 3, 4].map((column) => measured[index].map((turn) => Object.values(turn[kind])[column]));
    const medians = columns.map((values) => values.sort((a, b) => a - b)[TURNS >> 1].toFixed(0));
    console.log(`| ${binary}, ${name} | ${medians.join(" | ")} |`);
  }
}
