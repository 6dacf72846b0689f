import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  assertAccessible,
  button,
  desktop,
  goToStep,
  openFiles,
  phone,
  startApp,
} from "../support/browser.mjs";
import { awkwardName, edit, goHome, rosterAction, tab, textBox, ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";
import { goToPart, startPlaying } from "../support/play.mjs";

const app = await startApp(after);

/** With an error, an unknown choice and a long word, so that those are on the screens too. */
const character = {
  ...ysolde,
  name: awkwardName + "o".repeat(60),
  boons: [...ysolde.boons, { id: "lucky" }],
};

test("every screen of the form, on a phone", async (t) => {
  const page = await edit(await app.visit(t, { viewport: phone }), character);
  await page.getByText(/^Edition and house rules/).click();
  const steps = await page.locator(".rail .step-title").allTextContents();
  for (const step of steps.filter((title) => title !== "Play")) {
    await goToStep(page, step);
    await assertAccessible(page, step);
    for (const part of (await page.getByRole("tab").all()).slice(1)) {
      await part.click();
      await assertAccessible(page, `${step}: ${await part.innerText()}`);
    }
  }
  await goToStep(page, "Equipment");
  await tab(page, "Your gear").click();
  await button(page, "Add an item of your own").click();
  for (const kind of ["melee", "armour"]) {
    await textBox(page, "Kind").selectOption(kind);
    await assertAccessible(page, `an own item: ${kind}`);
  }
  for (const drawer of ["Steps", /to fix$/]) {
    await button(page, "Close").click();
    await button(page, drawer).click();
    await assertAccessible(page, String(drawer));
  }
});

test("every part of a veteran's play screen, on a phone", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  await startPlaying(page, readFileSync(join(root, "examples/veteran.json")));
  for (const part of await page.locator(".play-dock a").allTextContents()) {
    await goToPart(page, part);
    await assertAccessible(page, part);
  }
});

test("the editor's frame on a desktop, with a refusal and its menu", async (t) => {
  const page = await edit(await app.visit(t), character);
  await goToStep(page, "Race");
  await button(page, "Dwarf").click();
  await button(page, "Share, print and more").click();
  await page.locator(".sheet").waitFor();
  await assertAccessible(page, "the frame");
});

for (const [name, viewport] of Object.entries({ phone, desktop })) {
  test(`the home page and its dialogs, on a ${name}`, async (t) => {
    const page = await app.visit(t, { viewport });
    await assertAccessible(page, "the first visit");
    await goHome(await edit(page, character));
    await assertAccessible(page, "the roster");
    await rosterAction(page, character.name, "Share a link");
    await page.getByRole("dialog").waitFor();
    await assertAccessible(page, "sharing");
    await button(page, "Close").click();
    await openFiles(page, { "empty.json": "" });
    await page.getByRole("dialog").waitFor();
    await assertAccessible(page, "a file that cannot be opened");
    await page.goto(`${app.host.url}#/nowhere`);
    await page.getByText("There is no such page").waitFor();
    await assertAccessible(page, "a dead end");
  });
}

for (const [name, viewport] of Object.entries({ phone, desktop })) {
  test(`every screen of the Arena wizard, on a ${name}`, async (t) => {
    const mage = { game: "arena", name: character.name, class: "mage", race: "khajiit", state: 12345 };
    const page = await edit(await app.visit(t, { viewport }), { ...mage, bonus: { int: 2 } });
    await button(page, "Take the quiz").click();
    await assertAccessible(page, "a question");
    for (let at = 0; at < 10; at++) await page.getByRole("dialog").locator(".option").first().click();
    await assertAccessible(page, "the quiz's class");
    await button(page, "Close").click();
    for (const step of await page.locator(".rail .step-title").allTextContents()) {
      await goToStep(page, step);
      await assertAccessible(page, step);
    }
  });
}
