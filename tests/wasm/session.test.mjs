// The app's Session class on the real engine, with no browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { build } from "esbuild";

import { startWasm } from "../support/doors.mjs";
import { ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";
import { Device } from "../support/store.mjs";

let engine = startWasm();
let requests = [];
globalThis.askEngine = (op, args) => {
  requests.push(args);
  return JSON.parse(engine({ op, ...args }));
};

/** The app fetches its engine. Here it gets the one above. */
const localEngine = {
  name: "local-engine",
  setup: ({ onLoad }) =>
    onLoad({ filter: /engine\/engine\.ts$/ }, () => ({
      contents: "export const ask = globalThis.askEngine",
    })),
};
const { outputFiles } = await build({
  stdin: {
    contents: `export { Session } from "./store/session"; export { Store } from "./store/store";
      export { effect } from "@preact/signals";`,
    resolveDir: join(root, "web/src"),
  },
  bundle: true,
  format: "esm",
  write: false,
  plugins: [localEngine],
});
const { Session, Store, effect } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const merge = (request) => globalThis.askEngine("merge", request).result;
const characters = (await new Device({ Store, merge }).open()).of("character");

function stored(view, rules) {
  const { id } = characters.add({ text: view.text, about: {} });
  return new Session(view, rules, characters.editing(id));
}

const open = (rules) => stored(globalThis.askEngine("edit", { character: ysolde, rules }).result, rules);
const strength = (session) => session.view.character.attributes.str;

/** Gives the list of what `read` gave each time that it was run. */
function follow(test, read) {
  const seen = [];
  test.after(effect(() => void seen.push(read())));
  return seen;
}

test("undo and redo walk the edits, and a new edit ends what could be redone", () => {
  const session = open();
  assert.deepEqual([session.canUndo, session.canRedo], [false, false]);
  session.set("attributes.str", 4);
  session.set("attributes.str", 3);
  session.undo();
  assert.deepEqual([strength(session), session.canUndo, session.canRedo], [4, true, true]);
  session.redo();
  assert.equal(strength(session), 3);
  session.undo();
  session.undo();
  session.undo();
  assert.deepEqual([strength(session), session.canUndo], [5, false]);
  session.set("attributes.str", 2);
  assert.equal(session.canRedo, false);
});

test("an edit that changes nothing is no step of undo", () => {
  const session = open();
  assert.equal(session.set("attributes.str", 5), true);
  assert.equal(session.canUndo, false);
});

test("undo goes 500 edits deep", () => {
  const session = stored(globalThis.askEngine("edit", { character: { game: "arena" } }).result);
  for (let count = 1; count <= 502; count++) session.set("name", `Number ${count}`);
  while (session.canUndo) session.undo();
  assert.equal(session.view.form.name, "Number 2");
});

test("a refusal changes nothing, not even the edits before it in the same call, and lasts until the next edit", () => {
  const session = open();
  session.set("attributes.str", 4);
  session.undo();
  const { view } = session;
  const edits = [
    { field: "name", value: "Other" },
    { field: "attributes.str", value: 12 },
  ];
  assert.equal(session.edit(edits), false);
  assert.equal(session.view, view);
  assert.deepEqual([session.refusal.failure.kind, session.refusal.edits], ["refused", edits]);
  assert.deepEqual([session.canUndo, session.canRedo], [false, true]);
  session.edit(edits, { force: true });
  assert.deepEqual([strength(session), session.refusal], [12, undefined]);
});

test("pasting past the limit keeps what was typed before it, as one step of undo", () => {
  const session = open();
  const notes = () => session.view.character.biography.notes;
  const burst = {};
  for (const text of ["O", "Ow", "Owes"]) session.set("biography.notes", text, { burst });
  assert.equal(session.set("biography.notes", `Owes${"x".repeat(20_000)}`, { burst }), false);
  assert.equal(notes(), "Owes");
  session.set("biography.notes", "Owes 3 gp", { burst });
  session.undo();
  assert.deepEqual([notes(), session.canUndo], [undefined, false]);
  session.redo();
  assert.equal(notes(), "Owes 3 gp");
});

test("the first digit of a refused number can be taken back, but not once another edit has followed", () => {
  const session = open();
  const burst = {};
  session.set("attributes.str", 1, { burst });
  session.set("attributes.str", 12, { burst });
  session.takeBack(burst);
  assert.deepEqual([strength(session), session.canUndo, session.refusal.failure.kind], [5, false, "refused"]);
  session.set("attributes.str", 2, { burst });
  session.set("name", "Other");
  session.takeBack(burst);
  assert.deepEqual([strength(session), session.view.form.name], [2, "Other"]);
});

test("undo brings back the mode with the file", () => {
  const session = open();
  session.set("attributes.str", 1);
  const { text } = session.view;
  session.setMode({ plan: true });
  assert.ok(session.view.character.pcp.attributes < 4);
  session.undo();
  assert.deepEqual([session.view.text, session.mode], [text, {}]);
});

test("a table's rules hold for every edit, and for undo", () => {
  const session = open({ edition: "release-1.0" });
  session.set("attributes.str", 4);
  assert.equal(session.view.form.rules.edition, "release-1.0");
  session.undo();
  assert.equal(session.view.form.rules.edition, "release-1.0");
});

test("a follower hears only of changes to what it read", (t) => {
  const session = open();
  const values = follow(t, () => session.number("attributes.str").value);
  const races = follow(t, () => session.choice("race").value);
  const money = follow(t, () => session.pick(({ form }) => form.budgets.money));
  session.set("attributes.str", 4);
  session.set("name", "Other");
  assert.deepEqual([values, races, money.length], [[5, 4], ["human"], 1]);
});

test("an edit is one request, for the fields that are followed, and the others are still right", (t) => {
  const session = open();
  follow(t, () => session.number("attributes.str"));
  effect(() => void session.number("inventory.ballock-dagger"))();
  requests = [];
  session.set("inventory.ballock-dagger", 3);
  assert.equal(requests.length, 1);
  assert.equal(session.view.form.fields["inventory.ballock-dagger"], undefined);
  assert.equal(session.number("inventory.ballock-dagger").value, 3);
  assert.equal(session.number("inventory.saber-early").value, 1);
  assert.equal(requests.length, 2);
});

test("a long part comes with an edit while it is followed, and otherwise when it is read", () => {
  const session = open();
  const head = () => session.pick(({ form }) => form.sheet.armour["upper-head"].pieces);
  const stop = effect(() => void head());
  session.set("name", "Other");
  requests = [];
  session.set("inventory.armet-helmet", 0);
  assert.deepEqual([head(), requests.length], [[], 1]);

  stop();
  session.set("name", "Another");
  requests = [];
  session.set("inventory.armet-helmet", 1);
  assert.deepEqual(requests[0].field_groups, []);
  assert.deepEqual([head(), requests.length], [["Armet Helmet"], 2]);
});

test("large house rules travel once, and every answer is as it would have been", () => {
  const rows = Array.from({ length: 300 }, (_, at) => [
    `thing-${at}`,
    { name: `Thing ${at} $&`, kind: "gear", price: "1 cp" },
  ]);
  const rules = { tables: { items: Object.fromEntries(rows) } };
  const character = { ...ysolde, rules };
  const edits = [{ field: "inventory.thing-7", value: 2 }];
  for (const imposed of [undefined, rules]) {
    const plain = (op, args) => globalThis.askEngine(op, { character, rules: imposed, ...args }).result;
    const session = stored(plain("edit"), imposed);
    const before = session.view.text;
    session.set("name", "Ysolde");
    requests = [];
    session.edit(edits);
    assert.equal(session.set("attributes.str", 12), false);
    const sheet = session.ask("sheet", { format: "text" }).result;
    assert.deepEqual(
      requests.map((request) => JSON.stringify(request).includes("Thing")),
      [false, false, false],
    );
    const whole = plain("edit", { edits });
    for (const key of ["character", "text", "details"]) assert.deepEqual(session.view[key], whole[key]);
    assert.deepEqual(session.view.form, { ...whole.form, fields: {} });
    const { text } = session.view;
    assert.equal(sheet, plain("sheet", { character: text, format: "text" }));
    assert.equal(
      session.ask("finish", { seed: "1" }).result.text,
      plain("finish", { character: text, seed: "1" }).text,
    );

    engine = startWasm();
    session.undo();
    assert.deepEqual([session.view.text, session.refusal], [before, undefined]);
  }
});
