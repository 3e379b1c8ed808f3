// Challenges, the daily game and duels.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  againstFriend,
  button,
  giveUp,
  goTo,
  holdBack,
  link,
  look,
  newPlayer,
  open,
  playerOn,
  sees,
  settled,
  signUp,
  start,
  visit,
} from "./support/index.js";

const gameOn = (page) => ({ mode: page.url().split("/").at(-2), id: page.url().split("/").at(-1) });

test("the daily game is played from the home screen, once, and its board is there", async (t) => {
  const page = await signUp(t, "Ana", { size: "phone" });
  await sees(page, "No one has finished it yet.", ".dailies");
  await link(page, "Play, or see the board: The Legends").click();
  await page.getByText("María la Fiera").click();
  await look(page, "daily");
  await button(page, "Play").click();
  await page.waitForSelector(".game");
  await page.goBack();
  await link(page, "Resume your game").click();
  assert.equal((await giveUp(page)).setup.hero, "maria");
  await link(page, "Back to the challenge").click();
  await sees(page, "You have played every game of this challenge.");
  await sees(page, "Ana", ".ranking");
  await button(page, "Earlier").click();
  await sees(page, "No one finished it in time.");
  await goTo(page, "#/");
  await sees(page, "Ana", ".podium");
  await look(page, "home-with-daily");
});

test("a challenge is made, passed on to someone new, and followed on its board", async (t) => {
  const page = await signUp(t, "Beto", { path: "/#/challenges" });
  await page.getByLabel("Its name").fill("Class 3B");
  await look(page, "challenges");
  await page.selectOption("[name=mode]", "soldados");
  await page.fill("[name=rows]", "8");
  await page.fill("[name=games]", "2");
  await button(page, "Make it").click();
  const path = `/${new URL(await page.getByLabel("Link to pass on").inputValue()).hash}`;

  const guest = await visit(t, { path, locale: "es-MX" });
  await sees(guest, "Lo creó Beto.");
  await sees(guest, "Un campo de 8 × 12.");
  await look(guest, "challenge-es");
  await guest.fill("#sign-up [name=name]", "Cris");
  await guest.keyboard.press("Enter");
  await button(guest, "Jugar la partida 1 de 2").click();
  assert.equal((await giveUp(guest, "Abandonar")).view.field.length, 8);
  await link(guest, "Volver al reto").click();
  await button(guest, "Jugar la partida 2 de 2").waitFor();
  await sees(page, "Cris", ".ranking");
  await goTo(page, "#/challenges");
  await link(page, /Class 3B.*0 of 2/).waitFor();
});

test("one button finds an opponent, and the result has the rating's change, a rematch and the ratings", async (t) => {
  const pages = [await signUp(t, "Dani"), await signUp(t, "Eli", { size: "phone" })];
  await pages[0].click("[name=live]");
  await sees(pages[0], "Looking for an opponent…");
  await look(pages[0], "queue");
  await button(pages[0], "Stop looking").click();
  await sees(pages[0], "Every game that you start is saved here");
  for (const page of pages) await page.click("[name=slow]").then(() => page.waitForSelector(".game"));
  for (const page of pages) await page.waitForSelector(".crowns");
  await look(pages[1], "duel", { inView: ".stage, .orders" });

  // Seats are drawn.
  const players = await Promise.all(pages.map(playerOn));
  const game = await players[0].read(gameOn(pages[0]));
  for (const seat of [0, 1]) await players[Number(seat !== game.you)].act(game, "end_turn");
  await giveUp(pages[1]);
  await sees(pages[1], /^Rating −\d+$/);
  await sees(pages[0], /Victory/);
  await look(pages[1], "duel-result");

  await button(pages[1], "Rematch").click();
  await sees(pages[1], "Waiting for the others to accept the rematch");
  await sees(pages[0], "Eli asks for a rematch.");
  await giveUp(pages[1]);
  await button(pages[0], "Rematch").click();
  await sees(pages[0], "Waiting for the others to accept the rematch");
  await pages[1].goBack();
  await button(pages[1], "Accept the rematch").click();
  for (const page of pages) await sees(page, "Round 1");
  await link(pages[0], "Duel ratings").click();
  await sees(pages[0], "2 players");
  assert.deepEqual(await pages[0].locator(".ranking bdi").allInnerTexts(), ["Dani", "Eli"]);
  await look(pages[0], "ratings");
});

