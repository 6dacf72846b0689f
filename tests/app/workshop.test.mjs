import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  assertAccessible,
  button,
  characterFile,
  desktop,
  downloaded,
  goToStep,
  openFiles,
  phone,
  startApp,
} from "../support/browser.mjs";
import { makeNpcs, writeHouseRules } from "../support/campaign-app.mjs";
import { jsonLines, muster, root, scratch, succeed } from "../support/muster.mjs";
import { recordReports } from "../support/same-report.mjs";
import { homeNetwork, openTable, takeSeat } from "../support/tables-app.mjs";

const app = await startApp(after);
const fixture = (name) => readFileSync(join(root, "tests/fixtures/release-2", name), "utf8");

const link = (page, name) => page.getByRole("link", { name });
const box = (scope, label) => scope.getByLabel(label, { exact: true });
const sentences = async (page, name) => {
  const items = page.getByRole("list", { name }).getByRole("listitem");
  await items.first().waitFor();
  return items.allTextContents();
};

async function inTable(page, name, change) {
  await link(page, new RegExp(`^${name}`)).click();
  await change();
  await link(page, "All tables").click();
}

async function addRow(page, noun, cells) {
  await button(page, `New ${noun}`).click();
  if (noun === "item") await box(page, "Kind").selectOption("melee");
  for (const [label, text] of Object.entries(cells))
    await box(page.getByRole("dialog"), label).first().fill(text);
  await button(page, `Add the ${noun}`).click();
  await button(page, `Change ${cells.Name}`).waitFor();
}

async function fromMenu(page, action) {
  await button(page, "Share, merge and more").click();
  await button(page, action).click();
}

test("rules made only in the editor reach a player at a table, the NPCs and the command line", async (t) => {
  const url = await homeNetwork(t);
  const gm = await app.visit(t, { url, viewport: phone });
  await writeHouseRules(gm, "The Salt Road");
  await inTable(gm, "Power levels", () =>
    addRow(gm, "power level", { Name: "Heroic", "Creation points": "20", "Most in one category": "7" }),
  );
  await box(gm, "Power level").selectOption({ label: "Heroic, 20 PCP" });
  await inTable(gm, "Races", async () => {
    for (const race of ["Goblin", "Zell"]) await box(gm, `Allow ${race}`).uncheck();
    await assertAccessible(gm, "a table of house rules");
  });
  await inTable(gm, "Boons", () => addRow(gm, "boon", { Name: "Lucky", "Points by rank": "2, 5" }));
  await inTable(gm, "Items", async () => {
    await addRow(gm, "item", { Name: "Halberd", Price: "3 sp", Proficiency: "Polearm", Swing: "7 (+3c)" });
    await box(gm, "Search items").fill("baselard");
    await button(gm, "Change Baselard").click();
    await box(gm, "Price").fill("dear");
    await gm.getByText(/^Price must be whole coins/).waitFor();
    await assertAccessible(gm, "a row with a mistake");
    await box(gm, "Price").fill("4 sp");
    await button(gm, "Done").click();
  });
  const changes = [
    "Everyone plays at Heroic, with 20 creation points.",
    "The power level Heroic is new, with 20 creation points, at most 7 in one category.",
    "The new boon Lucky costs 2 or 5.",
    "Goblins are not allowed.",
    "Zells are not allowed.",
    "A Baselard costs 4 sp, not 2 sp.",
    "The new item Halberd costs 3 sp.",
  ];
  await gm.reload();
  assert.deepEqual(await sentences(gm, "What differs from the book"), changes);
  await assertAccessible(gm, "a set of house rules");
  const rules = join(scratch(t), "rules.json");
  writeFileSync(rules, (await downloaded(gm, () => fromMenu(gm, "Download the file"))).text);
  const check = (input) => jsonLines(muster(["check", "-", "--json", "--rules", rules], { input }).stdout);

  await gm.setViewportSize(desktop);
  await link(gm, /^Muster/).click();
  const invitation = await openTable(gm, "Fridays", async () => {
    await gm.getByText(/^Edition and house rules/).click();
    await box(gm, "House rules").selectOption({ label: "The Salt Road" });
  });
  const player = await app.visit(t, { url, init: recordReports });
  await takeSeat(player, invitation, "Ann");
  await goToStep(player, "Campaign");
  assert.deepEqual(await sentences(player, "What differs from the book"), changes);
  await goToStep(player, "Equipment");
  await box(player, "Search goods").fill("halberd");
  await button(player, "Raise Halberd").click();
  const character = await characterFile(player);
  const [report] = check(JSON.stringify(JSON.parse(character)));
  assert.deepEqual([report.budgets.money.spent, report.budgets.pcp.total], [36, 20]);
  const request = { op: "check", character, rules: readFileSync(rules, "utf8") };
  const form = await player.evaluate((request) => window.askEngine(request).result, request);
  for (const key of ["rules", "budgets", "errors", "warnings"]) assert.deepEqual(form[key], report[key], key);

  await gm.goto(url);
  await makeNpcs(gm);
  await gm.getByText("Seed and rules").click();
  await box(gm, "House rules").selectOption({ label: "The Salt Road" });
  await sentences(gm, "What differs from the book");
  await gm.getByText(/^\d+ NPCs/).waitFor();
  await button(gm, "More for this encounter").click();
  const { text } = await downloaded(gm, () => button(gm, "Download the characters").click());
  for (const npc of jsonLines(text)) assert.deepEqual(npc.rules, JSON.parse(readFileSync(rules, "utf8")));
  for (const { valid, budgets } of check(text)) assert.deepEqual([valid, budgets.pcp.total], [true, 20]);
});

