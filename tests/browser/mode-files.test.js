// A mode's own script, styles and words: where they live, when they load, and what stands in when they fail.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  button,
  click,
  example,
  giveUp,
  goTo,
  link,
  look,
  open,
  origin,
  playerOn,
  sees,
  serve,
  signUp,
  start,
} from "./support/index.js";

const { site: nim } = await serve({ binary: example("nim") });

const MODES = readdirSync("src/web/modes");
const LOGGED = /browser files of the mode|status of 404/;
const OWN_SCREEN_FAILED = "This game's own screen failed";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

/** Serves these texts in place of a mode's files. Null is a 404. */
const replacing = (mode, files) => async (context) => {
  for (const [name, body] of Object.entries(files)) {
    const contentType = name.endsWith(".css") ? "text/css" : "text/javascript";
    const answer = body === null ? { status: 404 } : { body, contentType };
    await context.route(`**/app/*/modes/${mode}/${name}`, (route) => route.fulfill(answer));
  }
};

async function playingNim(t, name, files, options) {
  const page = await signUp(t, name, { site: nim, prepare: replacing("nim", files), ...options });
  await start(page, "nim", { choose: () => page.getByLabel("Rivals").selectOption({ index: 1 }) });
  return page;
}

test("no shared file names a mode", () => {
  const shared = filesIn("src/web").filter((name) => !name.startsWith("modes"));
  const anyMode = new RegExp(MODES.join("|"), "i");
  assert.ok(shared.includes("index.html"));
  assert.deepEqual(
    shared.filter((name) => anyMode.test(name + readFileSync(join("src/web", name), "utf8"))),
    [],
  );
});

test("every file in a mode's folder is served, and the list of modes names the four that the client loads", async () => {
  const { items } = await (await fetch(`${origin}/v1/modes`)).json();
  assert.deepEqual(items.map(({ mode }) => mode).sort(), MODES);
  for (const { mode, browser } of items) {
    assert.ok(Object.values(browser).every(Boolean), mode);
    for (const name of filesIn(join("src/web/modes", mode))) {
      const served = await (await fetch(`${origin}/app/modes/${mode}/${name}`)).text();
      assert.ok(served === readFileSync(join("src/web/modes", mode, name), "utf8"), `${mode}/${name} is not served`);
    }
  }
});

