// The player's own copy of Arena, here a made-up one.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { PNG } from "pngjs";

import { faceImage, rgbaOf, writeInstall } from "../support/arena-install.mjs";
import { assertAccessible, button, goToStep, phone, startApp } from "../support/browser.mjs";
import { edit, saved } from "../support/form.mjs";
import { scratch } from "../support/muster.mjs";

const app = await startApp(after);
const nord = { game: "arena", name: "Runa", race: "nord", gender: "female", state: 12345, portrait: 4 };
const status = (page) => page.getByRole("status", { name: "Game folder" });

async function choose(page, folder) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, /^Choose .* folder$/).click(),
  ]);
  await chooser.setFiles(folder);
}

async function assertShows(image, face) {
  const { data } = PNG.sync.read(Buffer.from((await image.getAttribute("src")).split(",")[1], "base64"));
  assert.deepEqual([...data], rgbaOf(faceImage("nord", "female", face)));
}

test("a chosen folder gives its portraits and quiz, is remembered, and is sent nowhere", async (t) => {
  const page = await edit(await app.visit(t), nord);
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  const games = scratch(t);
  writeInstall(join(games, "Bethesda/ARENA"));
  await goToStep(page, "Portrait");
  await choose(page, games);
  await status(page).getByText("with 160 portraits").waitFor();
  for (let face = 0; face < 10; face++)
    await assertShows(button(page, `Portrait ${face + 1}`).locator("img"), face);
  await assertShows(page.locator(".sheet-picture img"), 4);

  await page.reload();
  await assertShows(page.locator(".sheet-picture img"), 4);
  await goToStep(page, "Class");
  await button(page, "Take the quiz").click();
  await page.getByText(/^Riddle \d+ is set in the year 389/).waitFor();
  for (let at = 0; at < 10; at++) await button(page, /^Read \(at length\)/).click();
  await button(page, "Take this class").click();
  assert.equal((await saved(page)).class, "knight");

  await button(page, "Forget this folder").click();
  await page.locator(".sheet-picture svg").waitFor();
  await page.reload();
  await page.locator(".sheet-picture svg").waitFor();
  assert.deepEqual(sent, []);
});

test("a cut-off file is named and the rest still works, and a wrong folder changes nothing", async (t) => {
  const page = await edit(await app.visit(t, { viewport: phone }), nord);
  await goToStep(page, "Portrait");
  await choose(page, writeInstall(scratch(t), { "faces10.cif": Buffer.from([1, 2, 3]) }));
  await status(page).getByText("with 150 portraits").waitFor();
  await status(page)
    .getByText(/FACES10\.CIF/i)
    .waitFor();

  const wrong = scratch(t);
  writeFileSync(join(wrong, "letter.txt"), "Dear aunt");
  await choose(page, wrong);
  await status(page).getByText("This folder has none of Arena's files.").waitFor();
  await assertShows(button(page, "Portrait 1").locator("img"), 0);
  await assertAccessible(page, "the game folder");
});
