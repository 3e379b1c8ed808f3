// Moments, sounds, and what gets in the way of play.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  acting,
  againstFriend,
  button,
  click,
  goTo,
  logInAs,
  open,
  pathOf,
  playerOn,
  playUntil,
  sees,
  settled,
  signUp,
  start,
  visit,
  wiseMove,
} from "./support/index.js";

const MOTION = { reducedMotion: "no-preference" };
const fightOn = ({ conflict }) => ({ type: conflict ? "fight" : "advance" });

/** Counts the notes that the page plays. */
const listen = (context) =>
  context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (time) {
      window.notes++;
      start.call(this, time);
    };
  });

/** Notes the name of each animation that starts. */
async function watchAnimations(page) {
  await page.evaluate(() => {
    window.animated = [];
    addEventListener("animationstart", ({ animationName }) => window.animated.push(animationName));
  });
  return (...names) => page.waitForFunction((names) => names.every((name) => window.animated.includes(name)), names);
}

test("a roll has a sound, until the mute button is pressed, which is remembered", async (t) => {
  const page = await signUp(t, "Ana", { prepare: listen });
  await start(page, "vecindad");
  await click(page, "Roll");
  assert.ok((await page.evaluate(() => window.notes)) > 0);
  await button(page, "Mute the sounds").click();
  await page.reload();
  await page.waitForSelector(".mute[aria-pressed=true]");
  await click(page, "End turn");
  await click(page, "Roll");
  assert.equal(await page.evaluate(() => window.notes), 0);
});

test("a Xochimilco fight is played out over the next level, whose backdrop is another", async (t) => {
  const page = await signUp(t, "Beto", MOTION);
  await start(page, "xochimilco", { seed: "golden 2" });
  const backdrop = () => page.locator(".scene > use").evaluateAll((all) => all.map(({ href }) => href.baseVal).join());
  const [before, animated] = [await backdrop(), await watchAnimations(page)];
  let game;
  do game = await acting(page, () => page.click(".orders .primary"));
  while (game.view.level === 1);
  await animated("tumble", "strike", "fall");
  assert.notEqual(await backdrop(), before);
  await sees(page, "Juan");
  assert.match(await page.innerText(".hero-sheet"), new RegExp(`Score\\s+${game.score}`));

  await page.fill("[name=value]", "42");
  await click(page, "Hint");
  assert.equal(await page.inputValue("[name=value]"), "42");
});

test("a crown and a victory have their moments, and with reduced motion there are none", async (t) => {
  const page = await signUp(t, "Cris", MOTION);
  const cris = await playerOn(page);
  const still = await logInAs(t, cris);
  let game = await cris.create("vecindad", { variant: "plaza", opponents: ["expert"], seed: "corona" });
  while (game.view.rivals[0].crowns < 1) game = await cris.act(game, "end_turn");
  for (const each of [page, still]) await open(each, game);
  const [animated] = await Promise.all([page, still].map(watchAnimations));
  await cris.act(game, "end_turn");
  await animated("rise");
  await sees(still, "2/8");

  const { friend, game: duel } = await againstFriend(page, "Dani");
  await open(still, duel);
  await friend.act(duel, "quit");
  await animated("flutter");
  await sees(still, "Victory!");
  assert.deepEqual(await still.evaluate(() => [window.animated, document.querySelector(".moment")]), [[], null]);
});

test("a battle and a conquest are shown over the map", async (t) => {
  const page = await signUp(t, "Eva", MOTION);
  const eva = await playerOn(page);
  const setup = { opponents: ["expert"], seed: "mirador" };
  const { version } = await playUntil(
    eva,
    await eva.create("vecindad", setup),
    () => ({ type: "end_turn" }),
    ({ view }) => !view.city,
  );
  let game = await eva.create("vecindad", setup);
  while (game.version < version - 1) game = await eva.act(game, "end_turn");
  await open(page, game);
  const animated = await watchAnimations(page);
  await click(page, "End turn");
  await animated("burst", "fall", "rise");
  assert.match(await page.innerText(".log"), /\d+ routine lines/);
  assert.doesNotMatch(await page.innerText(".log"), /The round paid/);
  assert.match(await page.textContent(".log"), /The round paid/);
});

test("a Soldados win and a loss end in different words", async (t) => {
  const page = await signUp(t, "Flor");
  const flor = await playerOn(page);
  const endings = { win: "The red squad has fallen", loss: "The blue squad has fallen" };
  for (let seed = 0; Object.keys(endings).length > 0; seed++) {
    const game = await playUntil(flor, await flor.create("soldados", { seed: `end ${seed}` }), fightOn);
    const { outcome } = game.your_result;
    if (!endings[outcome]) continue;
    await open(page, game);
    await sees(page, endings[outcome], ".banner");
    delete endings[outcome];
  }
});

test("fleeing unasked stops after ten retreats, and the next game starts without it", async (t) => {
  const page = await signUp(t, "Gabo");
  await start(page, "soldados", { seed: "campo" });
  await page.getByLabel("Flee whenever the odds are under").selectOption("100");
  await button(page, "March").click();
  await sees(page, "That was 10 retreats in a row");
  assert.match(await page.innerText(".orders .figures"), /Retreats\s+10\s+Score/);
  await goTo(page, "#/");
  await start(page, "soldados");
  assert.equal(await page.getByLabel("Flee whenever the odds are under").inputValue(), "0");
});

test("the keyboard is on the likelier fight of each level, and a watcher is not told that they won", async (t) => {
  const page = await signUp(t, "Hugo");
  const hugo = await playerOn(page);
  let game = await hugo.create("xochimilco", { seed: "golden 2", hero: "maria" });
  await open(page, game);
  const { token } = await hugo.send("POST", `${pathOf(game)}/share`);
  const watcher = await visit(t, { path: `/#/watch/xochimilco/${game.id}/${token}` });
  await page.focus(".orders button");
  const focused = [];
  while (game.view.level < 15) {
    const { type, ...more } = wiseMove(game.view);
    game = await hugo.act(game, type, more);
    await sees(page, `Level ${game.view.level} ·`);
    const odds = game.view.encounter.win_chance;
    if (odds)
      focused.push(odds[await page.evaluate(() => document.activeElement.name)] === Math.max(...Object.values(odds)));
  }
  assert.ok(focused.length > 3 && focused.every(Boolean), String(focused));
  await sees(watcher, /María.* wins!/);
  assert.doesNotMatch(await watcher.innerText("main"), /\bYou\b/);
});

test("a button that is held down while its panel changes still takes the click", async (t) => {
  const page = await signUp(t, "Iris");
  const iris = await playerOn(page);
  const setup = { opponents: ["classic", "expert", "expert"], seed: "mirador" };
  const game = await playUntil(iris, await iris.create("vecindad", setup), () => ({ type: "end_turn" }));
  await open(page, game);
  await button(page, "Leave").hover();
  await page.mouse.down();
  const places = () => [...document.querySelectorAll(".stage .piece")].map(({ style }) => style.transform).join();
  const before = await page.evaluate(places);
  await iris.act(game, "watch", { rounds: 3 });
  while ((await page.evaluate(places)) === before) await page.evaluate(() => new Promise(requestAnimationFrame));
  await settled(page);
  await page.mouse.up();
  await page.waitForSelector(".banner");
});
