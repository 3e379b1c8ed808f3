// An admin's screens, and the links that they give out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, link, logInAs, look, newPlayer, sees, serve, visit } from "./support/index.js";

const { site, operate } = await serve({ flags: ["--sign-ups", "invite"] });
const invited = (name) => newPlayer(name, { site, invite: operate("invite", "--name", name) });
const teacher = await invited("Profe");
operate("player", "admin", "Profe");

test("a class is invited, its roster printed, and a link leads straight to sign-up", async (t) => {
  const page = await logInAs(t, teacher, { site, allowed: /status of 409/ });
  await link(page, "Administration").click();
  await link(page, "Invitations").click();
  const roster = page.getByLabel("Their names");
  await roster.fill("María Pérez\t3B");
  await button(page, "Invite them").click();
  await sees(page, "has several columns");
  await roster.fill("María Pérez \n\nProfe\n<b>Beto</b>\nMaría Pérez\n");
  await button(page, "Invite them").click();
  await sees(page, "Profe: That name is taken");
  assert.equal(await roster.inputValue(), "Profe");
  await look(page, "admin-invites");

  await link(page, "Printable roster").click();
  await button(page, "Print").waitFor();
  assert.deepEqual(await page.locator(".slips h2").allInnerTexts(), ["<b>Beto</b>", "María Pérez"]);
  await look(page, "admin-roster");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.isVisible(".slips"), await page.isVisible("#masthead"), await page.isVisible(".tabs")],
    [true, false, false],
  );
  await page.emulateMedia({ media: "screen" });

  await link(page, "Invitations").click();
  await button(page, "Manage: María Pérez").click();
  const path = `/${new URL(await page.getByLabel("Its link").inputValue()).hash}`;
  const pupil = await visit(t, { site, path, size: "phone", locale: "es-MX" });
  assert.equal(await pupil.inputValue("#sign-up [name=name]"), "María Pérez");
  await look(pupil, "invite-es", { inView: "#sign-up .primary" });
  await button(pupil, "Empezar a jugar").click();
  await sees(pupil, "¿A qué jugamos, María Pérez?");
});

test("a club's code is made and revoked", async (t) => {
  const page = await logInAs(t, teacher, { site, path: "/#/admin/invites" });
  await button(page, "Make the code").click();
  const invite = await page.innerText("dialog .code");
  await newPlayer("Socio", { site, invite });
  await button(page, "Revoke").click();
  await sees(page, "Revoked", ".entries");
  await assert.rejects(newPlayer("Otro", { site, invite }), /invite_invalid/);
});

test("a player is found, renamed, suspended and let back in, and the log has it all", async (t) => {
  const cris = await invited("Cris");
  const page = await logInAs(t, teacher, { site, path: "/#/admin" });
  await page.getByLabel("A part of a name").fill("cri");
  await page.keyboard.press("Enter");
  await button(page, "Manage: Profe").waitFor({ state: "detached" });
  await look(page, "admin-players");
  await button(page, "Manage: Cris").click();
  await page.getByLabel("Name", { exact: true }).fill("Cristina");
  await button(page, "Save the name").click();
  await button(page, "Manage: Cristina").click();
  await page.getByText("Suspend…").click();
  await page.getByLabel("A reason").fill("See me");
  await look(page, "admin-player");
  await button(page, "Suspend").click();
  await sees(page, "Suspended", ".entries");
  await assert.rejects(cris.get("/games"), /See me/);
  await button(page, "Manage: Cristina").click();
  await button(page, "Lift the suspension").click();
  await page.locator(".entries .urgent").waitFor({ state: "detached" });

  await button(page, "Manage: Cristina").click();
  await button(page, "Let them back in").click();
  const path = `/${new URL(await page.getByLabel("Link to log in").inputValue()).hash}`;
  const back = await visit(t, { site, path });
  await button(back, "Continue as Cristina").click();
  await back.getByLabel("New password").fill("chinampa verde");
  await back.keyboard.press("Enter");
  await sees(back, "Your password is saved.");
  assert.equal(new URL(back.url()).hash, "#/account");
  await goTo(back, "#/admin");
  await sees(back, "You are not allowed to do that.");

  await goTo(page, `#/admin/audit?player=${cris.id}`);
  await sees(page, "formerly Cris");
  const done = ["Let back in", "Suspension lifted", "Suspended", "Renamed"].map((what) => `${what}: Cristina`);
  assert.deepEqual(await page.locator(".entries strong").allInnerTexts(), done);
  await look(page, "admin-audit");
});
