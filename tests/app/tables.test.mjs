import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { assertAccessible, button, goToStep, phone, startApp } from "../support/browser.mjs";
import { muster, root, scratch } from "../support/muster.mjs";
import { cheat, handIn, homeNetwork, openTable, takeSeat, verdict } from "../support/tables-app.mjs";

const app = await startApp(after);
const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const awkwardName = 'Źdźbło <b>&"李';

test("a GM and two players, from opening a table to the printed party", async (t) => {
  const url = await homeNetwork(t);
  const gm = await app.visit(t, { url });
  assert.deepEqual(await gm.evaluate(() => [isSecureContext, "clipboard" in navigator]), [false, false]);
  const link = await openTable(gm, "The Salt Road", () => button(gm, /^High/).click());
  await button(gm, "Copy: Join link").click();
  await gm.getByText("Copied.").waitFor();
  await assertAccessible(gm, "an empty table");

  const ann = await app.visit(t, { url, viewport: phone });
  await takeSeat(ann, link, "Ann", { ...read("examples/thief.json"), name: awkwardName });
  await goToStep(ann, "Campaign");
  assert.equal(await ann.getByText(/^Edition and house rules/).count(), 0);
  await handIn(ann);
  await assertAccessible(ann, "a seat");

  const bo = await app.visit(t, { url });
  const dwarf = read("tests/fixtures/format-1/swords.json");
  await takeSeat(bo, link, "Bo", dwarf);
  const refusal = await cheat(bo, (file) => ({
    ...file,
    rules: { tables: { power_levels: { high: { pcp: 99, max_per_category: 10 } } } },
    pcp: { ...file.pcp, attributes: 10 },
  }));
  assert.match(refusal, /breaks the table's rules.*PCP/s);
  await verdict(bo, "Not handed in");
  await handIn(bo);

  await gm.getByRole("link", { name: dwarf.name }).waitFor();
  await gm.getByRole("link", { name: awkwardName }).click();
  await gm.getByLabel("Note for Ann").fill("A <i>plainer</i> name, please.");
  await assertAccessible(gm, "a review");
  await button(gm, "Return it").click();
  await gm.getByRole("link", { name: dwarf.name }).click();
  await button(gm, "Approve").click();
  await verdict(bo, "Approved");

  await ann.reload();
  await ann.getByText("A <i>plainer</i> name, please.").waitFor();
  await gm.getByRole("link", { name: awkwardName }).click();
  assert.equal(await gm.getByLabel("Note for Ann").inputValue(), "");
  await gm.getByLabel("Note for Ann").fill("It has grown on me.");
  await handIn(ann);
  await button(gm, "Approve").click();
  await gm.getByText(/so nothing was saved/).waitFor();
  await button(gm, "Show the latest").click();
  await button(gm, "Approve").click();
  await ann.getByText("It has grown on me.").waitFor();
  await gm.getByText("2 of 2 approved").waitFor();
  await assertAccessible(gm, "the party");

  const folder = scratch(t);
  await gm.pdf({ path: join(folder, "party.pdf"), format: "A4" });
  const pages = execFileSync("pdftotext", [join(folder, "party.pdf"), "-"], { encoding: "utf8" }).split("\f");
  assert.match(pages[0], /Toughness/);
  assert.match(pages[1], /Side by side/i);
  const starts = ["Ann", "Bo"].map((player) =>
    pages.findIndex((text) => text.includes(`Played by ${player}`)),
  );
  assert.ok(starts[0] > 0 && starts[1] > starts[0], String(starts));
  assert.ok(!pages.join().includes(link.split("/").at(-1)));

  const [download] = await Promise.all([
    gm.waitForEvent("download"),
    button(gm, "Download the party").click(),
  ]);
  const files = join(folder, "files");
  mkdirSync(files);
  execFileSync("cmake", ["-E", "tar", "xf", await download.path()], {
    cwd: files,
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
  assert.equal(readdirSync(files).length, 2);
  assert.equal(muster(["check", ...readdirSync(files)], { cwd: files }).status, 0);

  await gm.setViewportSize(phone);
  await assertAccessible(gm, "the party on a phone");
  await gm.getByRole("link", { name: "Rules and links" }).click();
  await button(gm, /^Medium/).click();
  await gm.getByText(/These rules make someone illegal/).waitFor();
  await assertAccessible(gm, "the settings");
  await button(gm, "Save the rules").click();
  await gm.getByText(/1 now illegal/).waitFor();
  await verdict(bo, "Now illegal");
});

test("an Arena table deals the dice and limits the rerolls", async (t) => {
  const url = await homeNetwork(t);
  const gm = await app.visit(t, { url });
  const link = await openTable(gm, "Ebonheart", async () => {
    await button(gm, /^The Elder Scrolls/).click();
    await gm.getByLabel("Rerolls for each player").fill("1");
  });
  const cai = await app.visit(t, { url, viewport: phone });
  await takeSeat(cai, link, "Cai");
  await button(cai, /^Warrior/).click();
  await goToStep(cai, "Name and gender");
  await cai.getByRole("textbox", { name: "Name" }).fill("Hrolf");
  await button(cai, /^Male/).click();
  await goToStep(cai, "Province");
  await button(cai, /Skyrim/).click();
  await goToStep(cai, "Attributes");
  await button(cai, "Roll again").click();
  await button(cai, "Roll again").click();
  await cai.getByText("Roll 2", { exact: true }).waitFor();
  await button(cai, /^Spend/).click();
  await assertAccessible(cai, "rolling at a table");

  assert.match(await cheat(cai, (file) => ({ ...file, state: (file.state + 2) % 2 ** 32 })), /not the dice/);
  assert.match(await cheat(cai, (file) => ({ ...file, rerolls: 2, rules: {} })), /reroll/);
  await handIn(cai);
  await gm.getByRole("link", { name: "Hrolf" }).waitFor();
  await assertAccessible(gm, "an Arena party");
});

test("a GM can leave the power level open, though the house rules fix one", async (t) => {
  const gm = await app.visit(t, { url: await homeNetwork(t) });
  await openTable(gm, "Heroes", async () => {
    await gm.getByText(/^Edition and house rules/).click();
    const [chooser] = await Promise.all([
      gm.waitForEvent("filechooser"),
      button(gm, /house.rules file/i).click(),
    ]);
    await chooser.setFiles(join(root, "rules/examples/heroic.json"));
    await gm.getByText(/now apply/).waitFor();
    await gm.getByLabel("Let each player choose their own").check();
  });
  await gm.getByText("Each player chooses").waitFor();
});

test("a static host has no tables", async (t) => {
  const page = await app.visit(t);
  await page.getByRole("link", { name: "Start a campaign" }).click();
  await button(page, "Start the campaign").waitFor();
  assert.equal(await button(page, "Start it online").count(), 0);
});
