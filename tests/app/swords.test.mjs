import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { button, characterFile, goToStep, insecureHost, phone, startApp } from "../support/browser.mjs";
import { root } from "../support/muster.mjs";
import { recordReports, reportEverywhere } from "../support/same-report.mjs";
import { edit, next, number, saved, tab, take, textBox, ysolde } from "../support/form.mjs";

const app = await startApp(after);
const entry = (page, name) => page.locator(".entry", { has: page.getByText(name, { exact: true }) });
const entryNames = (page) => page.locator("[role=tabpanel] .entry-name strong").allTextContents();

async function fill(page, numbers) {
  for (const [name, value] of Object.entries(numbers)) await number(page, name).fill(String(value));
}

test("a whole character built on a phone, over plain HTTP, gets one report from the CLI and the server", async (t) => {
  const page = await app.visit(t, {
    url: app.host.url.replace("127.0.0.1", insecureHost),
    viewport: phone,
    init: recordReports,
  });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await button(page, "New character: Song of Swords").click();
  await button(page, "Spend the points by hand").click();
  await textBox(page, "Name").fill("Ysolde");
  await next(page);
  await fill(page, {
    "PCP in Attributes": 4,
    "PCP in Boons & Banes": 4,
    "PCP in Social Class & Wealth": 4,
    "PCP in School & Proficiencies": 4,
  });
  await next(page);
  await button(page, "Human").click();
  await next(page);
  await fill(page, {
    Strength: 5,
    Agility: 5,
    Endurance: 4,
    Health: 4,
    Willpower: 4,
    Wit: 5,
    Intelligence: 4,
    Perception: 4,
  });
  await next(page);
  await take(page, "Brave");
  await button(page, "Raise Allies").click();
  await textBox(page, "Who").fill("The miller");
  await tab(page, "Banes").click();
  await fill(page, { Oath: 3 });
  await textBox(page, "The vow").fill("Never to draw first");
  await next(page);
  await fill(page, { "Athlete packets": 1, "Academic packets": 1 });
  await textBox(page, "Pick 1: a subject of Knowledge").fill("Law");
  await textBox(page, "Pick 2: a subject of Knowledge").fill("Herbs");
  await textBox(page, "Pick 3: a skill").selectOption("Chymistry");
  await tab(page, "Single skills").click();
  await fill(page, { Riding: 2 });
  await textBox(page, "Skill").selectOption("Knowledge");
  await textBox(page, "A subject of your own").fill("Heraldry");
  await page.keyboard.press("Enter");
  await next(page);
  await button(page, "Freeman").click();
  await button(page, /^Hale and Hearty/).click();
  await button(page, "Literate").click();
  await button(page, "1 point: Minor asset").click();
  await textBox(page, "Minor asset 1").fill("Mill share");
  await next(page);
  await page.getByRole("searchbox").fill("ballock");
  await button(page, "Raise Ballock Dagger").click();
  await tab(page, "Your gear").click();
  await textBox(page, "Where is Ballock Dagger?").selectOption("held");
  await button(page, "Add an item of your own").click();
  await page.getByRole("dialog").getByLabel("Name").fill("Rope");
  await page.getByRole("dialog").getByLabel("Price each").fill("1 sp 6 cp");
  await button(page, "Add to your gear").click();
  await next(page);
  await button(page, "Soldier").click();
  await fill(page, { "School level": 5 });
  await take(page, "Dagger");
  await tab(page, "Talents").click();
  await take(page, "Good Form");
  await next(page);
  await next(page);
  await textBox(page, "Flaw").fill("Pride");
  await next(page);
  await page.getByText("A legal starting character.").waitFor();

  const text = await characterFile(page);
  const file = JSON.parse(text);
  for (const key of "name pcp race attributes boons banes packets bought_skills social_class wealth class_boons assets school school_level".split(
    " ",
  )) {
    assert.deepEqual(file[key], ysolde[key], key);
  }
  assert.deepEqual(file.inventory, [
    { id: "ballock-dagger", quantity: 1, carry: "held" },
    { kind: "gear", name: "Rope", price: "1 sp 6 cp", quantity: 1, stack: file.inventory[1].stack },
  ]);
  assert.deepEqual(
    [file.proficiencies, file.talents, file.arcs],
    [{ dagger: 1 }, ["good-form"], { flaw: "Pride" }],
  );

  const report = await reportEverywhere(t, page, text);
  assert.equal(report.valid, true);
  assert.equal(report.budgets.money.left, 25 * 240 - 5 - 18);
});

