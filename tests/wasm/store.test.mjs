// The store's core on the real engine: several tabs of one device, with no browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { build } from "esbuild";

import { startWasm } from "../support/doors.mjs";
import { ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";
import { Device, quiet } from "../support/store.mjs";

const { outputFiles } = await build({
  entryPoints: [join(root, "web/src/store/store.ts")],
  bundle: true,
  format: "esm",
  write: false,
});
const { Store } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const engine = startWasm();
const ask = (op, args) => JSON.parse(engine({ op, ...args })).result;
const merge = (request) => ask("merge", request);
const edited = (text, field, value) => ask("edit", { character: text, edits: [{ field, value }] }).text;
const start = ask("edit", { character: ysolde }).text;

/** A tab with one document open. It saves by itself, unless `later` says otherwise. */
async function tabOf(device, kind = "character", given = {}) {
  const store = await device.open(given);
  const documents = store.of(kind);
  const editing = documents.editing("one");
  return {
    store,
    documents,
    editing,
    file: () => JSON.parse(editing.text),
    set: (field, value) => editing.edit({ text: edited(editing.text, field, value) }),
    patch: (changes) => editing.edit({ text: JSON.stringify({ ...JSON.parse(editing.text), ...changes }) }),
  };
}

async function twoTabs(kind = "character", text = start, options = {}) {
  const device = new Device({ Store, merge, ...options });
  const a = await tabOf(device, kind);
  a.documents.add({ id: "one", text, about: {} });
  await a.store.save();
  return { device, a, b: await tabOf(device, kind) };
}

const never = { later: () => undefined };

test("undo takes back this tab's edit, and leaves the other tab's", async () => {
  const { a, b } = await twoTabs();
  a.set("attributes.str", 4);
  await quiet();
  b.set("name", "Renamed");
  await quiet();
  a.editing.undo();
  assert.equal(a.editing.canUndo, false);
  await quiet();
  for (const tab of [a, b]) assert.deepEqual([tab.file().name, tab.file().attributes.str], ["Renamed", 5]);
  a.editing.redo();
  assert.deepEqual([a.file().name, a.file().attributes.str], ["Renamed", 4]);
});

test("a step is undone from under later ones, and a version from elsewhere is no step", async () => {
  const { a } = await twoTabs();
  const first = a.set("attributes.str", 4);
  a.set("attributes.agi", 3);
  a.documents.change("one", { merge: { base: start, theirs: edited(start, "name", "From afar") } });
  a.editing.undo(first);
  a.editing.undo(first);
  assert.deepEqual([a.file().attributes.str, a.file().attributes.agi, a.file().name], [5, 3, "From afar"]);
  a.editing.undo();
  assert.deepEqual([a.file().attributes.agi, a.file().name, a.editing.canUndo], [5, "From afar", false]);
});

test("two tabs that type at once lose no letter", async () => {
  const { a, b } = await twoTabs("character", edited(start, "biography.notes", "Owes the miller."));
  const type = (tab, write) => tab.set("biography.notes", write(tab.file().biography.notes));
  for (const [at, letter] of [..."Anna "].entries()) {
    type(a, (notes) => notes.slice(0, at) + letter + notes.slice(at));
    type(b, (notes) => notes + " Paid"[at]);
    await quiet();
  }
  for (const tab of [a, b]) assert.equal(tab.file().biography.notes, "Anna Owes the miller. Paid");
});

test("a clash has both values, outlasts a reload, and is settled once for every tab", async () => {
  const { device, a, b } = await twoTabs();
  device.silent = true;
  a.set("attributes.str", 4);
  await quiet();
  b.set("attributes.str", 3);
  b.set("name", "Renamed");
  await quiet();
  device.silent = false;
  const c = await tabOf(device);
  const [clash, ...others] = c.editing.clashes;
  assert.deepEqual([clash.ours, clash.theirs, others, c.file().attributes.str], ["3", "4", [], 3]);
  c.editing.settle(clash, "theirs");
  await quiet();
  for (const tab of [a, b, c])
    assert.deepEqual([tab.file().attributes.str, tab.file().name, tab.editing.clashes], [4, "Renamed", []]);
});

test("a version that cannot be merged waits whole", async () => {
  const { a } = await twoTabs();
  a.set("name", "Renamed");
  a.documents.change("one", { merge: { base: start, theirs: '{"game": "swo' } });
  assert.deepEqual([a.file().name, a.editing.clashes[0].whole], ["Renamed", '{"game": "swo']);
});

test("a ban in each of two tabs leaves both", async () => {
  const { a, b } = await twoTabs("rules", '{"id": "ours"}');
  a.patch({ tables: { races: { goblin: null } } });
  b.patch({ tables: { races: { zell: null } } });
  await quiet();
  for (const tab of [a, b]) assert.deepEqual(tab.file().tables.races, { goblin: null, zell: null });
});

test("the journal of a tab that closed is merged once", async () => {
  const { device, a, b } = await twoTabs();
  a.set("attributes.str", 4);
  void a.store.save();
  a.store.close();
  const journal = new Map(device.journal);
  assert.equal(journal.size, 1);
  b.set("name", "Renamed");
  await quiet();
  const c = await tabOf(device);
  assert.deepEqual([c.file().attributes.str, c.file().name, device.journal.size], [4, "Renamed", 0]);

  c.set("attributes.str", 5);
  await quiet();
  device.journal = journal;
  const d = await tabOf(device);
  assert.deepEqual([d.file().attributes.str, d.editing.clashes], [5, []]);
});

test("what storage refuses stays in the tab, and is saved once there is room", async () => {
  const { device, a, b } = await twoTabs();
  device.failure = new DOMException("Full", "QuotaExceededError");
  a.set("attributes.str", 4);
  await quiet();
  assert.deepEqual([a.store.trouble, a.store.hasUnsaved, b.file().attributes.str], ["full", true, 5]);
  a.store.close();
  const c = await tabOf(device);
  await quiet();
  assert.deepEqual([c.store.trouble, c.file().attributes.str], ["full", 4]);
  device.failure = undefined;
  await c.store.save();
  await quiet();
  assert.deepEqual([c.store.trouble, b.file().attributes.str, device.journal.size], [undefined, 4, 0]);
});

test("an edit is not saved on the spot, and brings back what another tab deleted", async () => {
  const { device, b } = await twoTabs();
  const a = await tabOf(device, "character", never);
  for (const remove of ["bin", "erase"]) {
    a.set("name", remove);
    await quiet();
    assert.equal(device.journal.size, 0);
    await a.store.save();
    await quiet();
    b.documents[remove]("one");
    await quiet();
    assert.equal(a.documents.get("one"), undefined);
  }
  a.set("name", "Back");
  await a.store.save();
  await quiet();
  assert.equal(JSON.parse(b.documents.get("one").text).name, "Back");
});

test("particulars merge by key, and a change that is decided on the latest version sees every tab's", async () => {
  const { device, a, b } = await twoTabs();
  device.silent = true;
  a.documents.change("one", { about: { origin: "A file", shared: { revision: 6 } } });
  await quiet();
  b.documents.change("one", { about: { planning: true, shared: { revision: 5 } } });
  await quiet();
  const count = ({ about }) => ({ about: { count: (about.count ?? 0) + 1 } });
  await Promise.all([a, b].map((tab) => tab.documents.changeLatest("one", count)));
  const { about } = (await tabOf(device)).documents.get("one");
  assert.deepEqual(about, { origin: "A file", planning: true, shared: { revision: 6 }, count: 2 });
});

test("a record that cannot be read is kept as a document of its own", async () => {
  const { device } = await twoTabs();
  device.records.set("scraps", { half: "a character" });
  await tabOf(device);
  const { store, editing } = await tabOf(device);
  assert.deepEqual(
    store.all("damaged").map(({ text }) => JSON.parse(text)),
    [{ half: "a character" }],
  );
  assert.equal(editing.text, start);
});

test("in any order of edits, writes, crashes and new tabs, all agree, and nothing is lost or clashes", async () => {
  for (let seed = 1; seed <= Number(process.env.MUSTER_SEEDS ?? 40); seed++) {
    let state = seed;
    const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const waiting = [];
    let isHeld = false;
    const pause = () => (isHeld ? new Promise((resolve) => waiting.push(resolve)) : undefined);
    const { device, a, b } = await twoTabs("data", "{}", { pause });
    isHeld = true;
    // Each tab counts under a key of its own, so any clash is a false one.
    const tabs = [a, b].map((tab, key) => ({ ...tab, key }));
    const expected = {};
    let keys = tabs.length;
    for (let step = 0; step < 150; step++) {
      const [action, at] = [below(20), below(tabs.length)];
      const tab = tabs[at];
      if (action < 5) {
        tab.patch({ [tab.key]: (expected[tab.key] = step) });
      } else if (action === 5) {
        void tabOf(device, "data").then((opened) => tabs.push({ ...opened, key: keys++ }));
      } else if (action === 6 && tabs.length > 1) {
        tabs.splice(at, 1);
        tab.store.close();
      } else {
        waiting.splice(below(waiting.length || 1), 1)[0]?.();
      }
      await quiet();
    }
    isHeld = false;
    for (const resume of waiting) resume();
    await quiet();
    tabs.push(await tabOf(device, "data"));
    await quiet();
    for (const tab of tabs)
      assert.deepEqual([tab.file(), tab.editing.clashes], [expected, []], `seed ${seed}`);
    assert.equal(device.journal.size, 0, `seed ${seed}`);
  }
});

test("a tab that had not heard of a seat's character does not put an old copy from the table over it", async () => {
  const device = new Device({ Store, merge });
  const deaf = await tabOf(device, "character", { channel: { post() {}, listen() {} } });
  const playing = await tabOf(device);
  playing.documents.add({ id: "one", text: edited(start, "name", "Later"), about: { trail: "later" } });
  await playing.store.save();
  deaf.documents.add({ id: "one", text: start, about: { trail: "earlier", fetched: true } });
  await deaf.store.save();
  const { about, clashes } = deaf.documents.get("one");
  assert.deepEqual([deaf.file().name, about.trail, clashes], ["Later", "later", []]);
});
