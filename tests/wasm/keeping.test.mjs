// Backups, files, links and copies of rules meet what a browser keeps. The app's own code, with no page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { build } from "esbuild";

import { startWasm } from "../support/doors.mjs";
import { ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";
import { Device } from "../support/store.mjs";

const engine = startWasm();
let requests = 0;
const ask = (op, args) => JSON.parse(engine({ op, entropy: String(++requests), ...args }));
const merge = ({ kind, ours, ...others }) =>
  (kind === "encounter" ? ask(kind, { encounter: ours, ...others }) : ask("merge", { kind, ours, ...others }))
    .result;
const fixture = (path) => readFileSync(join(root, "tests/fixtures", path), "utf8");

/** What only a page has. Each browser below is a run of the bundle, with its own `given`. */
const standIns = {
  "engine/engine.ts": `export const { ask } = given;
    export const openCharacter = (character, rules) => ask("edit", { character, rules });`,
  "store/browser.ts": `import { Store } from "./store"; import { Versions } from "./versions";
    export const store = new Store(given.surroundings); export const versions = new Versions(store);`,
  "ui/toast.tsx": "export const toast = () => {};",
  "lib/files.ts": "export const { download } = given;",
};
const modules = [
  "store/browser",
  "store/characters",
  "store/safety",
  "store/bin",
  "store/versions",
  "store/migrations/format-1",
]
  .concat(["roster/backup", "roster/restore", "roster/receive", "workshop/sets", "workshop/copies"])
  .map((name) => `export * from "./${name}";`);
const { outputFiles } = await build({
  stdin: { contents: modules.join("\n"), resolveDir: join(root, "web/src") },
  bundle: true,
  format: "iife",
  globalName: "app",
  write: false,
  loader: { ".css": "empty" },
  plugins: [
    {
      name: "no-page",
      setup({ onLoad }) {
        for (const [path, contents] of Object.entries(standIns))
          onLoad({ filter: new RegExp(`src/${path}$`) }, () => ({ contents }));
      },
    },
  ],
});
const run = new Function("given", "addEventListener", `${outputFiles[0].text}; return app;`);

let browsers = 0;

async function browser(prepare) {
  const downloads = [];
  let app;
  function Store(surroundings) {
    app = run(
      { surroundings, ask, download: (name, text) => downloads.push({ name, text }) },
      () => undefined,
    );
    prepare?.(device, app);
    return app.store;
  }
  const device = new Device({ Store, merge, name: `browser${++browsers}` });
  await device.open();
  const named = (name) => app.characters.all().find(({ text }) => JSON.parse(text).name === name);
  return {
    ...app,
    downloads,
    named,
    file: (name) => JSON.parse(named(name).text),
    names: () =>
      app.characters
        .all()
        .map(({ text }) => JSON.parse(text).name)
        .sort(),
    set(name, field, value) {
      const { id, text } = named(name);
      app.characters.change(id, { text: edited(text, field, value) });
    },
    open: (character) => app.receiveCharacter(ask("edit", { character }).result, "From a file"),
    backUp: () => (app.downloadBackup(), downloads.at(-1).text),
    restore: (text) => app.restore(app.asBackup(text)),
  };
}

const edited = (character, field, value) => ask("edit", { character, edits: [{ field, value }] }).result.text;

/** A browser whose storage a release left. The writes of its journal are replayed as it opens. */
const browserWith = ({ local = {}, databases }) =>
  browser((device, { fromStorage1 }) => {
    const { docs, writes } = fromStorage1({
      characters: Object.entries(databases.muster.characters),
      documents: Object.values(databases["muster-shelves"]?.documents ?? {}),
      local: new Map(
        Object.entries(local).map(([key, text]) => [key.replace("muster.", ""), JSON.parse(text)]),
      ),
    });
    for (const doc of docs) device.records.set(`${doc.kind}/${doc.id}`, { doc, written: [] });
    for (const write of writes) device.journal.set(`journal.${write.tab}.${write.key}`, write);
  });

const nothingNew = /^Restored 0 characters\.( You already had \d+\.)?$/;

test("a backup merges into what has changed since, and again adds nothing", async () => {
  const [here, there] = [await browser(), await browser()];
  here.open(ysolde);
  here.restore(fixture("release-2/encounter-backup.json"));
  const encounters = [here, there].map(({ store }) => store.of("encounter"));
  const amend = (side, changes) => {
    const [{ id, text }] = encounters[side].all();
    encounters[side].change(id, { text: JSON.stringify({ ...JSON.parse(text), ...changes }) });
  };
  const first = here.backUp();
  assert.equal(there.restore(first).summary, "Restored 1 character and 1 other document.");
  assert.deepEqual(there.notBackedUp(), []);

  here.set("Ysolde", "attributes.str", 4);
  amend(0, { name: "By night" });
  there.set("Ysolde", "attributes.agi", 3);
  amend(1, { seed: "other" });
  assert.deepEqual(here.notBackedUp(), ["Ysolde", "By night"]);
  const second = there.backUp();
  assert.match(here.restore(second).summary, /Merged the backup's changes into Ysolde and By night/);
  for (const text of [second, first]) assert.match(here.restore(text).summary, nothingNew);
  const { str, agi } = here.file("Ysolde").attributes;
  assert.deepEqual([str, agi, here.names()], [4, 3, ["Ysolde"]]);
  const merged = encounters[0].all().map(({ text }) => JSON.parse(text));
  assert.deepEqual(
    merged.map(({ name, seed }) => [name, seed]),
    [["By night", "other"]],
  );
});

test("a backup that disagrees leaves a clash, and one with no version in common a second character", async () => {
  const [here, there] = [await browser(), await browser()];
  here.open(ysolde);
  there.restore(here.backUp());
  here.set("Ysolde", "attributes.str", 4);
  there.set("Ysolde", "attributes.str", 3);
  assert.match(here.restore(there.backUp()).problems[0], /^Ysolde was changed both here and elsewhere/);
  const { id, clashes } = here.named("Ysolde");
  assert.deepEqual(
    clashes.map(({ ours, theirs }) => [ours, theirs]),
    [["4", "3"]],
  );

  const text = JSON.stringify({ ...ysolde, name: "Unrelated" });
  const old = JSON.stringify({ format: 1, muster: "backup", characters: [{ id, updated: 1, text }] });
  assert.equal(here.restore(old).summary, "Restored 1 character.");
  assert.match(here.restore(old).summary, nothingNew);
  assert.deepEqual(here.names(), ["Unrelated", "Ysolde"]);
});

test("a backup brings back what is in the bin, and names what it cannot read", async () => {
  const here = await browser();
  here.open(ysolde);
  const backup = JSON.parse(here.backUp());
  here.discard(here.named("Ysolde"));
  const link = { ...backup.documents[0], kind: "link", about: { role: "gm" } };
  const { summary, problems } = here.restore(
    JSON.stringify({ ...backup, documents: [...backup.documents, null, link] }),
  );
  assert.deepEqual([summary, here.names(), here.binned()], ["Restored 1 character.", ["Ysolde"], []]);
  assert.match(problems.join(), /document 2 is damaged.*link to a table is damaged/);
});

test("a backup is named by the user's own date", async (t) => {
  const here = await browser();
  const zone = process.env.TZ;
  t.after(() => (zone ? (process.env.TZ = zone) : delete process.env.TZ));
  // At any hour, one of these two has another date than UTC.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    process.env.TZ = timeZone;
    const name = () => `muster-backup-${new Date().toLocaleDateString("sv", { timeZone })}.json`;
    const before = name();
    here.backUp();
    assert.ok([before, name()].includes(here.downloads.at(-1).name));
  }
});

test("a file that comes back changed is merged from the version that was sent", async () => {
  const here = await browser();
  here.open(ysolde);
  assert.ok(here.open(ysolde).same);
  const send = (field, value) => {
    here.set("Ysolde", field, value);
    here.noteSent(here.viewOf(here.named("Ysolde")));
    return here.named("Ysolde").text;
  };
  const sent = send("attributes.str", 4);
  send("attributes.wit", 2);
  const { arrival } = here.open(edited(sent, "attributes.agi", 3));
  assert.equal(here.versions.baseFor(arrival.known[0].doc, arrival.text), sent);

  arrival.keepBoth();
  const ids = new Set(here.characters.all().map(({ text }) => JSON.parse(text).id));
  assert.deepEqual([here.names(), ids.size], [["Ysolde", "Ysolde"], 2]);
});

test("a version that was sent stays known as that, however many backups follow", async () => {
  const here = await browser();
  const doc = here.open(ysolde).added;
  here.versions.note(doc, doc.text);
  here.versions.note(doc, doc.text, { backedUp: true });
  for (let fatigue = 1; fatigue <= 8; fatigue++)
    here.versions.note(doc, edited(doc.text, "condition.fatigue", fatigue), { backedUp: true });
  const sent = here.versions.of(doc).filter(here.isShared);
  assert.deepEqual(
    sent.map(({ text }) => text),
    [doc.text],
  );
  assert.ok(here.versions.isBackedUp(doc, doc.text));
});

test("the stored marks of versions say which were sent, and which backed up", async () => {
  const stored = JSON.parse(fixture("release-5/versions.json"));
  const here = await browser((device) =>
    device.records.set(`${stored.kind}/${stored.id}`, { doc: stored, written: [] }),
  );
  const known = here.versions.of({ kind: "rules", id: "marsh" });
  const names = (versions) => versions.map(({ text }) => JSON.parse(text).name);
  assert.deepEqual(names(known.filter(here.isShared)), ["Both", "Sent"]);
  assert.deepEqual(names(known.filter(({ backedUp }) => backedUp)), ["Both", "Backed up"]);
});

test("a later link takes back what the last one added, and an update that was undone is offered again", async () => {
  const here = await browser();
  const first = here.open(ysolde).added.text;
  const update = (theirs) => {
    const doc = here.named("Ysolde");
    const editing = here.characters.editing(doc.id);
    editing.edit({ merge: { base: here.versions.baseFor(doc, theirs), theirs } });
    here.versions.noteUpdate(doc, theirs);
    return editing;
  };
  const second = edited(first, "condition.fatigue", 3);
  update(second).undo();
  update(second);
  assert.equal(here.file("Ysolde").condition.fatigue, 3);
  const third = edited(first, "attributes.agi", 3);
  update(third);
  assert.deepEqual(here.file("Ysolde"), JSON.parse(third));
});

test("a backup from before a seat's link was reissued adds neither the dead link nor a second character", async () => {
  const here = await browser();
  const links = here.store.of("link");
  const { id } = here.open(ysolde).added;
  links.add({ id, about: { role: "seat", token: "lost" } });
  const backup = here.backUp();
  links.change(id, { about: { token: "reissued" } });
  assert.match(here.restore(backup).summary, nothingNew);
  assert.deepEqual([links.all().map(({ about }) => about.token), here.names()], [["reissued"], ["Ysolde"]]);
});

test("a seat of the first release starts from the table's last answer, if it had that version", async () => {
  const storage = JSON.parse(fixture("release-1/browser-storage.json"));
  const key = Object.keys(storage.local).find((name) => JSON.parse(storage.local[name])?.role === "seat");
  const link = JSON.parse(storage.local[key]);
  const bases = async (version) => {
    const place = { ...link.place, seat: { version, character: ysolde } };
    storage.local[key] = JSON.stringify({ ...link, version: 2, place });
    const { trail } = (await browserWith(storage)).named("Seated Sigrid").about;
    return trail.versions.map(({ text }) => JSON.parse(text));
  };
  assert.deepEqual([await bases(2), await bases(3)], [[ysolde], []]);
});

test("a copy of a set keeps its own additions through every update, in another browser too", async () => {
  let here = await browser();
  const { id } = here.newSet({ name: "Ours", tables: { races: { zell: null } } });
  const amend = (changes) =>
    here.setDocuments.change(id, { text: JSON.stringify({ ...here.sets.get(id).value, ...changes }) });
  let copy = { ...here.copyOf(here.sets.get(id)), packs: ["everyday-gear"] };
  assert.equal(here.updateOf(here.sets.get(id), copy), undefined);

  amend({ name: "Renamed", tables: { races: { goblin: null } } });
  const backup = here.backUp();
  here = await browser();
  here.restore(backup);
  const set = here.setOfCopy(copy);
  copy = here.accepted(set, here.updateOf(set, copy));
  assert.deepEqual(
    [copy.name, copy.packs, copy.tables],
    ["Renamed", ["everyday-gear"], { races: { goblin: null } }],
  );
  assert.equal(here.updateOf(set, copy), undefined);

  amend({ power_level: "low" });
  const update = here.updateOf(here.sets.get(id), { ...copy, power_level: "high" });
  assert.equal(JSON.parse(update.text).power_level, "high");
  assert.equal(JSON.parse(here.withSettled(update, update.clashes[0], "theirs").text).power_level, "low");
});

test("a set that nothing was written in is not listed, backed up or made twice", async () => {
  const here = await browser();
  const { id, value } = here.blankSet();
  assert.deepEqual([here.blankSet().id, here.sets.all(), here.belongings()], [id, [], []]);
  here.setDocuments.change(id, { text: JSON.stringify({ ...value, packs: ["magic"] }) });
  assert.deepEqual(here.notBackedUp(), ["Our house rules"]);
  assert.notEqual(here.blankSet().id, id);
});

test("release 2's unsaved drafts, journals, bin and damaged record open whole", async () => {
  const here = await browserWith(JSON.parse(fixture("release-2/browser-storage-unsaved.json")));
  assert.deepEqual(here.names(), ["Seated Sigrid", "Ysolde the Late"]);
  const all = (kind) => here.store.of(kind).all();
  assert.deepEqual(all("encounter").map(here.titleOf), ["At the ford, by night"]);
  assert.deepEqual(
    all("link")
      .map(({ about }) => [about.role, about.name])
      .sort(),
    [
      ["gm", "Fridays"],
      ["seat", "Fridays"],
    ],
  );
  assert.deepEqual(
    all("damaged").map(({ text }) => JSON.parse(text)),
    [{ half: "a character" }],
  );
  assert.deepEqual(here.binned().map(here.titleOf).sort(), ["Given up", "Marsh law (as last saved)"]);
  assert.match(
    all("draft")
      .map(({ text }) => text)
      .sort()
      .join(),
    /Half a save.*9 sp/,
  );

  const { rules } = here.file("Ysolde the Late");
  const update = here.updateOf(here.setOfCopy({ ...rules, packs: ["magic"] }), rules);
  assert.deepEqual(
    [rules.tables.races, JSON.parse(update.text).tables.races],
    [{ zell: null }, { goblin: null, zell: null }],
  );

  // That backup was made before the unsaved changes.
  assert.match(here.restore(fixture("release-2/browser-backup-whole.json")).summary, nothingNew);
  assert.deepEqual(here.names(), ["Seated Sigrid", "Ysolde the Late"]);
});

test("an old journal that another tab had overtaken is merged", async () => {
  const storage = JSON.parse(fixture("release-1/browser-storage.json"));
  const stored = Object.values(storage.databases.muster.characters).find(({ name }) => name === "Ysolde");
  Object.assign(stored, { writer: "another", text: stored.text.replace('"str": 5', '"str": 4') });
  const here = await browserWith(storage);
  assert.deepEqual(here.names(), ["Hrolf", "Seated Sigrid", "Ysolde the Late"]);
  assert.deepEqual(
    [here.file("Ysolde the Late").attributes.str, here.named("Ysolde the Late").clashes],
    [4, []],
  );
});

for (const [release, path] of [
  [2, "release-2/browser-backup-whole.json"],
  [3, "release-3/browser-backup.json"],
]) {
  test(`a backup of release ${release} restores whole, with its seat and its set`, async () => {
    const here = await browser();
    const { summary, problems } = here.restore(fixture(path));
    assert.match(summary, /^Restored 2 characters, 2 links to tables and 3 other documents\.$/);
    assert.deepEqual(problems, []);
    const { id, about } = here.named("Seated Sigrid");
    assert.deepEqual([about.address, here.store.of("link").get(id).about.role], [`#/seat/${id}`, "seat"]);
    const [set] = here.sets.all();
    const own = here.names().find((name) => name.startsWith("Ysolde"));
    assert.deepEqual([set.name, here.file(own).rules.id], ["Marsh law", set.id]);
    assert.match(here.restore(fixture(path)).summary, nothingNew);
  });
}
