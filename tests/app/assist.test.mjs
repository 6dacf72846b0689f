import assert from "node:assert/strict";
import { after, test } from "node:test";

import {
  assertAccessible,
  button,
  characterFile,
  goToStep,
  openFiles,
  phone,
  startApp,
} from "../support/browser.mjs";
import { jsonLines, muster } from "../support/muster.mjs";

const app = await startApp(after);
const saved = async (page) => JSON.parse(await characterFile(page));

async function newCharacter(t) {
  const page = await app.visit(t);
  await button(page, "New character: Song of Swords").click();
  await button(page, "Spend the points by hand").click();
  await goToStep(page, "Race");
  return page;
}

test("a locked race is unlocked with one click, and the rest is spent with another", async (t) => {
  const page = await newCharacter(t);
  await button(page, "Dwarf").click();
  await button(page, "Unlock: add 1 PCP to Race").waitFor();
  await assertAccessible(page, "an offer to unlock");
  await button(page, "Unlock: add 1 PCP to Race").click();
  await button(page, "Spend the rest").click();
  await button(page, "Keep it").click();
  const text = await characterFile(page);
  assert.equal(JSON.parse(text).race, "dwarf");
  const { valid, warnings } = JSON.parse(muster(["check", "-", "--json"], { input: text }).stdout);
  assert.deepEqual([valid, warnings], [true, []]);
});

test("with the PCP worked out, a choice is limited only by the pool", async (t) => {
  const page = await newCharacter(t);
  await page.getByLabel("Work out my PCP for me").check();
  await button(page, "Burdinadin").click();
  assert.equal((await saved(page)).pcp.race, 4);
  await button(page, "Human").click();
  await button(page, "Find the lowest power level").click();
  await button(page, "Apply this plan").click();
  const { pcp, power_level } = await saved(page);
  assert.deepEqual([pcp.race, power_level], [1, "low"]);
});

test("on a phone, one click applies a repair and one undo takes it back", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  const clash = { game: "swords", race: "human", pcp: { boons_banes: 4 }, banes: ["fat", "skinny"] };
  await openFiles(page, { "clash.json": clash });
  const banes = async () => (await saved(page)).banes.map(({ id }) => id);
  await button(page, "1 thing to fix").click();
  await button(page.getByRole("dialog"), "Make it legal").click();
  await page.getByText("Drop the bane Fat").waitFor();
  await assertAccessible(page, "repairs");
  await button(page, "Apply repair 2").click();
  await button(page.getByRole("dialog", { name: /^Legal/ }), "Close").click();
  assert.deepEqual(await banes(), ["skinny"]);
  await button(page, "Undo").click();
  assert.deepEqual(await banes(), ["fat", "skinny"]);
});

test("a repair says what it guesses, and keeps an item that has no price", async (t) => {
  const page = await app.visit(t);
  await openFiles(page, {
    "hero.json": { game: "swords", race: "humna", pcp: { boons_banes: 4 }, inventory: ["tent"] },
  });
  await button(page, "Make it legal").click();
  await page.getByText('Muster guesses that "humna" means Human.').first().waitFor();
  await button(page, "Apply repair 1").click();
  const { race, inventory } = await saved(page);
  assert.deepEqual({ race, inventory }, { race: "human", inventory: [{ name: "tent", quantity: 1 }] });
});

test("undo brings back the PCP that planning replaced", async (t) => {
  const page = await app.visit(t);
  await openFiles(page, { "hero.json": { game: "swords", race: "human", pcp: { race: 3 } } });
  const planning = page.getByLabel("Work out my PCP for me");
  await planning.check();
  assert.equal((await saved(page)).pcp.race, 1);
  await button(page, "Undo").click();
  assert.equal((await saved(page)).pcp.race, 3);
  assert.equal(await planning.isChecked(), false);
});

test("a file of NPCs opens in the roster, and a damaged line is named", async (t) => {
  const page = await app.visit(t);
  const { stdout } = muster(["npc", "--json", "--seed", "1", "--count", "3"]);
  await openFiles(page, { "npcs.jsonl": `${stdout}{"game": \n` });
  await page.getByText(/^Line 4 was left out/).waitFor();
  assert.deepEqual(
    (await page.locator(".character h3").allTextContents()).sort(),
    jsonLines(stdout)
      .map(({ name }) => name)
      .sort(),
  );
});
