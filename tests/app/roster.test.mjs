import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";

import {
  backUpAll,
  button,
  downloaded,
  goToStep,
  insecureHost,
  openFiles,
  startApp,
} from "../support/browser.mjs";
import { settled, startFrom } from "../support/browser-storage.mjs";
import { root } from "../support/muster.mjs";
import {
  awkwardName,
  edit,
  goHome,
  rosterAction,
  rosterNames,
  saved,
  textBox,
  ysolde,
} from "../support/form.mjs";

const app = await startApp(after);
const fixture = (name) => readFileSync(join(root, "tests/fixtures/format-1", name), "utf8");

test("the roster", async (t) => {
  const page = await app.visit(t);
  let everyone;

  await t.test("starts characters anew, from an example and from files", async () => {
    await button(page, "New character: Song of Swords").click();
    await goHome(page);
    const example = page.getByRole("region", { name: "Song of Swords" }).locator(".examples button").first();
    const exampleName = await example.innerText();
    await example.click();
    await page.getByRole("region", { name: "Errors and notes" }).getByText("Legal to play").waitFor();
    await goHome(page);
    await openFiles(page, {
      "utf-16.json": Buffer.from(`\ufeff// Mine\r\n${JSON.stringify(ysolde)}`, "utf16le"),
      "cut.json": '{"game": "swords",\n"name": ',
      "future.json": { game: "swords", format: 3 },
    });
    assert.match(await page.getByRole("dialog").innerText(), /cut\.json: .*line 2[^]*future\.json: .*format/);
    await button(page, "Close").click();
    everyone = [exampleName, "Unnamed character", "Ysolde"].sort();
    assert.deepEqual(await rosterNames(page), everyone);
  });

  await t.test("duplicates, and deletes with undo", async () => {
    await rosterAction(page, "Ysolde", "Duplicate");
    await rosterAction(page, "Ysolde", "Delete");
    assert.deepEqual(
      await rosterNames(page),
      everyone.map((name) => name.replace(/^Ysolde$/, "Ysolde (copy)")),
    );
    await button(page, "Undo").click();
    await settled(page);
    await page.reload();
    everyone = [...everyone, "Ysolde (copy)"].sort();
    assert.deepEqual(await rosterNames(page), everyone);
  });

  await t.test("backs up all, and restores them once in another browser", async (t) => {
    const { name, text } = await backUpAll(page);
    const other = await app.visit(t);
    await openFiles(other, { [name]: text });
    await other.getByText("Restored 4 characters.").waitFor();
    await openFiles(other, { [name]: text });
    await other.getByText("You already had 4.").waitFor();
    assert.deepEqual(await rosterNames(other), everyone);
    const file = (where) => downloaded(where, () => rosterAction(where, "Ysolde", "Download the file"));
    assert.deepEqual(await file(other), await file(page));
  });

  await t.test("reports and keeps a damaged record, and loads the others", async () => {
    const entry = { format: 1, id: "cut", game: "swords", name: "Cut", summary: "", errors: 0, updated: 1 };
    const characters = { scraps: { half: "a character" }, cut: { ...entry, text: '{"game": "swo' } };
    await startFrom(page, { databases: { muster: { characters } } });
    assert.deepEqual(await rosterNames(page), ["Cut"]);
    await page.getByRole("link", { name: "Cut", exact: true }).click();
    await page.getByRole("heading", { name: "This character is damaged" }).waitFor();
    assert.equal(
      (await downloaded(page, () => button(page, "Download the file").click())).text,
      '{"game": "swo',
    );
    await page.goto(app.host.url);
    const { text } = await downloaded(page, () => button(page, "Download what is there").click());
    assert.deepEqual(JSON.parse(text), { half: "a character" });
  });
});

test("full storage is said plainly, and the character is saved once there is room", async (t) => {
  const page = await edit(await app.visit(t));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await textBox(page, "Name").fill("No room");
  await page.getByText(/storage is full/).waitFor();
  assert.equal((await saved(page)).name, "No room");
  await page.evaluate(() => window.makeRoom());
  await textBox(page, "Name").fill("Room again");
  await page.getByText(/storage is full/).waitFor({ state: "detached" });
  await page.reload();
  assert.equal(await textBox(page, "Name").inputValue(), "Room again");
});

