// Games on small, low and sideways phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  SIZES,
  againstFriend,
  expectInView,
  lookAsItIs,
  open,
  playerOn,
  playUntil,
  sees,
  settled,
  signUp,
} from "./support/index.js";

const PHONES = [SIZES.phone, { width: 375, height: 553 }, { width: 740, height: 360 }];

async function onEachPhone(page, name, check) {
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await page.reload();
    await page.waitForSelector("main:not([inert]) .game");
    await settled(page);
    await lookAsItIs(page, `${name}-${size.height}`);
    await check();
  }
}

const cellWidth = async (page) => (await page.locator(".sheet").boundingBox()).width / 20;

test("a duel's cells can be pressed, its controls are in sight, and a signpost points to the plaza", async (t) => {
  const page = await signUp(t, "Ana", { size: "phone", locale: "es-MX" });
  const { host, game } = await againstFriend(page, "Maximiliano Xicoténcatl", { variant: "plaza", rated: true });
  await host.act(game, "roll");
  await onEachPhone(page, "duel", async () => {
    assert.ok((await cellWidth(page)) >= 30);
    assert.ok((await page.locator(".window").boundingBox()).height >= 5 * (await cellWidth(page)));
    await expectInView(page, ".heading, .stage, .orders, .signpost");
  });
});

test("a close-up that was dragged stays where it is when a rival acts", async (t) => {
  const page = await signUp(t, "Beto", { size: "phone" });
  const { host, friend, game } = await againstFriend(page, "Cris", { variant: "plaza" });
  await host.act(game, "end_turn");
  await sees(page, "Cris is playing");
  const place = () => page.locator(".window").evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  await page.locator(".window").evaluate(
    (window) =>
      new Promise((done) => {
        window.addEventListener("scroll", done);
        window.scrollTo(200, 200);
      }),
  );
  await friend.act(game, "roll");
  await friend.act(game, "end_turn");
  await sees(page, "Round 2");
  assert.deepEqual(await place(), [200, 200]);
});

test("the solo games keep their controls in sight, and say that they are unranked", async (t) => {
  const page = await signUp(t, "Dani", { size: "phone" });
  const dani = await playerOn(page);
  const skirmish = await dani.create("soldados", { seed: "campo" });
  await open(page, skirmish);
  await onEachPhone(page, "soldados", async () => {
    await sees(page, "Unranked", ".heading");
    await expectInView(page, ".stage, .orders button");
  });
  await dani.act(skirmish, "advance");
  await onEachPhone(page, "conflict", () => expectInView(page, "dialog .row button"));
  await open(page, await dani.create("xochimilco", { seed: "golden 2" }));
  await onEachPhone(page, "xochimilco", () => expectInView(page, ".hearts, .orders"));
});

test("the Soldados summary is on the result's first screen", async (t) => {
  const page = await signUp(t, "Eva", { size: "phone" });
  const eva = await playerOn(page);
  const fightOn = ({ conflict }) => ({ type: conflict ? "fight" : "advance" });
  await open(page, await playUntil(eva, await eva.create("soldados", { seed: "campo" }), fightOn));
  await expectInView(page, ".banner .figures");
});
