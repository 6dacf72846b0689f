import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, characterFile, goToStep, phone, startApp } from "../support/browser.mjs";
import { cases } from "../support/muster.mjs";
import { recordReports, reportEverywhere } from "../support/same-report.mjs";
import { awkwardName, edit, goHome, next, number, rosterNames, saved, textBox } from "../support/form.mjs";

const app = await startApp(after);
const [{ character: mage, expect: known }] = cases("arena");
const values = async (page) => (await page.locator(".rolled-name strong").allTextContents()).map(Number);

test("a whole character built on a phone gets one report from the page, the CLI and the server", async (t) => {
  const page = await app.visit(t, { viewport: phone, init: recordReports });
  await button(page, "New character: The Elder Scrolls: Arena").click();
  await button(page, "In the real game").click();
  await button(page, "Ranger").click();
  await next(page);
  await textBox(page, "Name").fill(awkwardName);
  await button(page, "Female").click();
  await next(page);
  assert.equal(await button(page, "In the real game").count(), 0, "it is asked once");
  await button(page, "Skyrim").click();
  await next(page);
  await button(page, "Roll again").click({ clickCount: 6 });
  await button(page, "Spend for me").click();
  await next(page);
  await button(page, "Portrait 8").click();
  await goToStep(page, "Attributes");
  await button(page, "Legal to play").waitFor();
  await goToStep(page, "Character sheet");
  await page.locator(".sheet-picture svg").waitFor();
  assert.equal(await page.locator(".sheet h1").textContent(), awkwardName);

  const text = await characterFile(page);
  const file = JSON.parse(text);
  assert.deepEqual(
    [file.name, file.class, file.gender, file.race, file.rerolls, file.portrait, file.dice],
    [awkwardName, "ranger", "female", "nord", 6, 7, "original"],
  );
  assert.equal((await reportEverywhere(t, page, text)).valid, true);
  await goHome(page);
  assert.deepEqual(await rosterNames(page), [awkwardName]);
  await page.locator(".character img.portrait").waitFor();
});

test("the quiz can be left, stepped back through, and its class declined or taken", async (t) => {
  const page = await edit(await app.visit(t), { game: "arena", state: 1 });
  const answer = async (times) => {
    for (let at = 0; at < times; at++) await page.getByRole("dialog").locator(".option").first().click();
  };
  await button(page, "Take the quiz").click();
  await answer(3);
  await button(page, "Previous question").click();
  await page.keyboard.press("Escape");
  await button(page, "Carry on with the quiz").click();
  await page.getByRole("dialog", { name: "Question 3 of 10" }).waitFor();
  await answer(8);
  await button(page, "Choose from the list").click();
  assert.equal((await saved(page)).class, undefined);

  await button(page, "Take the quiz").click();
  await answer(10);
  const suggested = await page.locator(".calling").textContent();
  await button(page, "Take this class").click();
  assert.equal((await saved(page)).class, suggested.toLowerCase());
});

test("the roll", async (t) => {
  const page = await edit(await app.visit(t), mage);
  const { attributes, bonus_points } = known.sheet.rolled;
  const first = Object.values(attributes);
  await goToStep(page, "Attributes");

  await t.test("is the one that its dice give, and is marked on the chart", async () => {
    assert.deepEqual(await values(page), first);
    const total = first.reduce((sum, value) => sum + value, bonus_points);
    assert.equal(await page.locator(".this-roll").textContent(), String(total));
    // Bases that add up to 320, eight gains of 4 to 20 and a bonus of 5 to 25.
    await page.getByRole("img", { name: `The average is ${320 + 8 * 12 + 15}.` }).waitFor();
  });

  await t.test("comes back with its bonus points when a reroll is undone or gone back on", async () => {
    await number(page, "Strength bonus").fill("5");
    await button(page, "Roll again").click();
    const second = await values(page);
    assert.notDeepEqual(second, first);
    await button(page, "Undo").click();
    assert.deepEqual(await values(page), [first[0] + 5, ...first.slice(1)]);
    await button(page, "Redo").click();
    assert.deepEqual(await values(page), second);
    await button(page, "Previous roll").click();
    assert.deepEqual(await values(page), [first[0] + 5, ...first.slice(1)]);
  });

  await t.test("has odds for targets, and can be repeated until it meets them", async () => {
    const odds = page.getByRole("status", { name: "Odds" });
    await page.getByLabel("Strength target").fill("76");
    await odds.getByText("no roll can meet these targets.").waitFor();
    await page.getByLabel("Strength target").fill("lots");
    await odds.getByText(/^Strength: /).waitFor();
    await page.getByLabel("Strength target").fill("66");
    await odds.getByText(/documented dice.*the chance for each roll is/).waitFor();
    await button(page, "Roll until I get this").click();
    await odds.getByText(/Found, and kept as roll 3 /).waitFor();
    assert.equal((await values(page))[0], 66);
  });
});

test("house rules fix the dice and limit the rerolls", async (t) => {
  const page = await edit(await app.visit(t), { ...mage, rules: { dice: "documented", max_rerolls: 1 } });
  await goToStep(page, "Attributes");
  await page.getByText("Roll 1, with 1 reroll left").waitFor();
  for (const name of ["Roll again", "Roll again", "Original"]) await button(page, name).click();
  await page.getByRole("alert").getByText("The house rules ask for documented dice.").waitFor();
  const { rerolls, dice } = await saved(page);
  assert.deepEqual([rerolls, dice], [1, "documented"]);
  assert.equal(await button(page, "Roll until I get this").count(), 0);
});

test("a step that needs an earlier choice leads to it", async (t) => {
  const page = await edit(await app.visit(t), { game: "arena", class: "bard" });
  await goToStep(page, "Attributes");
  await button(page, "Shake the dice").click();
  await page.getByRole("link", { name: "Choose a province" }).click();
  await button(page, "Elsweyr").click();
  await goToStep(page, "Attributes");
  assert.equal((await values(page)).length, 8);
});