test("a mode's script and styles load only with its setup or its game, and its words when a screen needs them", async (t) => {
  const loaded = new Set();
  const prepare = (context) =>
    void context.on("request", (request) => loaded.add(request.url().split(/app\/\w+\/modes\//)[1]).delete(undefined));
  const page = await signUp(t, "Ana", { prepare, path: "/#/account" });
  await sees(page, "Log out");
  assert.deepEqual(
    [...loaded].filter((file) => !file.endsWith("cover.svg")),
    [],
  );

  const game = await (await playerOn(page)).create("xochimilco");
  for (const [hash, text] of [
    ["#/", "What shall we play"],
    ["#/games", "Import a file"],
    ["#/boards?mode=xochimilco", "Filters: Score"],
    ["#/daily/soldados", "A field of 12 × 12."],
  ]) {
    await goTo(page, hash);
    await sees(page, text);
  }
  assert.deepEqual(
    [...loaded].sort(),
    MODES.flatMap((mode) => [`${mode}/cover.svg`, `${mode}/words.js`]),
  );

  const screens = () => [...loaded].filter((file) => /screen|style/.test(file)).sort();
  await goTo(page, "#/new/soldados");
  await sees(page, "Only 12 × 12 is ranked.");
  assert.deepEqual(screens(), ["soldados/screen.js", "soldados/style.css"]);
  await open(page, game);
  assert.deepEqual(screens().slice(2), ["xochimilco/screen.js", "xochimilco/style.css"]);
});

test("the example plays on its own screen and in its own words, with the general setup form", async (t) => {
  const page = await signUp(t, "Beto", { site: nim, locale: "es-MX" });
  await sees(page, "Toma piedras de un montón.");
  await link(page, "Nueva partida").click();
  await page.getByLabel("Rivales").selectOption("Computadora");
  await button(page, "Empezar").click();
  await sees(page, "Te toca", ".turn");
  assert.equal(
    await page
      .locator(".stone")
      .first()
      .evaluate((stone) => getComputedStyle(stone).borderRadius),
    "50%",
  );
  let game = await click(page, "Tomar 5 del montón 3");
  assert.match(await page.innerText(".news"), /Beto tomó 5 del montón 3\.\s*Computadora 2 tomó/);
  await look(page, "nim");
  while (!game.result) game = await click(page, `Tomar 1 del montón ${game.view.heaps.findIndex(Boolean) + 1}`);
  await link(page, "Repetición").click();
  await page.waitForSelector(".replay");
  assert.equal(await page.locator(".stone:disabled").count(), 12);
});

test("a script with only `mount` has its events told by the client", async (t) => {
  const script = `export function mount({ moves, log }) {
    const take = Object.assign(document.createElement("button"), { textContent: "Take one" });
    take.onclick = () => moves.act({ type: "take", heap: 0, stones: 1 });
    const element = Object.assign(document.createElement("div"), { className: "table" });
    element.append(take, log);
    return { element, show() {} };
  }`;
  const page = await playingNim(t, "Cris", { "screen.js": script });
  await click(page, "Take one");
  await sees(page, /Cris.*took.*heap:? 0.*stones:? 1/i, ".log");
});

test("a script with only a setup form has the general screen", async (t) => {
  const script = `export const setupForm = (purpose, { language }) =>
    ({ fields: [purpose + " in " + language], read: () => ({ opponents: ["random"] }) });`;
  const page = await signUp(t, "Dani", { site: nim, prepare: replacing("nim", { "screen.js": script }) });
  await start(page, "nim", { choose: () => sees(page, "game in en") });
  await sees(page, "heaps: 3 4 5", ".drawing");
  assert.equal(await page.locator(".warning:visible").count(), 0);
  assert.equal((await click(page, "Heap 2, Stones 5")).view.heaps[2], 0);
});

const FAILING = "throw new Error('broken');";

for (const [fault, files] of Object.entries({
  "is missing": { "screen.js": null },
  "does not parse": { "screen.js": "export function (" },
  "throws as it loads": { "screen.js": FAILING },
  "throws in `mount`": { "screen.js": `export function mount() { ${FAILING} }` },
  "mounts nothing": { "screen.js": "export const mount = () => ({});" },
  "has no styles": { "style.css": null },
  "throws in all else": {
    "screen.js": `const fail = () => { ${FAILING} };
      export const mount = () => ({ element: document.createElement("div"), show: fail });
      export { fail as setupForm, fail as narrate, fail as epilogue, fail as headlines, fail as quickActions };`,
  },
})) {
  test(`a screen that ${fault} gives way to the general one, which says so`, async (t) => {
    const page = await playingNim(t, fault.replaceAll("`", ""), files, { allowed: LOGGED });
    await sees(page, OWN_SCREEN_FAILED);
    assert.equal((await click(page, "Heap 2, Stones 5")).view.heaps[2], 0);
    await sees(page, /took/i, ".log");
    await giveUp(page);
    await sees(page, "Defeat", ".banner");
  });
}

test("words that fail or are of the wrong kind leave the server's, and the other modes as they were", async (t) => {
  const prepare = async (context) => {
    await replacing("soldados", { "words.js": FAILING, "cover.svg": null })(context);
    const odd = `export const en = { title: 5, labels: null, progress() { ${FAILING} } };`;
    await replacing("xochimilco", { "words.js": odd })(context);
  };
  const page = await signUp(t, "Eli", { prepare, allowed: LOGGED });
  await (await playerOn(page)).create("xochimilco");
  await sees(page, "Two squads of ten roam a battlefield");
  await link(page, /The Legends of Xochimilco.*Level 1/).waitFor();
  await start(page, "vecindad");
  assert.notEqual((await click(page, "Roll")).view.die, null);
});

test("words that never arrive do not keep the home screen waiting", async (t) => {
  let asked;
  const prepare = async (context) => {
    await context.clock.install();
    await context.route("**/soldados/words.js", () => {});
    asked = context.waitForEvent("request", (request) => request.url().endsWith("soldados/words.js"));
  };
  const page = await signUp(t, "Flor", { prepare, allowed: LOGGED });
  await asked;
  await page.clock.fastForward(5000);
  await sees(page, "Two squads of ten roam a battlefield");
});

test("a mode's styles apply only while its screen is shown", async (t) => {
  const page = await playingNim(t, "Gabo", { "screen.js": "", "style.css": "#footer { display: none }" });
  assert.ok(await page.locator("#footer").isHidden());
  await goTo(page, "#/");
  await sees(page, "What shall we play");
  assert.ok(await page.locator("#footer").isVisible());
});
