// Servers, each on a database of its own.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

const BUILT = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");

export const BINARY = join(BUILT, "tablero");
export const example = (name) => join(BUILT, "examples", name);

const children = new Set();
const folder = mkdtempSync(join(tmpdir(), "tablero-"));
const stop = (child) => children.delete(child) && child.kill() && once(child, "exit");

after(async () => {
  await Promise.all([...children].map(stop));
  rmSync(folder, { recursive: true });
});

/** `cwd` holds its database, `tablero.db`. */
export async function serve({
  binary = BINARY,
  port = 0,
  flags = [],
  cwd = mkdtempSync(join(folder, "server-")),
} = {}) {
  const usual = ["--listen", `127.0.0.1:${port}`, "--database", "tablero.db", "--log-level", "warn"];
  const child = spawn(binary, [...usual, ...flags], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  children.add(child);
  const site = String(await once(child.stdout, "data")).match(/http:\S+/)[0];
  const operate = (...words) => String(execFileSync(binary, [...words, "--database", "tablero.db"], { cwd })).trim();
  return { site, cwd, port: new URL(site).port, operate, stop: () => stop(child) };
}

/** The one that the tests of a file share. */
export const { site: origin } = await serve();

/** Starts another server behind nginx, and returns the address of its sub-path. */
export async function behindNginx() {
  const upstream = await serve({ flags: ["--base-path", "/games", "--cors-origin", "https://elsewhere.example"] });
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const prefix = mkdtempSync(join(folder, "nginx-"));
  const settings = readFileSync("tests/nginx.conf", "utf8")
    .replaceAll("PORT", port)
    .replaceAll("UPSTREAM", upstream.site);
  writeFileSync(join(prefix, "nginx.conf"), settings);
  const nginx = spawn("nginx", ["-e", "stderr", "-p", prefix, "-c", "nginx.conf"], { stdio: "inherit" });
  await once(nginx, "spawn");
  children.add(nginx);
  const site = `http://127.0.0.1:${port}/games`;
  while (!(await fetch(`${site}/health`).catch(() => null))) assert.equal(nginx.exitCode, null);
  return site;
}
