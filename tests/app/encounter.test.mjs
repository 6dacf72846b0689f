import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { settled } from "../support/browser-storage.mjs";
import { assertAccessible, button, downloaded, openFiles, phone, startApp } from "../support/browser.mjs";
import { build, jsonLines, root } from "../support/muster.mjs";
import { hit } from "../support/play.mjs";

const app = await startApp(after);

const names = (page) => page.locator(".npc h2").allTextContents();
const kind = (page, number) => page.getByRole("group", { name: `Kind ${number}` });

async function more(page, what, action) {
  await button(page, `More for ${what}`).click();
  await button(page, action).click();
}

async function wound(page, at) {
  await page.locator(".fighter").nth(at).click();
  await hit(page, "left thigh", 1);
  await page.getByLabel("Pain", { exact: true }).fill("2");
  await button(page, "Add the wound").click();
}

const woundCounts = async (page) =>
  (await page.locator(".fighter").allTextContents()).map((text) =>
    Number(text.match(/(\d) wound/)?.[1] ?? 0),
  );

async function backUp(page) {
  await page.getByRole("link", { name: "Muster" }).click();
  const { name, text } = await downloaded(page, () => button(page, "Back up all").click());
  return { [name]: text };
}

async function runAmbush(page) {
  await page.getByRole("link", { name: /^Ambush at the/ }).click();
  await page.getByRole("link", { name: "Run the fight" }).click();
  await page.locator(".play-body").waitFor();
}

async function characters(page) {
  return jsonLines(
    (await downloaded(page, () => more(page, "this encounter", "Download the characters"))).text,
  );
}

test("a GM prepares an ambush, prints it and runs a round of it", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  await page.getByRole("link", { name: "Make NPCs" }).click();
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

  await t.test("the command that it shows makes the same group, rerolls and all", async () => {
    const before = await names(page);
    await button(page, `Reroll ${before[2]}`).click();
    await page.getByText(`${before[2]} is replaced.`).waitFor();
    await more(page, before[1], "Remove");
    await more(page, "this encounter", "Show the command");
    const command = await page.getByLabel("Command", { exact: true }).inputValue();
    await button(page, "Close").click();
    const env = { ...process.env, PATH: `${build}:${process.env.PATH}` };
    assert.deepEqual(
      await characters(page),
      jsonLines(execFileSync("sh", ["-c", `${command} --json`], { env, encoding: "utf8" })),
    );
    await button(page.locator(".toast"), "Undo").click();
  });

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

  await t.test("a wound takes dice from one of them alone, and outlasts a reload", async () => {
    await page.getByRole("link", { name: "Run the fight" }).click();
    await button(page, /^Black Odo/).click();
    const pools = async () =>
      (await page.locator(".fighter").allTextContents()).map((text) => Number(text.match(/pool (\d+)/)[1]));
    const before = await pools();
    const grit = Number((await page.locator(".play-vitals dd").nth(1).textContent()).split("/")[1]);
    await page.locator(".weapon-rolls button").first().click();
    await button(page, "Roll").click();
    await page.getByText(/^\d+ success(es)?$/).waitFor();
    await button(page, "Close").click();
    await button(page, "Add a wound").click();
    await page.getByRole("dialog", { name: "Black Odo: Chest" }).waitFor();
    await page.getByLabel("Pain", { exact: true }).fill(String(grit + 3));
    await button(page, "Add the wound").click();
    await page.getByText("1 wound").waitFor();
    await assertAccessible(page, "a fight");
    await settled(page);
    await page.reload();
    await page.getByText("1 wound").waitFor();
    assert.deepEqual(await pools(), [...before.slice(0, 5), before[5] - 3]);
    const { y, height } = await page.locator(".play-body").boundingBox();
    assert.ok(y + height / 2 < phone.height, `the body is ${y} px down`);
    await button(page, "Heal everyone").click();
    await page.getByText("1 wound").waitFor({ state: "hidden" });
    assert.deepEqual(await pools(), before);
  });

  await t.test("the bar's Undo takes back the healing alone, and can be redone", async () => {
    await wound(page, 0);
    await button(page.locator(".toast"), "Undo").click();
    assert.deepEqual(await woundCounts(page), [1, 0, 0, 0, 0, 1]);
    await button(page.locator(".toast"), "Redo").click();
    assert.deepEqual(await woundCounts(page), [1, 0, 0, 0, 0, 0]);
  });

  await t.test("a backup opens in another browser, and comes back with the wounds of both", async (t) => {
    await page.getByRole("link", { name: "Prepare" }).click();
    const group = await characters(page);
    const other = await app.visit(t);
    await openFiles(other, await backUp(page));
    await other.getByRole("link", { name: /^Ambush at the/ }).click();
    assert.deepEqual(await characters(other), group);
    await other.getByRole("link", { name: "Run the fight" }).click();
    await wound(other, 2);
    await wound(other, 3);
    await runAmbush(page);
    await wound(page, 3);
    await page.getByRole("link", { name: "Muster" }).click();
    await openFiles(page, await backUp(other));
    await page.getByText(/merged|updated/i).waitFor();
    await page.keyboard.press("Escape");
    await runAmbush(page);
    assert.deepEqual(await woundCounts(page), [1, 0, 1, 2, 0, 0]);
  });
});

test("a race out of reach is refused beside its line, and the others stay", async (t) => {
  const page = await app.visit(t);
  await page.getByRole("link", { name: "Make NPCs" }).click();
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
  await page.getByRole("link", { name: "Torn" }).click();
  await page.getByText("This encounter cannot be read").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Ambush at the ford" }).click();
  assert.deepEqual(
    await characters(page),
    value.members.map(({ text }) => JSON.parse(text)),
  );
  const before = await names(page);
  await button(page, "Add another kind").click();
  assert.deepEqual((await names(page)).slice(0, -1), before);
  await page.getByRole("link", { name: "Run the fight" }).click();
  await page.getByText("1 wound").waitFor();
});
