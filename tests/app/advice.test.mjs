// What the app says is good. The expected odds are counted here, from the dice.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { assertAccessible, button, goToStep, phone, startApp } from "../support/browser.mjs";
import { edit, goHome, number, saved, ysolde } from "../support/form.mjs";

const app = await startApp(after);

/** By the number of successes, their chance on so many d10. */
function successes(dice, target) {
  const success = (11 - target) / 10;
  let chances = [1];
  while (dice-- > 0)
    chances = [...chances, 0].map((chance, at) => chance * (1 - success) + (chances[at - 1] ?? 0) * success);
  return chances;
}

/** That the attack beats the defence by `margin` or more. */
function percent(attack, defence, margin) {
  let sum = 0;
  successes(...attack).forEach((own, count) =>
    successes(...defence).forEach((other, against) => (sum += count - against >= margin ? own * other : 0)),
  );
  return `${Math.round(sum * 100)}%`;
}

const body = { game: "swords", race: "human", attributes: { str: 4, agi: 4, wit: 4 } };
/** Unarmed and bare, with a pool of 4: he voids with 2 dice at TN 8, and has Toughness 4. */
const bran = { ...body, name: "Bran" };
/** Her pool is Adroitness 4, 4 for training and 4 levels. The dagger thrusts at TN 6 for 1, and her Strength adds 2. */
const ann = {
  ...body,
  name: "Ann",
  school: "scrapper",
  school_level: 4,
  proficiencies: { dagger: 1 },
  inventory: [{ id: "ballock-dagger", carry: "held" }],
};
const annWounds = percent([6, 6], [2, 8], 4 + 1 - 3);

const row = (page, name) => page.locator(".entry", { has: page.getByText(name, { exact: true }) });

test("the chosen foe sets the odds of the matchup and the shop, and Compare leads with them", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  await goHome(await edit(page, bran));
  await edit(page, ann);
  await goToStep(page, "Matchups");
  await page.getByLabel("Foe", { exact: true }).selectOption({ label: "Bran" });
  await page.getByText(`Against Bran, you wound in ${annWounds} of blows`).waitFor();
  await page.getByText("The sum").click();
  await page.getByText(`It hits in ${percent([6, 6], [2, 8], 1)}.`).waitFor();
  await assertAccessible(page, "the matchups");

  await goToStep(page, "Equipment");
  await row(page, "Ballock Dagger").getByText(`Wounds ${annWounds}`).waitFor();
  const lines = await page.locator(".entry:not(.chosen) .advice-line").allInnerTexts();
  const odds = lines.slice(0, 3).map((line) => Number(/\d+/.exec(line)[0]));
  assert.ok(odds[0] >= odds[1] && odds[1] >= odds[2] && odds[0] > odds[2], lines.join());

  await button(page, "Share, print and more").click();
  await button(page, "Compare with another").click();
  await page.getByText(`Ann wounds in ${annWounds} of blows, and Bran has no melee weapon.`).waitFor();
});

test("an attribute's line follows an edit, and its details are a tap away", async (t) => {
  const page = await edit(await app.visit(t), { ...bran, pcp: { attributes: 6 } });
  await goToStep(page, "Attributes");
  // Adroitness is half of Agility + Wit, rounded down.
  await row(page, "Agility").locator(".advice-line").waitFor();
  const gain = row(page, "Agility").getByText(/Next.*\+1 Adroitness/);
  assert.equal(await gain.count(), 0);
  await number(page, "Wit").fill("5");
  await gain.waitFor();
  await button(page, "About Agility").click();
  assert.match(await page.getByRole("dialog").innerText(), /lost to rounding in\s+Adroitness/);
});

test("the best kit is bought only when asked, within the purse, and Undo takes it back", async (t) => {
  const page = await edit(await app.visit(t, { viewport: phone }), { ...ysolde, inventory: [] });
  await goToStep(page, "Equipment");
  await button(page, "The best kit for my purse").click();
  await page.getByText(/proved the best/).waitFor();
  await assertAccessible(page, "the kit");
  await button(page, "Keep what I have").click();
  assert.deepEqual((await saved(page)).inventory, []);
  await button(page, "The best kit for my purse").click();
  await button(page, "Buy this kit").click();
  assert.ok((await saved(page)).inventory.length > 0);
  await page
    .locator(".meter", { hasText: "Money" })
    .getByText(/ left$/)
    .waitFor();
  await button(page, "Undo").click();
  assert.deepEqual((await saved(page)).inventory, []);
});

test("a new character has its PCP worked out", async (t) => {
  const page = await app.visit(t);
  await button(page, "New character: Song of Swords").click();
  await goToStep(page, "Race");
  await button(page, "Dwarf").click();
  const { id, pcp } = await saved(page);
  assert.equal(pcp.race, 2);

  await t.test("a role leaves it the same character, and Undo brings the working out back", async () => {
    await goToStep(page, "Campaign");
    await button(page, /^Start from a role/).click();
    await button(page.getByRole("dialog"), /^Duellist/).click();
    await page.getByText("Here is your duellist").waitFor();
    assert.equal((await saved(page)).id, id);
    await button(page, "Undo").click();
    await goToStep(page, "Race");
    await button(page, "Human").click();
    assert.equal((await saved(page)).pcp.race, 1);
  });
});

test("Arena ranks the races, judges a roll, looks ahead and prints a card", async (t) => {
  const mage = { game: "arena", class: "mage", race: "nord", state: 12345 };
  const page = await edit(await app.visit(t, { viewport: phone }), mage);
  await goToStep(page, "Province");
  // A Breton starts with 20 more Intelligence, and 20 more Willpower, than a Nord.
  const placeOf = async (province) => {
    const text = await page.locator(".option", { has: button(page, province) }).innerText();
    return text.includes("The best for a Mage") ? 1 : Number(/Number (\d+) of 16/.exec(text)[1]);
  };
  assert.ok((await placeOf("High Rock")) < (await placeOf("Skyrim")));

  await goToStep(page, "Attributes");
  const judgement = page.getByRole("status", { name: "Advice on this roll" });
  const first = await judgement.innerText();
  assert.match(first, /^(Keep it|Roll again)\. [\d.]+% of rolls are better for a Mage/);
  await button(page, "Roll again").click();
  await judgement.filter({ hasNotText: first }).waitFor();
  // In the game, a Mage reaches level 2 at 1,000.
  await page.getByLabel("At level").fill("2");
  await page.locator(".outlook").getByText("1,000", { exact: true }).waitFor();

  await button(page, "A card for the real game").click();
  await assertAccessible(page, "the card");
  const printed = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
  assert.match(printed, /Mage, male, from Skyrim[^]*Stop rolling/);
  assert.doesNotMatch(printed, /Print the card|Spell points/);
});
