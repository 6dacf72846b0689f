// Into the real game and out of it, with a made-up copy.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { toggled, veteranFile, writeInstallWithSaves } from "../support/arena-saves.mjs";
import { assertAccessible, button, goToStep, phone, startApp } from "../support/browser.mjs";
import { edit, saved, textBox } from "../support/form.mjs";
import { root, scratch, succeed } from "../support/muster.mjs";

const app = await startApp(after);
const example = join(root, "examples/battlemage.json");
const ranger = { game: "arena", name: "Hrolf", class: "ranger", race: "nord", state: 449522125, rerolls: 4 };

/** Waits until all of it is within the window. */
const inView = async (part) =>
  part.page().waitForFunction(
    (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    },
    await part.elementHandle(),
  );

async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(files);
}

test("from the game's folder to a ZIP with the same slot that the command line writes", async (t) => {
  const page = await edit(await app.visit(t), JSON.parse(readFileSync(example)));
  const folder = scratch(t);
  const game = writeInstallWithSaves(join(folder, "ARENA"));
  await goToStep(page, "Play this character");
  await page.getByText("Nobody is known to have tried this in the real game").waitFor();
  await choose(page, "Choose the game's folder", game);
  await page.getByLabel("Put the character in").selectOption("3");
  assert.deepEqual(await page.getByLabel("Start from").locator("option").allTextContents(), ["Slot 0: Olda"]);
  const [zip] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the saved game").click(),
  ]);
  await page.getByRole("status", { name: "Saved game" }).getByText("load the game called").waitFor();
  await assertAccessible(page, "playing an Arena character");

  const unpacked = scratch(t);
  execFileSync("cmake", ["-E", "tar", "xf", await zip.path()], { cwd: unpacked });
  succeed([
    "arena",
    "save",
    example,
    "--game-dir",
    game,
    "--from",
    "0",
    "--to",
    "3",
    "-o",
    join(folder, "out"),
  ]);
  for (const name of ["SAVEENGN.03", "SAVEGAME.03", "citydata.03", "LOG.03", "NAMES.DAT"])
    assert.deepEqual(readFileSync(join(unpacked, name)), readFileSync(join(folder, "out", name)), name);
  assert.match(
    readFileSync(join(unpacked, "READ ME FIRST.txt"), "utf8"),
    /^1\. Quit Arena[^]*Nobody is known/,
  );
});

test("a save opens as a sheet, and the game's copy suggests names", async (t) => {
  const page = await app.visit(t);
  await choose(page, "Open a file", { name: "SAVEENGN.01", mimeType: "", buffer: toggled(veteranFile()) });
  await page.getByText("Katana (equipped)").waitFor();
  await page.getByRole("heading", { name: "Level 5" }).waitFor();
  await choose(page, "Choose the game's folder", writeInstallWithSaves(scratch(t)));
  await page.getByText("with 160 portraits").waitFor();
  await goToStep(page, "Name and gender");
  await button(page, "Suggest a name").click();
  assert.equal(await textBox(page, "Name").inputValue(), "BaBa BaBasen");
});

test("another class says in view what it changed, and that is none of the attributes", async (t) => {
  const page = await edit(await app.visit(t, { viewport: phone }), { ...ranger, class: "mage" });
  await button(page, "Take the quiz").click();
  for (const at of [0, 2, 1, 0, 1, 2, 0, 2, 1, 0])
    await page.getByRole("dialog").locator(".option").nth(at).click();
  await button(page, "Take this class").click();
  await inView(page.locator(".changes"));
  const said = await page.locator(".changes").textContent();
  assert.match(said, /Health: .*Starting weapon: Dagger → Broadsword/);
  assert.doesNotMatch(said, /Strength|Intelligence|Willpower|Agility|Speed|Endurance|Personality|Luck/);
});

test("on a phone the numbers stand beside Roll again, and a roll from the game can be typed in", async (t) => {
  const page = await edit(await app.visit(t, { viewport: phone }), ranger);
  await goToStep(page, "Attributes");
  for (const part of [page.locator(".roll-glance"), button(page, "Roll again")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height < phone.height - 80, `${y} to ${y + height}`);
  }
  await button(page, "Type in a roll").click();
  const typed = { Strength: 99, Intelligence: 45, Willpower: 41, Agility: 41, Speed: 55, Endurance: 63 };
  const dialog = page.getByRole("dialog");
  for (const [name, value] of Object.entries({ ...typed, Personality: 59, Luck: 45, "Bonus points": 9 }))
    await dialog.getByLabel(name).fill(`${value}`);
  await button(page, "Compare this roll").click();
  await dialog.getByText("Strength is 99, but the game rolls 51 to 71").waitFor();
  await assertAccessible(page, "typing in a roll");
  await dialog.getByLabel("Strength").fill("61");
  await button(page, "Compare this roll").click();
  await page.getByText(/^This roll totals 419 /).waitFor();
  await inView(page.locator(".roll-glance").getByText(/total beats .* with the original dice/));
  await page.getByText(/^The chance that a reroll is better is /).waitFor();
  assert.equal((await saved(page)).recorded.attributes.str, 61);

  const strength = () => page.locator(".rolled-name strong").first().textContent();
  await button(page, "Raise Strength bonus").click();
  await button(page, "Type in another roll").click();
  for (const [name, value] of Object.entries({
    ...typed,
    Strength: 55,
    Personality: 50,
    Luck: 50,
    "Bonus points": 3,
  }))
    await dialog.getByLabel(name).fill(`${value}`);
  await button(page, "Compare this roll").click();
  assert.equal(await strength(), "55");
  await button(page, "Go back to the roll of 419").click();
  assert.equal(await strength(), "62");
  await button(page, "Use Muster's dice instead").click();
  await inView(page.getByText("That changed:"));
});
