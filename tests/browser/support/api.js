// Playing through the API, to set a scene or to be the rival.

import assert from "node:assert/strict";
import { goTo } from "./browsers.js";
import { settled } from "./gestures.js";
import { origin } from "./servers.js";

export const pathOf = ({ mode, id }) => `/${mode}/games/${id}`;

function client(session, site) {
  async function send(method, path, body) {
    const headers = session ? { Authorization: `Bearer ${session.token}` } : {};
    const response = await fetch(`${site}/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    assert.ok(response.ok, text);
    return text && JSON.parse(text);
  }
  return {
    ...session,
    send,
    get: (path) => send("GET", path),
    read: (game) => send("GET", pathOf(game)),
    create: (mode, setup) => send("POST", `/${mode}/games`, setup),
    join: (game) => send("POST", `${pathOf(game)}/join`),
    act: (game, type, more) => send("POST", `${pathOf(game)}/actions`, { type, ...more }),
  };
}

export async function newPlayer(name, { site = origin, ...more } = {}) {
  return client(await client(null, site).send("POST", "/players", { name, ...more }), site);
}

/** Whoever is logged in on the page. */
export async function playerOn(page) {
  return client(
    JSON.parse(await page.evaluate(() => localStorage.getItem("tablero.session"))),
    new URL(page.url()).origin,
  );
}

/** Opens a game's screen, and waits until it takes presses. */
export async function open(page, { mode, id }) {
  await goTo(page, `#/${mode}/${id}`);
  await page.waitForSelector("main:not([inert]) .game");
  await settled(page);
}

/** Opens a game of Vecindad that the page's player hosts and a new player has joined. */
export async function againstFriend(page, name, setup) {
  const host = await playerOn(page);
  const friend = await newPlayer(name, { site: new URL(page.url()).origin });
  const game = await friend.join(await host.create("vecindad", { opponents: ["human"], ...setup }));
  await open(page, game);
  return { host, friend, game };
}

/** A good move in Xochimilco: bold where the odds allow, sums worked out, and a hint's first candidate otherwise. */
export function wiseMove({ encounter, hero }) {
  if (encounter.type === "ally") return { type: "accept", gift: encounter.gifts[0] };
  if (encounter.type === "villain") {
    const { win_chance: odds, attacks_with: attack } = encounter;
    const attribute = odds[attack] > 0.55 ? attack : odds.strength > odds.intelligence ? "strength" : "intelligence";
    return { type: "fight", attribute };
  }
  const [a, sign, b] = encounter.question.split(" ");
  const value = { "+": +a + +b, "-": a - b, "×": a * b, "÷": a / b }[sign] ?? encounter.candidates?.[0];
  return value === undefined && hero.hints_left > 0 ? { type: "hint" } : { type: "answer", value: value ?? 0 };
}

/** In Vecindad, stays at home and puts its gold into mines until it has `most`. */
export const hoard = (most) => (view) =>
  view.gold >= 6 && view.mines < most ? { type: "buy", item: "mine" } : { type: "end_turn" };

/** Plays on until `isFarEnough` says so, or the player's result is settled. */
export async function playUntil(player, game, choose, isFarEnough = () => false) {
  while (!game.your_result && !isFarEnough(game)) {
    const { type, ...more } = choose(game.view);
    game = await player.act(game, type, more);
  }
  return game;
}