test("a set travels, takes a spreadsheet, merges, and says which characters it changes", async (t) => {
  const page = await app.visit(t);
  const rules = { id: "ours", name: "Ours", tables: { races: { zell: null } } };
  await openFiles(page, {
    "a.json": { game: "swords", name: "Grub", race: "goblin", inventory: ["baselard"], rules },
  });
  await page.locator(".editor").waitFor();
  await page.goto(`${app.host.url}#/`);
  await openFiles(page, { "salt.json": fixture("house-rules.json") });
  await link(page, /^Muster/).click();
  await openFiles(page, { "ours.json": rules });
  const share = async () => {
    await fromMenu(page, "Share a link");
    const shared = await box(page, "Link to the rules").inputValue();
    await button(page, "Close").click();
    return shared;
  };
  const friend = await app.visit(t, { url: await share() });
  await button(friend, "Keep these rules").click();
  await inTable(friend, "Races", () => box(friend, "Allow Dwarf").uncheck());

  await inTable(page, "Items", async () => {
    const baselard = async () => {
      await box(page, "Search items").fill("baselard");
      await button(page, "Change Baselard").click();
      return box(page, "Price");
    };
    await (await baselard()).fill("99 sp");
    await page.keyboard.press("Escape");
    await button(page, "From a spreadsheet").click();
    const pasted = page.getByLabel(/^Paste cells/);
    await pasted.fill("Name;Weight\nBill;heavy");
    assert.match((await sentences(page, "Problems"))[0], /^Row 2, column B \(Weight\): must be a number/);
    await page.getByLabel("Correct row 2, column B (Weight)").fill("3");
    await page.keyboard.press("Enter");
    await page.getByText("Preview: 1 row added, 0 changed, 0 as before.").waitFor();
    await pasted.fill(fixture("polearms.csv"));
    await page.getByText("Preview: 2 rows added, 1 changed, 0 as before.").waitFor();
    await assertAccessible(page, "the preview of a spreadsheet");
    await button(page, "Import 3 rows").click();
    assert.equal(await (await baselard()).inputValue(), "3 sp");
    await page.keyboard.press("Escape");
    const { text } = await downloaded(page, () => button(page, "Download as CSV").click());
    const items = (input) => JSON.parse(succeed(["import", "-", "--table", "items"], { input })).tables.items;
    assert.deepEqual(items(text), items(fixture("polearms.csv")));
  });
  await fromMenu(page, "Merge another set in");
  await button(page, "The Salt Road").click();
  await button(page, "Update 1 character…").click();
  const effects = (await sentences(page, "Effects on Grub")).join("\n");
  assert.match(effects, /goblin/i);
  assert.doesNotMatch(effects, /Halberd/);
  assert.ok((await sentences(page, "Changes to the rules")).includes("The new item Épieu costs 1 sp 6 cp."));
  await assertAccessible(page, "updating characters");
  await button(page, "Update 1 character").click();
  await button(page, "Update 1 character…").waitFor({ state: "detached" });
  const newer = await share();
  await link(page, /^Muster/).click();
  await link(page, "Grub").click();
  const grub = JSON.parse(await characterFile(page));
  assert.deepEqual([grub.race, grub.rules.packs], ["goblin", ["everyday-gear", "magic"]]);
  assert.deepEqual([grub.rules.tables.races.zell, grub.rules.tables.items.baselard.price], [null, "3 sp"]);

  await friend.goto(newer);
  assert.ok((await sentences(friend, "What changes")).includes("The new item Épieu costs 1 sp 6 cp."));
  await assertAccessible(friend, "the offer of an update");
  await button(friend, "Update Ours").click();
  const kept = JSON.parse((await downloaded(friend, () => fromMenu(friend, "Download the file"))).text);
  assert.deepEqual(kept.tables, { ...grub.rules.tables, races: { ...grub.rules.tables.races, dwarf: null } });
});

test("a search of the shop for rope offers the pack, and then finds rope first", async (t) => {
  const page = await app.visit(t, { viewport: phone });
  await openFiles(page, { "a.json": { game: "swords" } });
  await goToStep(page, "Equipment");
  await box(page, "Search goods").fill("rope");
  await button(page, "Turn on Everyday gear").click();
  await button(page, /^Raise Rope/).waitFor();
  assert.match((await sentences(page, "goods"))[0], /^Rope/);

  await box(page, "Search goods").fill("theodolite");
  await button(page, "Add it yourself").click();
  await box(page, "Price each").fill("2 sp");
  await button(page, "Add to your gear").click();
  const { rules, inventory } = JSON.parse(await characterFile(page));
  assert.deepEqual([rules.packs, inventory[0].name], [["everyday-gear"], "Theodolite"]);
});
