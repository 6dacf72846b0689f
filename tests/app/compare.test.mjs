import assert from "node:assert/strict";
import { after, test } from "node:test";

import { assertAccessible, button, characterFile, openFiles, phone, startApp } from "../support/browser.mjs";

const app = await startApp(after);
const ysolde = { game: "swords", name: "Ysolde", race: "human", attributes: { str: 5 } };
const brann = {
  ...ysolde,
  name: "Brann",
  attributes: { str: 3 },
  inventory: [{ name: "Rope", price: "1 cp" }],
};

test("two characters stand side by side", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  await openFiles(page, { "y.json": JSON.stringify(ysolde), "b.json": JSON.stringify(brann) });
  await page.getByRole("link", { name: /Ysolde/ }).click();
  await button(page, "Share, print and more").click();
  await button(page, "Compare with another").click();

  const row = (table, name) =>
    page
      .getByRole("table", { name: table })
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name, exact: true }) });
  await row("Choices", "Strength").waitFor();
  assert.deepEqual(await row("Choices", "Strength").getByRole("cell").allInnerTexts(), ["5", "3"]);
  assert.deepEqual(await row("Choices", "Rope").getByRole("cell").allInnerTexts(), ["none", "1"]);
  assert.deepEqual(await row("On the sheet", "Carry").getByRole("cell").allInnerTexts(), ["6", "4"]);
  assert.equal(await row("Choices", "Agility").count(), 0);

  await page.getByLabel("Also show what is the same").check();
  await row("Choices", "Agility").waitFor();
  await assertAccessible(page, "the comparison");

  await page.getByLabel("First character").selectOption({ label: "Brann" });
  await row("Choices", "Strength").filter({ hasText: /3\s*5/ }).waitFor();
});

test("Spend the rest lists what it did, and can be taken back from there", async (t) => {
  const page = await app.visit(t);
  await openFiles(page, { "y.json": JSON.stringify(ysolde) });
  const before = await characterFile(page);
  await button(page, "Spend the rest").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText(/^Raise Agility from 1 to \d$/).waitFor();
  await assertAccessible(page, "the list after Spend the rest");
  await button(dialog, "Take it back").click();
  assert.equal(await characterFile(page), before);
});