test("blocked storage is said plainly, and the app still works", async (t) => {
  const init = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  };
  const page = await app.visit(t, { init });
  await page.getByText(/blocks storage/).waitFor();
  await edit(page);
  await textBox(page, "Name").fill("Passing through");
  assert.equal((await saved(page)).name, "Passing through");
});

test("a share link opens as a copy, over plain HTTP too, and an awkward name shows as typed", async (t) => {
  const page = await edit(await app.visit(t, { url: app.host.url.replace("127.0.0.1", insecureHost) }));
  await textBox(page, "Name").fill(awkwardName);
  const original = await saved(page);
  assert.equal(original.name, awkwardName);
  await goToStep(page, "Character sheet");
  await button(page, "Share a link").click();
  await button(page, "Copy: Share link").click();
  await page.getByText("Copied.").waitFor();
  const url = await page.getByRole("textbox", { name: "Share link" }).inputValue();
  assert.match(url, /^[^?#]*\/some\/where\/#\/share\/1\/[\w-]+$/);

  const friend = await app.visit(t, { url: `${url}.` });
  assert.equal(await friend.locator(".sheet-head h1").textContent(), awkwardName);
  assert.equal(await friend.locator(".masthead-title strong").textContent(), awkwardName);
  await friend.waitForFunction((name) => document.title.includes(name), awkwardName);
  assert.deepEqual(await saved(friend), original);
  await goToStep(friend, "Campaign");
  await button(friend, "High Fantasy").click();
  await goToStep(friend, "Character sheet");
  await button(friend, "Share a link").click();
  const returned = await friend.getByRole("textbox", { name: "Share link" }).inputValue();

  await page.goto(url);
  await page.getByText(/already have this character/).waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
  await goToStep(page, "Campaign");
  await textBox(page, "Name").fill("Renamed");
  await page.goto(url);
  await page.getByText(/before, so there is nothing to update/).waitFor();
  await button(page, "Keep both").click();
  await page.locator(".editor").waitFor();
  await page.goto(returned);
  await page
    .getByRole("listitem")
    .getByText(/High Fantasy/)
    .waitFor();
  await button(page, "Update Renamed").click();
  assert.deepEqual(await saved(page), { ...original, name: "Renamed", power_level: "high" });
  await goHome(page);
  assert.deepEqual(await rosterNames(page), ["Renamed", awkwardName]);
});

test("a share link that cannot be opened says why", async (t) => {
  const page = await app.visit(t);
  const pack = (text) => deflateSync(text).toString("base64url");
  for (const [link, reason] of [
    [`1/${pack(JSON.stringify(ysolde)).slice(0, -20)}`, /cut short/],
    [`1/${pack(" ".repeat(2 ** 20 + 1))}`, /limit of 1 MiB/],
    [`1/${pack('{"game": "chess"}')}`, /chess/],
    ["2/abc", /newer Muster/],
  ]) {
    await page.goto(`${app.host.url}#/share/${link}`);
    await page.getByText(reason).waitFor();
  }
});

test("a share link and a backup of format 1 still open", async (t) => {
  const page = await app.visit(t, { url: app.host.url + fixture("share-link.txt").trim() });
  const assertIsYsolde = (file) => {
    for (const key of ["name", "attributes", "boons", "packets", "inventory"])
      assert.deepEqual(file[key], ysolde[key]);
  };
  assertIsYsolde(await saved(page));
  await goHome(page);
  await rosterAction(page, "Ysolde", "Delete");
  await openFiles(page, { "backup.json": fixture("browser-backup.json") });
  await page.getByText("Restored 2 characters.").waitFor();
  assert.deepEqual(await rosterNames(page), ["Ysolde", awkwardName]);
  await page.getByRole("link", { name: "Ysolde" }).click();
  assertIsYsolde(await saved(page));
});

test("a backup that is cut short or too new says so, and one saved by another program restores", async (t) => {
  const page = await app.visit(t);
  const backup = fixture("browser-backup.json");
  await openFiles(page, {
    "cut.json": backup.slice(0, -50),
    "new.json": { ...JSON.parse(backup), format: 99 },
    "notepad.json": Buffer.from(`\ufeff${backup.replaceAll("\n", "\r\n")}`, "utf16le"),
  });
  const said = await page.getByRole("dialog").innerText();
  assert.match(said, /cut\.json: this backup is cut short[^]*new\.json: this backup was made by a newer/);
  await button(page, "Close").click();
  assert.deepEqual(await rosterNames(page), ["Ysolde", awkwardName]);
});
