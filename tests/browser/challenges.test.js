// A challenge's maker, its closing, and its board as it changes.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  click,
  downloaded,
  expectInView,
  link,
  logInAs,
  look,
  newPlayer,
  open,
  sees,
  visit,
} from "./support/index.js";

const make = (maker, terms) => maker.send("POST", "/soldados/challenges", { name: "Exam", ...terms });
const close = (maker, { id }) =>
  maker.send("PATCH", `/soldados/challenges/${id}`, { closes_at: "2000-01-01T00:00:00Z" });
const addressOf = ({ id }) => `/#/challenges/soldados/${id}`;
const playAndQuit = async (player, { id }) => player.act(await player.create("soldados", { challenge: id }), "quit");

test("a maker lists entrants, changes and closes it, downloads the table and replays a game", async (t) => {
  const [ana, beto, cris] = await Promise.all(["Ana", "Beto", "Cris"].map((name) => newPlayer(name)));
  const page = await logInAs(t, ana, { path: "/#/challenges" });
  await page.getByLabel("Its name").fill("Exam");
  await page.selectOption("[name=mode]", "soldados");
  await page.waitForSelector("[name=rows]");
  await page.getByText("More options").click();
  await page.getByLabel("Only these players").fill("beto\nNobody");
  await button(page, "Make it").click();
  await sees(page, "No player is named “Nobody”.");
  await page.getByLabel("Only these players").fill("beto");
  await button(page, "Make it").click();
  await sees(page, "Not started", ".entries");
  const challenge = { id: page.url().split("/").at(-1) };
  await assert.rejects(playAndQuit(cris, challenge), /not_invited/);

  await button(page, "Change it").click();
  await page.getByLabel("Closes on").fill("2001-01-01T10:00");
  await button(page, "Save").click();
  await sees(page, "That time has passed.");
  await page.getByLabel("Closes on").fill(new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 16));
  assert.equal(await page.getByLabel("Only these players").inputValue(), "Beto");
  await page.getByLabel("Only these players").fill("Beto\nCris");
  await page.getByLabel("Its name").fill("Final");
  await look(page, "challenge-change");
  await button(page, "Save").click();
  await sees(page, "Final", "h1");
  await playAndQuit(cris, challenge);
  await beto.create("soldados", { challenge: challenge.id });
  await sees(page, "Unfinished", ".entries");
  await page.getByText("Check the dice").click();
  const read = () => ana.get(`/soldados/challenges/${challenge.id}`);
  await sees(page, (await read()).seed_sha256[0]);

  await button(page, "Close it now").click();
  await button(page, "Close it now").last().click();
  await sees(page, "Closed on");
  await page.getByText("Check the dice").click();
  await sees(page, (await read()).seeds[0]);
  await look(page, "challenge-maker");
  assert.match(await downloaded(page, () => button(page, "Download the table (CSV)").click()), /Cris.*finished/);
  await link(page, /Cris.*Replay/).click();
  await sees(page, "Replay: Cris");
  assert.equal(await button(page, "Play on from here").count(), 0);
  await link(page, "Back to the challenge").click();
  await sees(page, "Final", "h1");
});

test("an open page notices the closing, and a late game says that it no longer counts", async (t) => {
  const [dani, eva] = [await newPlayer("Dani"), await newPlayer("Eva")];
  const challenge = await make(dani, { games: 3, closes_at: new Date(Date.now() + 1_800_000).toISOString() });
  await playAndQuit(eva, challenge);
  const game = await eva.create("soldados", { challenge: challenge.id });
  const page = await logInAs(t, eva, { path: "/#/challenges" });
  await link(page, /1 of 3.*1 unfinished/).waitFor();
  await open(page, game);
  await sees(page, "It counts only if you finish by");
  await look(page, "closing-soon", { inView: ".stage, .orders" });
  const onlooker = await visit(t, { path: `${addressOf(challenge)}?players=${dani.id}`, size: "phone" });
  await sees(onlooker, "No player on this board fits these choices.");
  await expectInView(onlooker, "#sign-up [name=name]");

  await close(dani, challenge);
  await sees(onlooker, "Closed on");
  await button(page, "Quit").click();
  await sees(page, "counts for nothing either way", "dialog");
  await sees(page, "this game no longer counts");
  await click(page, "Quit");
  await sees(page, "finished after its challenge closed", ".banner");
});

test("the daily game's page goes on to the next day's", async (t) => {
  const flor = await newPlayer("Flor");
  const [today, yesterday] = [0, 1].map((days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10));
  const { id, ...past } = await flor.get(`/soldados/daily?date=${yesterday}`);
  const beforeMidnight = (route) => route.fulfill({ json: { id, ...past, closed: false, seeds: null } });
  const page = await visit(t, {
    prepare: (context) => context.route(/soldados\/daily\?$/, beforeMidnight, { times: 1 }),
    path: "/#/daily/soldados",
  });
  const { id: current } = await flor.get(`/soldados/daily?date=${today}`);
  await page.waitForFunction((id) => document.querySelector("[readonly]")?.value.endsWith(id), current);
});

test("a live board goes on updating after Show more and Find, and Back returns to the same row", async (t) => {
  const challenge = await make(await newPlayer("Gabo"));
  const enter = async (name) => playAndQuit(await newPlayer(name), challenge);
  for (let n = 1; n <= 28; n++) await enter(`Pupil ${n}`);
  const page = await visit(t, { path: addressOf(challenge) });
  await button(page, "Show more").click();
  await sees(page, "Pupil 28", ".ranking");
  await enter("Latecomer");
  await sees(page, "Latecomer", ".ranking");

  const row = link(page, "Latecomer");
  await row.scrollIntoViewIfNeeded();
  const scroll = await page.evaluate(() => scrollY);
  await row.click();
  await sees(page, "Results over time");
  await page.goBack();
  await row.waitFor();
  assert.deepEqual(await page.evaluate(() => [document.activeElement.textContent, scrollY]), ["Latecomer", scroll]);

  await page.fill("#find", "Pupil 28");
  await page.keyboard.press("Enter");
  await sees(page, "Pupil 28", ".sought");
  await enter("Last");
  await sees(page, "30 players");
});
