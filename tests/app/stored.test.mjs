// What each release left in a browser, and in its backups, opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { button, characterFile, downloaded, openFiles, startApp } from "../support/browser.mjs";
import { settled, writeStorage } from "../support/browser-storage.mjs";
import { goHome, rosterNames } from "../support/form.mjs";
import { root } from "../support/muster.mjs";

const app = await startApp(after);
const fixture = (path) => JSON.parse(readFileSync(join(root, "tests/fixtures", path), "utf8"));

async function visitWith(t, storage) {
  const page = await app.visit(t);
  await writeStorage(page, storage);
  await page.reload();
  return page;
}

const backUp = async (page) =>
  JSON.parse((await downloaded(page, () => button(page, "Back up all").click())).text);
const byId = (records, ...keys) =>
  Object.fromEntries(records.map((one) => [one.id, keys.map((key) => one[key])]));

test("the storage of release 1 opens whole, and its seats and links move by backup", async (t) => {
  const storage = fixture("release-1/browser-storage.json");
  const under = (prefix) =>
    Object.entries(storage.local).flatMap(([key, text]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), JSON.parse(text)]] : [],
    );
  const [[, { entry: lastEdit }]] = under("muster.unsaved.");
  const entries = Object.values({ ...storage.databases.muster.characters, [lastEdit.id]: lastEdit });
  const links = Object.fromEntries(under("muster.table."));

  const page = await visitWith(t, storage);
  assert.deepEqual(await rosterNames(page), ["Hrolf", "Seated Sigrid", "Ysolde the Late"]);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  const backup = await backUp(page);
  assert.deepEqual(byId(backup.characters, "text", "address"), byId(entries, "text", "address"));
  assert.deepEqual(backup.links, links);
  for (const { name, text } of entries.filter(({ address }) => !address)) {
    await page.getByRole("link", { name }).click();
    assert.deepEqual(JSON.parse(await characterFile(page)), JSON.parse(text));
    await goHome(page);
  }

  const other = await app.visit(t);
  await openFiles(other, { "backup.json": backup });
  await other.getByText("Restored 3 characters and 2 links to tables.").waitFor();
  await openFiles(other, { "backup.json": backup });
  await other.getByText("Restored 0 characters. You already had 3.").waitFor();
  const moved = await backUp(other);
  assert.deepEqual(byId(moved.characters, "address", "updated"), byId(entries, "address", "updated"));
  assert.deepEqual(moved.links, links);
});

test("the storage of release 2 opens whole", async (t) => {
  const storage = fixture("release-2/browser-storage.json");
  const page = await visitWith(t, storage);
  assert.deepEqual(await rosterNames(page), ["Ysolde"]);
  const backup = await backUp(page);
  const expected = fixture("release-2/browser-backup.json");
  assert.deepEqual(backup, expected);
  await button(page, "Bin (1)").click();
  await button(page, "Restore Hrolf").click();
  await button(page, "Close").click();
  assert.deepEqual(await rosterNames(page), ["Hrolf", "Ysolde"]);
});

test("a backup of release 2 restores whole, replaces nothing, and names what is damaged", async (t) => {
  const backup = fixture("release-2/browser-backup.json");
  const page = await app.visit(t);
  await openFiles(page, { "backup.json": backup });
  await page.getByText("Restored 1 character and 1 other document.").waitFor();
  await settled(page);
  await page.reload();
  const particulars = ["updated", "planning", "origin", "notes", "created"];
  const restored = await backUp(page);
  assert.deepEqual(byId(restored.characters, ...particulars), byId(backup.characters, ...particulars));
  assert.deepEqual(restored.documents, backup.documents);

  const [kept] = backup.documents;
  const documents = [{ ...kept, value: "changed" }, kept, null];
  await openFiles(page, { "edited.json": { ...backup, documents, links: { cut: { role: "gm" } } } });
  assert.match(
    await page.getByRole("dialog").innerText(),
    /link to a table is damaged[^]*document 3 is damaged/,
  );
  await button(page, "Close").click();
  assert.deepEqual(
    (await backUp(page)).documents.map(({ name, value }) => [name, value]),
    [
      [kept.name, kept.value],
      [`${kept.name} (from a backup)`, "changed"],
    ],
  );
});
