import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { assertAccessible, button, characterFile, phone, startApp } from "../support/browser.mjs";
import { muster, root } from "../support/muster.mjs";
import { dialog, goToPart, hit, send, shows, startPlaying } from "../support/play.mjs";

const app = await startApp(after);
/** Combat pool 15, Grit 4, Strength 5, school level 6, 20 bolts and 12 gp 2 cp. */
const soldier = JSON.parse(readFileSync(join(root, "tests/cases/sergeant.json"), "utf8"));

async function playing(t) {
  const page = await app.visit(t, { viewport: phone });
  await startPlaying(page, soldier);
  return page;
}

test("a fight: a roll, a wound that is remembered, spent bolts, and undo", async (t) => {
  const page = await playing(t);
  await assertAccessible(page, "the fight");
  await button(page, "Thrust TN 7 5 piercing").first().click();
  // 8 dice, of which each fails 6 times in 10.
  await dialog(page)
    .getByText(`Chance of a success: ${(100 - 100 * 0.6 ** 8).toFixed(1)}%`)
    .waitFor();
  await button(dialog(page), "Roll").click();
  await dialog(page).locator(".dice .die").nth(7).waitFor();
  await assertAccessible(page, "a roll");
  await button(dialog(page), "Close").click();
  await button(page, "Spend one Bodkin").click({ clickCount: 3 });
  await page.getByText("17 left").waitFor();

  await goToPart(page, "Wounds");
  await hit(page, "left thigh", 2);
  await button(dialog(page), "Add the wound").click();
  await dialog(page).getByRole("alert").getByText("from your book").waitFor();
  await assertAccessible(page, "a new wound");
  await send(page, { Stun: 1, Pain: 7, Bleed: 5 }, "Add the wound");
  await shows(page, "Pool", 12);
  await button(page, "Treated").click();
  await shows(page, "Bleed", 0);
  await button(page, "Heal").click();
  await hit(page, "right thigh", 2);
  await send(page, {}, "Add the wound");
  await shows(page, "Bleed", 5);
  await button(page, "Undo").click();
  await shows(page, "Pool", 15);

  const { history, inventory } = JSON.parse(await characterFile(page));
  assert.deepEqual(
    history.map(({ item, count }) => [item, count]),
    Array(3).fill(["Bodkin", 1]),
  );
  assert.deepEqual(inventory, soldier.inventory);
});

test("between fights: shopping, advancing, and correcting the journal", async (t) => {
  const page = await playing(t);
  await goToPart(page, "Gear");
  await button(page, "Buy").click();
  await dialog(page).getByRole("searchbox").fill("mail coat");
  await button(dialog(page), /^Mail Coat/)
    .first()
    .click();
  await send(page, {}, "Buy");
  await page.getByText("Purse 10 gp 2 cp").waitFor();

  await goToPart(page, "Advance");
  await button(page, "Award").click();
  await send(page, { "How many": 12, "What for": "Saved the mill" }, "Add them");
  await button(page, /^Strength 5 → 6/).click();
  await send(page, { "Arc points": 6 }, "Advance");
  await button(page, /^Agility 5 → 6 6 arc last time/).waitFor();
  await button(page, "School").click();
  await button(page, /^School level 6 → 7/).click();
  await send(page, {}, "Advance");
  await shows(page, "Pool", 16);
  await assertAccessible(page, "advances");

  await goToPart(page, "Journal");
  await button(page, /^Earned arc points/).click();
  await send(page, { "Arc points": 7 }, "Save");
  await button(page, /^Reached school level 7.*It costs 2 arc points, and you have 1/).click();
  await send(page, {}, "Strike it out");
  await shows(page, "Pool", 15);
  const report = JSON.parse(muster(["check", "-", "--json"], { input: await characterFile(page) }).stdout);
  assert.deepEqual([report.valid, report.budgets.arc], [true, { total: 7, spent: 6, left: 1 }]);

  await goToPart(page, "Advance");
  await button(page, "Award").click();
  await send(page, { "How many": 6 }, "Add them");
  await button(page, "Attributes").click();
  await button(page, /^Strength 6 → 7/).click();
  await send(page, { "Arc points": 7 }, "Advance");
  await goToPart(page, "Journal");
  await button(page, /^Raised Strength to 6/).click();
  await send(page, {}, "Strike it out");
  await page.getByText("“Raised Strength to 7” is now “Raised Strength to 6”, at the same price.").waitFor();
});
