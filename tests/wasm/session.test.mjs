// The app's Session class on the real engine, with no browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { build } from "esbuild";

import { startWasm } from "../support/doors.mjs";
import { ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";
import { Device } from "../support/store.mjs";

const engine = startWasm();
globalThis.askEngine = (op, args) => {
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