test("the plaza is drawn where it is, and crowns are counted as they are gained", async (t) => {
  const page = await signUp(t, "Flor");
  const choose = async () => {
    await page.selectOption("[name=variant]", "plaza");
    await page.selectOption("[name=rival0]", "expert");
    await look(page, "new-plaza");
  };
  await start(page, "vecindad", { seed: "corona", choose });
  const [sheet, plaza] = [await page.locator(".sheet").boundingBox(), await page.locator(".plaza").boundingBox()];
  assert.ok(Math.abs(plaza.x + plaza.width / 2 - (sheet.x + sheet.width / 2)) < 2);
  const flor = await playerOn(page);
  let game = await flor.read(gameOn(page));
  while (game.view.rivals[0].crowns < 3) game = await flor.act(game, "end_turn");
  await page.getByRole("img", { name: "3 of 8 crowns" }).waitFor();
  await sees(page, "Expert 2 gained a crown, and has 3.", ".news");
  await look(page, "plaza", { inView: ".stage, .orders" });
});

test("my turn shows in the title and the masthead, and as a notification only once I ask for that", async (t) => {
  const unattended = () => {
    document.hasFocus = () => false;
    window.notified = [];
    window.Notification = class extends EventTarget {
      static permission = "default";
      static requestPermission = async () => (this.permission = "granted");
      constructor(_, { body, renotify }) {
        super();
        window.notified.push(renotify && body);
      }
    };
  };
  const page = await signUp(t, "Gabo", { prepare: (context) => context.addInitScript(unattended) });
  const saysMyTurn = (expected) =>
    page.waitForFunction((expected) => document.title.includes("Your turn") === expected, expected);
  const { host, friend, game } = await againstFriend(page, "Hugo");
  await saysMyTurn(true);
  await open(page, await host.act(game, "end_turn"));
  await host.create("soldados");
  await saysMyTurn(false);

  await goTo(page, "#/account");
  await settled(page);
  await page.getByLabel("Notify me when it is my turn").check();
  await page.waitForFunction(() => window.notified.length > 0);
  await friend.act(game, "end_turn");
  await saysMyTurn(true);
  assert.deepEqual((await page.evaluate(() => window.notified)).slice(1), ["It is your turn against Hugo."]);
  await look(page, "your-turn");
  await link(page, "Your turn").click();
  await sees(page, "Round 2");
});

test("where a page may not make a notification itself, as on Android, a service worker shows it", async (t) => {
  const likeAndroid = () => {
    if (!isSecureContext) return;
    window.Notification = class {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor() {
        throw new TypeError("Illegal constructor");
      }
    };
    ServiceWorkerRegistration.prototype.showNotification = async function (_, { data }) {
      window.notified = [this.active.scriptURL, data];
    };
  };
  const page = await signUp(t, "Iris", {
    path: "/#/account",
    prepare: (context) => context.addInitScript(likeAndroid),
  });
  await page.getByLabel("Notify me when it is my turn").check();
  const notified = await page.waitForFunction(() => window.notified);
  assert.deepEqual(await notified.jsonValue(), [new URL("app/js/notifier.js", page.url()).href, page.url()]);
});

test("leaving the queue too late does not forfeit the duel, nor does calling off a game that has begun", async (t) => {
  const page = await signUp(t, "Juan", { allowed: /status of 409/ });
  const [juan, kike] = [await playerOn(page), await newPlayer("Kike")];
  await page.click("[name=slow]");
  await button(page, "Stop looking").waitFor();
  const release = await holdBack(page, "**/actions*");
  await Promise.all([page.waitForRequest("**/actions*"), button(page, "Stop looking").click()]);
  const duel = await kike.send("POST", "/vecindad/queue", { pace: "slow" });
  release();
  await sees(page, "Someone has just come or gone");
  await page.waitForSelector(".crowns");
  assert.equal((await kike.read(duel)).status, "active");

  const table = await juan.create("vecindad", { opponents: ["human"] });
  await open(page, table);
  await button(page, "Quit").click();
  await sees(page, "no one loses");
  await kike.join(table);
  await page.waitForSelector("dialog", { state: "detached" });
});
