import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { settled } from "../support/browser-storage.mjs";
import {
  assertAccessible,
  backUpAll,
  button,
  downloaded,
  openFiles,
  phone,
  startApp,
} from "../support/browser.mjs";
import { combatantNames, makeNpcs, wound } from "../support/campaign-app.mjs";
import { jsonLines, root } from "../support/muster.mjs";

const app = await startApp(after);

const names = (page) => page.locator(".npc h2").allTextContents();
const kind = (page, number) => page.getByRole("group", { name: `Kind ${number}` });

async function more(page, what, action) {
  await button(page, `More for ${what}`).click();
  await button(page, action).click();
}

/** A wound of 1 pain. One of another `level` does not reopen it. */
const woundFoe = async (page, at, level) =>
  wound(page, (await combatantNames(page, "The foes"))[at], { level, pain: 1 });

const figures = async (page, pattern) =>
  (await page.locator(".combatant").allTextContents()).map((text) => Number(text.match(pattern)?.[1] ?? 0));
const pains = (page) => figures(page, /pain (\d+)/);

async function backUp(page) {
  await page.getByRole("link", { name: "Muster" }).click();
  const { name, text } = await backUpAll(page);
  return { [name]: text };
}

async function runAmbush(page) {
  await page.getByRole("link", { name: /^Ambush at the/ }).click();
  await page.getByRole("link", { name: "Run the fight" }).click();
  await page.getByText("Round 1").waitFor();
}

async function characters(page) {
  return jsonLines(
    (await downloaded(page, () => more(page, "this encounter", "Download the characters"))).text,
  );
}

test("a GM prepares an ambush, prints it and runs a round of it", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  await makeNpcs(page);
  await page.getByLabel("Name of the encounter").fill("Ambush at the <b>ford</b>");
  await kind(page, 1).getByLabel("How many").fill("5");
  await kind(page, 1).getByLabel("How many").press("Enter");
  await kind(page, 1).getByLabel("Power level").selectOption("low");
  await button(page, "Add another kind").click();
  await kind(page, 2).getByLabel("Role").selectOption("captain");
  await page.getByText("Seed and rules").click();
  await page.getByLabel("Seed").fill("the GM's ford");
  await page.getByText(/^6 NPCs/).waitFor();
  await assertAccessible(page, "an encounter");

  await t.test("those that are kept, renamed or edited outlast a reroll of the rest", async () => {
    const before = await names(page);
    await page.getByLabel(`Keep ${before[0]}`).check();
    await more(page, before[5], "Rename");
    await page.getByLabel("Name", { exact: true }).fill("Black Odo");
    await button(page, "Done").click();
    await more(page, before[1], "Edit in the builder");
    await page.getByLabel("Name", { exact: true }).fill("Limping Ralf");
    await page.getByRole("link", { name: /^Back to Ambush/ }).click();
    await button(page, "Reroll the rest").click();
    await page.getByText("Replaced 3 NPCs.").waitFor();
    const now = await names(page);
    assert.deepEqual([now[0], now[1], now[5]], [before[0], "Limping Ralf", "Black Odo"]);
    for (const at of [2, 3, 4]) assert.notEqual(now[at], before[at]);
  });

  await t.test("it prints on one page, with its name and seed", async () => {
    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("button:visible").count(), 0);
    await page.getByRole("heading", { name: "Ambush at the <b>ford</b>" }).waitFor();
    await page.getByText("Seed: the GM's ford").waitFor();
    const pdf = await page.pdf({ format: "A4" });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    await page.emulateMedia({ media: null });
  });

  let grit;
  await t.test("a wound takes dice from one of them alone, and outlasts a reload", async () => {
    await page.getByRole("link", { name: "Run the fight" }).click();
    await page.getByText("Round 1").waitFor();
    const pools = () => figures(page, /\/(\d+)\sdice/);
    const before = await pools();
    await button(page, "More for Black Odo").click();
    await page.getByRole("link", { name: "Skills, manoeuvres and gear" }).click();
    grit = Number((await page.locator(".play-vitals dd").nth(1).textContent()).split("/")[1]);
    await page.getByRole("link", { name: /^Back to Ambush/ }).click();
    await wound(page, "Black Odo", { level: 5, pain: grit + 3 });
    await assertAccessible(page, "a fight");
    await settled(page);
    await page.reload();
    await page.getByText(`pain ${grit + 3}`).waitFor();
    assert.deepEqual(await pools(), [...before.slice(0, 5), before[5] - 3]);
    await more(page, "this fight", "Heal every foe");
    await page.getByText(`pain ${grit + 3}`).waitFor({ state: "hidden" });
    assert.deepEqual(await pools(), before);
  });

  await t.test("the bar's Undo takes back the healing alone, and can be redone", async () => {
    await woundFoe(page, 0, 1);
    await button(page.locator(".toast"), "Undo").click();
    assert.deepEqual(await pains(page), [1, 0, 0, 0, 0, grit + 3]);
    await button(page.locator(".toast"), "Redo").click();
    assert.deepEqual(await pains(page), [1, 0, 0, 0, 0, 0]);
  });

  await t.test("a backup opens in another browser, and comes back with the wounds of both", async (t) => {
    await more(page, "this fight", "Prepare");
    const group = await characters(page);
    const other = await app.visit(t);
    await openFiles(other, await backUp(page));
    await other.getByRole("link", { name: /^Ambush at the/ }).click();
    assert.deepEqual(await characters(other), group);
    await other.getByRole("link", { name: "Run the fight" }).click();
    await other.getByText("Round 1").waitFor();
    await woundFoe(other, 2, 1);
    await woundFoe(other, 3, 1);
    await runAmbush(page);
    await woundFoe(page, 3, 2);
    await page.getByRole("link", { name: "Muster" }).click();
    await openFiles(page, await backUp(other));
    await page.getByText(/merged|updated/i).waitFor();
    await page.keyboard.press("Escape");
    await runAmbush(page);
    assert.deepEqual(await pains(page), [1, 0, 1, 2, 0, 0]);
  });
});

test("a race out of reach is refused beside its line, and the others stay", async (t) => {
  const page = await app.visit(t);
  await makeNpcs(page);
  await button(page, "Add another kind").click();
  await kind(page, 2).getByLabel("Race").selectOption("star-vampire");
  await kind(page, 2).getByText("Star Vampire is of tier 5 and needs 8 PCP in Race").waitFor();
  assert.equal((await names(page)).length, 4);
});

test("an encounter that release 2 stored opens whole, and a damaged one is kept", async (t) => {
  const backup = JSON.parse(
    readFileSync(join(root, "tests/fixtures/release-2/encounter-backup.json"), "utf8"),
  );
  const [{ value }] = backup.documents;
  backup.documents.push({
    shelf: "encounters",
    id: "torn",
    name: "Torn",
    updated: 1,
    value: { format: 1, lines: 3 },
  });
  const page = await app.visit(t);
  await openFiles(page, { "backup.json": backup });
  await page.getByRole("link", { name: "Torn", exact: true }).click();
  await page.getByText("This encounter cannot be read").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Ambush at the ford", exact: true }).click();
  assert.deepEqual(
    await characters(page),
    value.members.map(({ text }) => JSON.parse(text)),
  );
  const before = await names(page);
  await button(page, "Add another kind").click();
  assert.deepEqual((await names(page)).slice(0, -1), before);
  await page.getByRole("link", { name: "Run the fight" }).click();
  await page.getByText(/pain \d/).waitFor();
});
