// What each release left in a browser, and in its backups, opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { backUpAll, button, startApp } from "../support/browser.mjs";
import { readStorage, settled, startFrom } from "../support/browser-storage.mjs";
import { rosterNames } from "../support/form.mjs";
import { root } from "../support/muster.mjs";

const app = await startApp(after);
const fixture = (path) => JSON.parse(readFileSync(join(root, "tests/fixtures", path), "utf8"));

async function visitWith(t, storage, version) {
  const page = await app.visit(t);
  await startFrom(page, storage, version);
  return page;
}

const backUp = async (page) => JSON.parse((await backUpAll(page)).text);
const ofKind = ({ documents }, wanted) => documents.filter(({ kind }) => kind === wanted);
const byId = (records, pick) => Object.fromEntries(records.map((one) => [one.id, pick(one)]));

test("the storage of release 1 opens whole, and nothing of its old form is left", async (t) => {
  const storage = fixture("release-1/browser-storage.json");
  const under = (prefix) =>
    Object.entries(storage.local).flatMap(([key, text]) =>
      key.startsWith(prefix) ? [{ id: key.slice(prefix.length), ...JSON.parse(text) }] : [],
    );
  const [{ entry: lastEdit }] = under("muster.unsaved.");
  const entries = Object.values({ ...storage.databases.muster.characters, [lastEdit.id]: lastEdit });

  const page = await visitWith(t, storage);
  assert.deepEqual(await rosterNames(page), ["Hrolf", "Seated Sigrid", "Ysolde the Late"]);
  await page.locator(".character", { hasText: "Hrolf" }).getByText("Legal to play").waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  const backup = await backUp(page);
  assert.deepEqual(
    byId(ofKind(backup, "character"), ({ text, updated, about }) => [text, updated, about.address]),
    byId(entries, ({ text, updated, address }) => [text, updated, address]),
  );
  assert.deepEqual(
    byId(ofKind(backup, "link"), ({ about }) => [about.role, about.token, about.name]),
    byId(under("muster.table."), ({ role, token, name }) => [role, token, name]),
  );
  await settled(page);
  const { local, databases } = await readStorage(page);
  assert.deepEqual(
    [Object.keys(local), Object.keys(databases.muster), databases["muster-shelves"]],
    [["muster.theme"], ["documents"], undefined],
  );
});

test("the storage of release 2 opens whole, once the last tab of that release is closed", async (t) => {
  const storage = fixture("release-2/browser-storage.json");
  const old = await app.visit(t);
  await old.route(app.host.url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await startFrom(old, storage);
  await old.evaluate(
    () => new Promise((resolve) => ((window.held = indexedDB.open("muster", 1)).onsuccess = resolve)),
  );
  const page = await old.context().newPage();
  await page.goto(app.host.url);
  await page.getByText(/An older Muster is open in another tab/).waitFor();
  await old.close();
  await page.getByRole("link", { name: "Ysolde" }).waitFor();

  const backup = await backUp(page);
  const [{ text, planning, origin, created }] = fixture("release-2/browser-backup.json").characters;
  const [kept] = ofKind(backup, "character");
  assert.deepEqual(
    [kept.text, kept.about.planning, kept.about.origin, kept.created],
    [text, planning, origin, created],
  );
  assert.deepEqual(JSON.parse(ofKind(backup, "sample")[0].text).value, { any: ["JSON", 1] });
  await button(page, "Bin (1)").click();
  await button(page, "Restore Hrolf").click();
  await button(page, "Close").click();
  assert.deepEqual(await rosterNames(page), ["Hrolf", "Ysolde"]);
});

for (const [path, version, clashes] of [
  ["release-2/browser-storage-unsaved.json", 1, 0],
  ["release-3/browser-storage.json", 2, 1],
]) {
  test(`what was typed and not saved in ${path} is there`, async (t) => {
    const page = await visitWith(t, fixture(path), version);
    const link = (name) => page.getByRole("link", { name });
    await link("Ysolde the Late").waitFor();
    assert.equal(await page.getByText("Two versions differ").count(), clashes);
    await link(/^At the ford, by night/).waitFor();
    await link("Marsh law").click();
    await link("Edit the rules").click();
    await button(page, "Update 1 character…").waitFor();
    await link(/^Items/).click();
    await page.getByLabel("Search items").fill("baselard");
    await button(page, "Change Baselard").click();
    assert.equal(await page.getByLabel("Price", { exact: true }).inputValue(), "9 sp");

    await page.goto(
      app.host.url + readFileSync(join(root, "tests/fixtures/release-2/rules-link.txt"), "utf8").trim(),
    );
    await page.getByText("You have had this version of Marsh law before").waitFor();
  });
}