test("the form explains its limits", async (t) => {
  const page = await edit(await app.visit(t));

  await t.test(
    "a category says what one more and one less would buy, and a change is announced",
    async () => {
      await goToStep(page, "Creation points");
      assert.match(
        await entry(page, "Attributes").innerText(),
        /27 attribute points[^]*One less: 24[^]*One more: 31/,
      );
      await button(page, "Lower PCP in School & Proficiencies").click();
      await page
        .getByRole("status", { name: "Budget changes" })
        .getByText("Player creation points: 1 left.")
        .waitFor();
      await button(page, "Undo").click();
    },
  );

  await t.test("a locked race stays in view with its reason, and pressing it changes nothing", async () => {
    await goToStep(page, "Race");
    assert.match(
      await page.locator(".option", { has: button(page, "Dwarf") }).innerText(),
      /Locked:.*2 PCP/s,
    );
    await button(page, "Dwarf").click();
    await page.getByRole("alert").getByText(/Dwarf/).first().waitFor();
    assert.equal((await saved(page)).race, "human");
    await button(page, "Dismiss").click();
  });

  await t.test("a list has what is chosen first, a search and an affordable filter", async () => {
    await goToStep(page, "Equipment");
    assert.deepEqual((await entryNames(page)).slice(0, 2), ["Ballock Dagger", "Saber (Early)"]);
    await page.getByRole("searchbox").fill("KRIEGSMÉSSER zzz");
    await page.getByText("No goods match that.").waitFor();
    await goToStep(page, "School");
    await tab(page, "Talents").click();
    await page.getByRole("searchbox").fill("helmsplitter");
    assert.match(await entry(page, "Helmsplitter").innerText(), /needs school level 10; you have 5/);
    await page.getByLabel("Only affordable").check();
    await page.getByText("No talents match that.").waitFor();
  });

  await t.test("a packet shows the levels that it would waste", async () => {
    await goToStep(page, "Skills");
    assert.doesNotMatch(await entry(page, "Athlete").innerText(), /waste/);
    await button(page, "Raise Athlete packets").click();
    await page.getByText("Athletics +2 (another would waste 1)").first().waitFor();
  });

  await t.test("an error leads to its field, even behind a tab", async () => {
    await textBox(page, "Pick 2: a subject of Knowledge").fill("");
    await tab(page, "Single skills").click();
    await page.getByRole("link", { name: /The Academic packet needs a pick/ }).click();
    await page.locator('[data-field="packets[1].picks"] :focus').waitFor();
  });

  await t.test("the figure shows the armour on each hit location", async () => {
    await goToStep(page, "Equipment");
    await tab(page, "Armour").click();
    const values = (location) => page.locator(`[data-location=${location}] text`).allTextContents();
    assert.deepEqual(
      [await values("face"), await values("thigh"), await values("foot")],
      [["8"], ["3", "3"], ["", ""]],
    );
    await page.locator("[data-location=chest]").click();
    await page.getByText("Heavy Quilted Shirt: 3 cutting, 4 piercing, 5 bludgeoning.").waitFor();
  });

  await t.test("a weapon of the player's own reaches the sheet, and a bad price is explained", async () => {
    await tab(page, "Your gear").click();
    await button(page, "Add an item of your own").click();
    const form = page.getByRole("dialog");
    await form.getByLabel("Name").fill("Grandfather's axe");
    await form.getByLabel("Price each").fill("a goat");
    await form.getByLabel("Kind").selectOption("melee");
    const swing = form.getByRole("group", { name: "Swing" });
    await swing.getByLabel("Target number").fill("7");
    await swing.getByLabel("Damage").fill("+2");
    await swing.getByLabel("Type").selectOption("cutting");
    await button(form, "Add to your gear").click();
    assert.match(await form.getByRole("alert").innerText(), /^Price/);
    await form.getByLabel("Price each").fill("3 sp");
    await button(form, "Add to your gear").click();
    // The sheet adds the damage bonus, which is half of Strength.
    await page.locator(".sheet tr", { hasText: "Grandfather's axe" }).getByText("7 (4c)").waitFor();
  });
});

test("house rules come from a file, and what they take away can be removed", async (t) => {
  const page = await edit(await app.visit(t), { ...ysolde, race: "goblin", power_level: undefined });
  await page.getByText(/^Edition and house rules/).click();
  const open = async (name, text) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Open a house-rules file").click(),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await open("bad.json", '{"edition": "third"}');
  await page.getByText(/bad\.json: edition: there is no edition/).waitFor();
  await open(
    "heroic.json",
    `\ufeff// Ours\r\n${readFileSync(join(root, "rules/examples/heroic.json"), "utf8")}// The end`,
  );
  await page.getByText("Edition and house rules: Heroic").waitFor();
  await textBox(page, "Repeating a skill packet").selectOption("pennywise");
  await goToStep(page, "Race");
  await button(page, "Half-giant").waitFor();
  assert.equal((await saved(page)).race, "goblin");
  await button(page, "Remove it").click();
  const { race, rules } = await saved(page);
  assert.deepEqual(
    [race, rules.options, rules.tables.races.goblin],
    [undefined, { packet_policy: "pennywise" }, null],
  );
});

test("the keyboard alone moves between steps and changes a number", async (t) => {
  const page = await edit(await app.visit(t));
  for (let step = 0; step < 3; step++) await page.keyboard.press("Alt+PageDown");
  await page.locator("h1:focus", { hasText: "Attributes" }).waitFor();
  for (const key of ["Tab", "Tab", "Tab", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await number(page, "Strength").inputValue(), "4");
  await page.keyboard.press("Alt+PageDown");
  await page.locator("h1:focus", { hasText: "Boons & banes" }).waitFor();
  await tab(page, "Boons").press("ArrowRight");
  await page.getByRole("tabpanel", { name: "Banes" }).waitFor();
});
