// Walks the screens with a character that has much wrong with it, and types nonsense into their boxes.
// assertAccessible holds the dialogs and the pages of a table to the same words.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { startApp } from "../support/browser.mjs";
import { edit, ysolde } from "../support/form.mjs";
import { jargonIn, textsOn } from "../support/plain-words.mjs";

const app = await startApp(after);

/** Runs in the page. Types into the first boxes of each kind, and gives what the page said after each. */
async function saidToNonsense() {
  const said = new Set();
  const boxes = [
    ...document.querySelectorAll("main input:not([type=checkbox], [type=radio], [type=file], [readonly])"),
  ];
  for (const box of [
    ...boxes.filter(({ role }) => role).slice(0, 1),
    ...boxes.filter(({ role }) => !role).slice(0, 8),
  ]) {
    const before = box.value;
    for (const text of ["-x", "999999999", before]) {
      box.focus();
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      await Promise.resolve();
      box.blur();
      await Promise.resolve();
      for (const message of document.querySelectorAll("[role=alert], [role=status]"))
        said.add(message.innerText);
    }
  }
  return [...said];
}

/** Reads the page and each of its tabs, and likewise each page under `base` that a link leads to. */
async function jargonFrom(page, base) {
  const texts = [];
  const addresses = new Set([new URL(page.url()).hash]);
  for (const address of addresses) {
    await page.evaluate((address) => (location.hash = address), address);
    await page.waitForLoadState("networkidle");
    await page.locator("main h1, main h2").first().waitFor({ state: "attached" });
    const read = async () => texts.push(...(await textsOn(page)), ...(await page.evaluate(saidToNonsense)));
    const links = await page.locator(`a[href^="${base}"]`).evaluateAll((all) => all.map(({ hash }) => hash));
    await read();
    for (const tab of (await page.getByRole("tab").all()).slice(1)) await tab.click().then(read);
    for (const link of links) addresses.add(link);
  }
  return { pages: addresses.size, jargon: jargonIn(texts) };
}

const characters = {
  "Song of Swords": {
    ...ysolde,
    rules: { packs: ["everyday-gear", "magic"], options: { packet_policy: "choosy" } },
    race: "sarturi-chosen",
    wealth: "royalty",
    school: "officer",
    school_bonus: "ride-to-ruin",
    talents: ["head-guard", "good-form"],
  },
};

for (const [game, character] of Object.entries(characters)) {
  test(`every screen of a character of ${game} is in plain words`, async (t) => {
    const page = await edit(await app.visit(t), character);
    const { pages, jargon } = await jargonFrom(page, "#/character/");
    assert.ok(pages > 5);
    assert.deepEqual(jargon, []);
  });
}

test("the home page and the pages that it leads to are in plain words", async (t) => {
  const { pages, jargon } = await jargonFrom(await app.visit(t), "#/");
  assert.ok(pages > 2);
  assert.deepEqual(jargon, []);
});
