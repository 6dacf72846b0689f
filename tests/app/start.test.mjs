// The first minutes of a new character.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertAccessible, button, characterFile, goToStep, phone, startApp } from "../support/browser.mjs";
import { number, saved, textBox } from "../support/form.mjs";
import { muster } from "../support/muster.mjs";

const app = await startApp(after);

test("on a phone, a name and at most 12 taps make a legal, finished and armed character", async (t) => {
  const init = () => addEventListener("pointerdown", () => (window.taps = (window.taps ?? 0) + 1), true);
  const page = await app.visit(t, { viewport: phone, init });
  await button(page, "New character: Song of Swords").click();
  await textBox(page, "Name").click();
  await page.keyboard.type("Wat");
  await button(page, "Start from a role").click();
  await button(page, "Soldier").waitFor();
  await assertAccessible(page, "the roles");
  await button(page, "Soldier").click();
  await button(page, "Legal to play").waitFor();
  const taps = await page.evaluate(() => window.taps);
  assert.ok(taps >= 4 && taps <= 12, `${taps} taps`);

  const input = await characterFile(page);
  const { name, valid, finished, sheet } = JSON.parse(muster(["form", "-", "--json"], { input }).stdout);
  assert.deepEqual([name, valid, finished], ["Wat", true, true]);
  assert.ok(sheet.weapons.length > 0 && Object.keys(sheet.school.proficiencies).length > 0);
  await button(page, "Undo").click();
  assert.equal((await saved(page)).school, undefined);
});

test("a new character has things to do and no mistake, and is legal before it is finished", async (t) => {
  const page = await app.visit(t);
  await button(page, "New character: Song of Swords").click();
  await button(page, "Spend the points by hand").click();
  const list = page.getByRole("region", { name: "Errors and notes" });
  await list.getByText(/^\d+ things to do$/).waitFor();
  await goToStep(page, "Boons & banes");
  await number(page, "PCP in Boons & Banes").fill("1");
  await page.getByRole("main").getByText("15 to earn", { exact: true }).waitFor();
  assert.equal(await page.locator(".editor :is(.over, .error)").count(), 0);

  await goToStep(page, "Campaign");
  await button(page, "Work out my PCP for me").click();
  await page.reload();
  await goToStep(page, "Race");
  await button(page, "Dwarf").click();
  await list.getByText(/^Legal, \d+ to do$/).waitFor();
  assert.ok((await saved(page)).pcp.race > 1);
});

test("class and wealth follow the PCP in one tap", async (t) => {
  const page = await app.visit(t);
  await button(page, "New character: Song of Swords").click();
  await button(page, "Spend the points by hand").click();
  await goToStep(page, "Creation points");
  await number(page, /^PCP in .*Wealth/i).fill("3");
  await page.getByText("Slave/Exile, with 10 sp", { exact: true }).waitFor();
  await button(page, "Become Poor Freeman, with 15 gp").click();
  const { social_class, wealth } = await saved(page);
  assert.deepEqual([social_class, wealth], ["poor-freeman", "poor-freeman"]);
});
