// No pointer, and no script that moves the focus: every control is reached with Tab.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { button, characterFile, startApp } from "../support/browser.mjs";
import { number, textBox } from "../support/form.mjs";
import { muster } from "../support/muster.mjs";
import { dialog, shows } from "../support/play.mjs";

const app = await startApp(after);

const mostTabs = 300;

async function tabTo(control) {
  const element = await control.first().elementHandle();
  for (let tabs = 0; tabs < mostTabs; tabs++) {
    if (await element.evaluate((one) => one === document.activeElement)) return;
    await control.page().keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${control}`);
}

async function press(control, ...keys) {
  await tabTo(control);
  for (const key of keys.length ? keys : ["Enter"]) await control.page().keyboard.press(key);
}

async function type(control, text) {
  await tabTo(control);
  await control.page().keyboard.type(text);
}

test("a whole character is built and played by keyboard alone", async (t) => {
  const page = await app.visit(t);
  const turnTo = async (title) => {
    await page.keyboard.press("Alt+PageDown");
    await page.locator("h1:focus", { hasText: title }).waitFor();
  };
  await press(button(page, "New character: Song of Swords"));
  await type(textBox(page, "Name"), "Wat");
  await press(button(page, "Work out my PCP for me"));
  await turnTo("Creation points");
  await turnTo("Race");
  await press(button(page, "Human"));
  await turnTo("Attributes");
  await type(number(page, "Strength"), "5");
  await turnTo("Boons & banes");
  await press(button(page, "Take: Brave"), "Space");
  await turnTo("Skills");
  // Packets far from the focus are not drawn.
  const soldier = number(page, "Soldier packets");
  for (let tabs = 0; tabs < mostTabs && (await soldier.count()) === 0; tabs++)
    await page.keyboard.press("Tab");
  await press(soldier, "ArrowUp");
  await turnTo("Class & wealth");
  await press(button(page, "Freeman"));
  await turnTo("Equipment");
  await type(page.getByLabel("Search goods"), "ballock");
  await press(number(page, "Ballock Dagger"), "ArrowUp");
  await turnTo("School");
  await press(button(page, "Soldier"));
  await press(button(page, "Spend the rest"));
  await press(button(dialog(page), "Keep it"));
  await page.locator(".rail").getByText("Legal to play").waitFor();

  const goTo = (name) => press(page.getByRole("navigation").getByRole("link", { name, exact: true }));
  await goTo("Play");
  await press(button(page, /^Thrust TN/));
  await press(button(dialog(page), "Roll"));
  await dialog(page).locator(".dice .die").first().waitFor();
  await page.keyboard.press("Escape");

  await goTo("Wounds");
  await press(button(page, "Add a wound"));
  for (const [label, figure] of Object.entries({ Stun: "1", Pain: "6", Bleed: "5" }))
    await type(dialog(page).getByLabel(label, { exact: true }), figure);
  await page.keyboard.press("Enter");
  await shows(page, "Bleed", 5);
  await press(button(page, "Treated"));
  await shows(page, "Bleed", 0);

  await goTo("Advance");
  await press(button(page, "Award"));
  await type(dialog(page).getByLabel(/^How many/), "12\n");
  await press(button(page, /^Strength/));
  await type(dialog(page).getByLabel(/^Arc points/), "6\n");
  await dialog(page).waitFor({ state: "detached" });

  const input = await characterFile(page);
  const { valid, budgets, sheet } = JSON.parse(muster(["form", "-", "--json"], { input }).stdout);
  assert.deepEqual([valid, sheet.name, sheet.school.name, budgets.arc.left], [true, "Wat", "Soldier", 6]);
  assert.ok(sheet.weapons.some(({ name }) => name === "Ballock Dagger"));
});
