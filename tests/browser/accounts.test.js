// Signing up, logging in, and keeping an account across devices.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, goTo, look, newPlayer, sees, serve, signUp, start, visit } from "./support/index.js";

const PASSWORD = "trajinera azul";

async function submit(page, form, name, password) {
  await page.fill(`${form} [name=name]`, name);
  await page.fill(`${form} [name=password]`, password);
  await page.keyboard.press("Enter");
}

async function logIn(t, name, options) {
  const page = await visit(t, options);
  await submit(page, "#log-in", name, PASSWORD);
  await page.click("#masthead .me");
  await sees(page, "You have a password.");
  return page;
}

test("Enter logs in on one form and signs up on the other, and each says what is wrong", async (t) => {
  const ana = await newPlayer("Ana", { password: PASSWORD });
  const page = await visit(t, { allowed: /status of 4/ });
  const kinds = await page
    .locator("#sign-up")
    .waitFor()
    .then(() =>
      page.locator("[type=password]").evaluateAll((all) => all.map((field) => field.getAttribute("autocomplete"))),
    );
  assert.deepEqual(kinds, ["new-password", "current-password"]);
  await submit(page, "#sign-up", "ana", "");
  await sees(page, "That name is taken. If it is yours, log in instead.");
  await submit(page, "#log-in", "Anna", PASSWORD);
  await sees(page, "That name and password do not match.");
  assert.deepEqual((await ana.get("/players?name=Anna")).items, []);
  await look(page, "welcome");
  await submit(page, "#log-in", "ana", PASSWORD);
  await sees(page, "What shall we play, Ana?");
  await page.getByLabel("Cambiar a español").click();
  await sees(page, "¿A qué jugamos, Ana?");
  assert.equal(await page.getAttribute("html", "lang"), "es");
});

test("refusals are in the player's language, with the server's figures", async (t) => {
  const page = await visit(t, { locale: "es-MX", allowed: /status of 422/ });
  await submit(page, "#log-in", "Beto", "");
  await sees(page, "Contraseña: llena este campo.");
  await submit(page, "#sign-up", "Beto", "corta");
  await sees(page, "La contraseña debe tener de 8 a 128 caracteres.");
  await submit(page, "#sign-up", "Beto ".repeat(7), "");
  await sees(page, "El nombre debe tener de 1 a 32 caracteres.");
  await look(page, "welcome-es");
});

test("a new password keeps a name given elsewhere, and the other device says that it was logged out", async (t) => {
  await newPlayer("Cris", { password: PASSWORD });
  const [first, second] = [await logIn(t, "Cris", { allowed: /status of 401/ }), await logIn(t, "Cris")];
  await first.getByLabel("Your name").fill("Cristina");
  await button(first, "Rename").click();
  await sees(first, "Cristina", "#masthead");
  await second.getByLabel("Current password").fill(PASSWORD);
  await second.getByLabel("New password").fill("chinampa verde");
  await second.keyboard.press("Enter");
  await sees(second, "Your password is saved.");
  await sees(second, "Cristina", "#masthead");
  // Its stream finds out by itself.
  await sees(first, "Cristina was logged out here");
  assert.equal(await first.inputValue("#log-in [name=name]"), "Cristina");
  await look(first, "logged-out");
});

test("without a password, the home screen and logging out warn, and one field sets it", async (t) => {
  const page = await signUp(t, "Dani");
  await start(page, "soldados");
  await goTo(page, "#/account");
  await sees(page, "You have no password");
  await look(page, "account");
  await button(page, "Log out").click();
  await sees(page, "you would lose this account", "dialog");
  await look(page, "log-out");
  await goTo(page, "#/");
  await sees(page, "Safari does after seven days away", ".reminder");
  await page.getByLabel("New password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.waitForSelector(".reminder", { state: "detached" });
  await goTo(page, "#/account");
  await button(page, "Log out").click();
  await sees(page, "You can come back with the name Dani");
  await button(page, "Log out").last().click();
  await submit(page, "#log-in", "Dani", PASSWORD);
  await sees(page, "Guerra de Soldados", ".entries");
});

test("erasing an account asks for its password, and says when that is wrong", async (t) => {
  await newPlayer("Eva", { password: PASSWORD });
  const page = await logIn(t, "Eva", { allowed: /status of 40[13]/ });
  await button(page, "Erase my account").click();
  const password = page.locator("dialog").getByLabel("Current password");
  await password.fill("a guess");
  await button(page, "Erase my account").last().click();
  await sees(page, "That is not your current password.", "dialog");
  await look(page, "erase");
  await password.fill(PASSWORD);
  await button(page, "Erase my account").last().click();
  await page.waitForSelector("#sign-up");
});

test("a pupil signs up with a code, keeps its name, and is told of a suspension", async (t) => {
  const { site, operate } = await serve({ flags: ["--sign-ups", "invite"] });
  const page = await visit(t, { site, allowed: /status of 40[13]/ });
  await page.getByLabel("Your invitation code").fill("a guess");
  await page.keyboard.press("Enter");
  await sees(page, "That code is mistyped");
  await look(page, "welcome-invite");
  await page.getByLabel("Your invitation code").fill(operate("invite", "--name", "Flor"));
  await page.keyboard.press("Enter");
  await page.click("#masthead .me");
  await sees(page, "Your name is Flor. Only an admin can change it.");

  operate("player", "suspend", "Flor", "--reason", "<b>See me</b>");
  await page.reload();
  await sees(page, "The reason given is: <b>See me</b>");
  await button(page, "Log out").click();
  await page.waitForSelector("#log-in");
});
