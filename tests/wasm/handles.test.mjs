// A character that the engine holds must read exactly as one whose file is sent each time.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { build } from "esbuild";

import { startWasm } from "../support/doors.mjs";
import { ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";

const reference = startWasm();
const plain = (op, args) => JSON.parse(reference({ op, entropy: "same", ...args }));

let engine = startWasm();
let traffic = [];
globalThis.askEngine = (op, args) => {
  const request = { op, entropy: "same", ...args };
  const reply = engine(request);
  traffic.push({ request, reply });
  return JSON.parse(reply);
};

const { outputFiles } = await build({
  stdin: {
    contents: `export { Session } from "./store/session"; export { effect } from "@preact/signals";`,
    resolveDir: join(root, "web/src"),
  },
  bundle: true,
  format: "esm",
  write: false,
  plugins: [
    {
      name: "local-engine",
      setup: ({ onLoad }) =>
        onLoad({ filter: /engine\/engine\.ts$/ }, () => ({
          contents: "export const ask = globalThis.askEngine",
        })),
    },
  ],
});
const { Session, effect } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const open = (character = ysolde, rules) => new Session(plain("edit", { character, rules }).result, rules);
const isHeld = (handle) => !globalThis.askEngine("check", { handle }).error;

/** Makes each edit both ways. JSON text is compared, since the order of keys shows on the screen. */
function assertEditsAlike(session, edits) {
  for (const edit of edits) {
    const request = { character: session.view.text, rules: session.rules, ...session.mode, edits: [edit] };
    const { result, error } = plain("edit", request);
    assert.equal(session.edit([edit]), !error, edit.field);
    assert.deepEqual(session.refusal?.failure, error);
    for (const key in result)
      assert.equal(JSON.stringify(session.view[key]), JSON.stringify(result[key]), key);
  }
}

const creationEdits = [
  { field: "name", value: 'Źdźbło "李" 🐉' },
  { field: "attributes.str", value: 2 },
  { field: "attributes.str", value: 12 },
  { field: "boons[0]", value: null },
  { field: "packets", value: [] },
  { field: "skills.climbing", value: 1 },
  { field: "rule_notes", value: JSON.parse('{"__proto__": "a", "7": "b", "length": "c"}') },
  { field: "rule_notes", value: JSON.parse('{"__proto__": "d", "7": "b", "length": "c"}') },
  { field: "inventory.armet-helmet", value: 0 },
  { field: "school", value: null },
  { field: "rules.edition", value: "release-1.0" },
  { field: "attributes.agi", value: "many" },
];

test("edits give the same views and refusals: by hand, in planning mode and under a table's rules", () => {
  assertEditsAlike(open(), creationEdits);
  assertEditsAlike(open(ysolde, { edition: "release-1.0" }), creationEdits);
  const planning = open();
  planning.setMode({ plan: true });
  assertEditsAlike(planning, creationEdits);
  assert.equal(planning.number("pcp.skills").max, planning.number("pcp.skills").value);
  assert.deepEqual(planning.ask("play_gear"), plain("play_gear", { character: planning.view.text }));
  assertEditsAlike(open({ game: "arena", state: 5 }), [
    { field: "class", value: "mage" },
    { field: "race", value: "nord" },
    { field: "rerolls", value: 1 },
  ]);
});

test("a long history gives the same text, and an entry costs only its own lines", () => {
  const veteran = JSON.parse(readFileSync(join(root, "examples/veteran.json"), "utf8"));
  const wage = { do: "money", amount: "1 sp" };
  const session = open({ ...veteran, history: [...veteran.history, ...Array(300).fill(wage)] });
  assertEditsAlike(session, [
    { field: "history[200]", value: null },
    { field: "condition.fatigue", value: 3 },
    { field: "history", action: "append", value: { ...wage, note: "A long story. ".repeat(12) } },
  ]);
  assert.ok(traffic.at(-1).reply.length < 2000, traffic.at(-1).reply);
});

test("an edit is one request for what is on the screen, and all else is still right", (t) => {
  const session = open();
  const heads = [];
  t.after(effect(() => void session.number("attributes.str")));
  t.after(effect(() => void heads.push(session.listing("armour")["upper-head"].pieces)));
  effect(() => void session.number("inventory.ballock-dagger"))();
  session.set("name", "Other");
  traffic = [];
  session.set("inventory.armet-helmet", 0);
  assert.deepEqual(
    traffic.map(({ request }) => [request.fields, request.listings]),
    [[["attributes.str"], ["armour"]]],
  );
  assert.deepEqual(heads, [["Armet Helmet"], []]);
  const { fields } = plain("form", { character: session.view.text }).result;
  for (const name in fields)
    assert.deepEqual(session.number(name) ?? session.choice(name), fields[name], name);
});

test("large house rules travel once, whoever's they are", () => {
  const thing = (_, at) => [`thing-${at}`, { name: `Thing ${at}`, kind: "gear", price: "1 cp" }];
  const rules = { tables: { items: Object.fromEntries(Array.from({ length: 300 }, thing)) } };
  for (const imposed of [undefined, rules]) {
    const session = open({ ...ysolde, rules }, imposed);
    session.set("name", "Other");
    traffic = [];
    assertEditsAlike(session, [{ field: "inventory.thing-7", value: 2 }, ...creationEdits.slice(0, 3)]);
    const sheet = session.ask("sheet", { format: "text" });
    assert.deepEqual(sheet, plain("sheet", { character: session.view.text, rules: imposed, format: "text" }));
    assert.doesNotMatch(JSON.stringify(traffic), /Thing 8/);
    assert.ok(session.ask("tables", { game: "swords", table: "items" }).result.items["thing-8"]);
  }
});

test("a restart of the engine loses nothing, even in the middle of typing", () => {
  const session = open();
  const burst = {};
  session.set("attributes.str", 4);
  session.set("name", "W", { burst });
  engine = startWasm();
  session.set("name", "Wat", { burst });
  engine = startWasm();
  assert.equal(session.number("attributes.str").value, 4);
  const edits = [
    { field: "attributes.str", value: 4 },
    { field: "name", value: "Wat" },
  ];
  assert.equal(session.view.text, plain("edit", { character: ysolde, edits }).result.text);
});

test("a session holds two versions, and the engine lets go of those of sessions long left", () => {
  const session = open();
  traffic = [];
  for (const name of "ABCDE") session.set("name", name);
  const handles = traffic.map(({ request }) => request.as);
  assert.deepEqual(handles.map(isHeld), [false, false, false, true, true]);
  for (let others = 0; others < 16; others++) open().set("name", "Other");
  assert.equal(handles.some(isHeld), false);
  assert.equal(session.ask("check").result.name, "E");
});

test("an edit that would make the file too large is refused, and one that fits on one line is not", () => {
  const notes = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, at) => [at, "x".repeat(20_000)]));
  const session = open({ ...ysolde, rule_notes: notes(52), mine: Array(1500).fill(0) });
  assertEditsAlike(session, [
    { field: "name", value: "Other" },
    { field: "attributes.str", value: 4 },
  ]);
  assert.equal(session.view.text.trim().includes("\n"), false);
  assert.equal(session.set("biography.notes", "x".repeat(20_000)), false);
  assert.equal(session.refusal.failure.kind, "too_large");
});
