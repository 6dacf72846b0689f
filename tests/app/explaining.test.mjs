import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { assertAccessible, button, goToStep, phone, startApp } from "../support/browser.mjs";
import { edit, goHome, number, saved, tab, take, textBox, ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";

const app = await startApp(after);
const entry = (page, name) => page.locator(".entry", { has: page.getByText(name, { exact: true }) }).first();

test("what is known of a choice is shown where it is made", async (t) => {
  const page = await edit(await app.visit(t, { viewport: phone }));

  await t.test("the coins, and a weapon's qualities, with a note for one that is only a name", async () => {
    await goToStep(page, "Equipment");
    await page.getByText("1 gp = 20 sp = 240 cp").waitFor();
    await button(page, "About Saber (Early)").click();
    assert.match(await entry(page, "Draw 2").innerText(), /Deep Draw Cut/);
    await button(page, "Add a note on Cavalry Sword").click();
    await page.keyboard.type("Better from a horse.");
    await assertAccessible(page, "an item's qualities");
    await button(page, "Close").click();
    assert.deepEqual((await saved(page)).rule_notes, { "Cavalry Sword": "Better from a horse." });
  });

  await t.test("a manoeuvre's effect, and the choice that a talent asks for", async () => {
    await goToStep(page, "School");
    await tab(page, "Manoeuvres").click();
    assert.match(await entry(page, "Feint").innerText(), /Superior: Each added die costs 1/);
    await tab(page, "Talents").click();
    await page.getByRole("searchbox").fill("basics");
    await take(page, "The Basics");
    await textBox(page, "Weapon for The Basics").pressSequentially("Saber");
    assert.deepEqual((await saved(page)).talents, [{ id: "the-basics", choice: "Saber" }]);
  });

  await t.test("armour that is worn on one side", async () => {
    await goToStep(page, "Equipment");
    await tab(page, "Your gear").click();
    await page.getByLabel("Details of Heavy Quilted Shirt").click();
    await entry(page, "Heavy Quilted Shirt").getByLabel("Side").selectOption("left");
    await tab(page, "Armour").click();
    assert.deepEqual(await page.locator("[data-location=thigh] text").allTextContents(), ["3", ""]);
  });

  await t.test("a free boon is described key by key, and goes with the gift", async () => {
    await goToStep(page, "Boons & banes");
    await entry(page, "Literate")
      .getByRole("combobox")
      .or(entry(page, "Literate").getByRole("textbox"))
      .pressSequentially("Runes");
    assert.deepEqual((await saved(page)).boons.at(-1), {
      id: "literate",
      rank: 1,
      detail: "Runes",
      given: true,
    });
    await goToStep(page, "Class & wealth");
    await button(page, "Literate").click();
    await goToStep(page, "Boons & banes");
    assert.equal(await number(page, "Literate").inputValue(), "0");
  });

  await t.test("the arts of the magic pack", async () => {
    await goHome(page);
    await edit(page, { ...ysolde, rules: { packs: ["magic"] }, power_level: "high" });
    await page.locator(".budget-strip a", { hasText: "Magic" }).click();
    await number(page, "PCP in Magic").fill("4");
    await page.getByRole("link", { name: "Magic 12 left" }).waitFor();
    await tab(page, "School").click();
    await page.locator(".dock .verdict").click();
    await page.getByRole("link", { name: /left to spend on Magic/ }).click();
    await button(page, "Raise Pyromancy").click();
    assert.equal((await saved(page)).arts.pyromancy, 1);
    await assertAccessible(page, "the arts");
  });

  await t.test("an attribute that rose in play, and rules that allow no item of one's own", async () => {
    const history = [
      { do: "award", arc: 9 },
      { do: "advance", field: "attributes.str", arc: 6 },
    ];
    await goHome(page);
    await edit(page, { ...ysolde, name: "Risen", rules: { options: { own_items: "forbidden" } }, history });
    await goToStep(page, "Attributes");
    assert.match(await entry(page, "Strength").innerText(), /6 now, with what was gained in play/);
    await goToStep(page, "Equipment");
    await tab(page, "Your gear").click();
    await page.getByText("These rules allow only listed items.").waitFor();
    assert.equal(await button(page, "Add an item of your own").count(), 0);
  });

  await t.test("a stored file's free boon and notes open whole, and the notes are on its sheet", async () => {
    const stored = JSON.parse(
      readFileSync(join(root, "tests/fixtures/release-2/free-boons-and-notes.json"), "utf8"),
    );
    await goHome(page);
    const { boons, rule_notes } = await saved(await edit(page, stored));
    assert.deepEqual([boons, rule_notes], [stored.boons, stored.rule_notes]);
    await goToStep(page, "Character sheet");
    await page.locator(".sheet").getByText("Page 112.").waitFor();
  });
});
