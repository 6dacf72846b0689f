// The app's types are casts of the engine's JSON, which only this test holds them to.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { startWasm } from "../support/doors.mjs";
import { ysolde } from "../support/form.mjs";
import { root } from "../support/muster.mjs";
import { typesOf } from "../support/typescript-shapes.mjs";

const types = typesOf(join(root, "tests/wasm/replies.ts"));
const engine = startWasm();
const ask = (op, args) => JSON.parse(engine({ op, ...args }));
const assertFits = (name, value) => assert.deepEqual(types.misfits(name, value).slice(0, 12), []);

const textsIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(root, folder, name), "utf8"));

test("characters of both games: new, finished and broken", () => {
  const characters = [
    ...textsIn("examples", ".json"),
    ysolde,
    { game: "swords" },
    {
      ...ysolde,
      pcp: {},
      race: "dwarf",
      boons: [{ id: "lucky" }],
      inventory: [{ name: "Cart" }],
      school: null,
    },
    { ...ysolde, rules: { name: "Ours", edition: "release-1.0", options: { packet_policy: "choosy" } } },
    { game: "arena" },
    { game: "arena", class: "mage", race: "nord", state: 12345, bonus: { str: 99 } },
  ];
  for (const character of characters) {
    const { result, error } = ask("edit", { character });
    assert.ifError(error);
    assertFits({ swords: "SwordsView", arena: "ArenaView" }[result.form.game], result);
  }
});

test("the tables of both games", () => {
  const listed = (table) => Object.entries(table).map(([id, row]) => ({ ...row, ...row?.shown, id }));
  for (const edition of ["beta-2.0", "release-1.0"]) {
    const tables = Object.entries(ask("tables", { game: "swords", rules: { edition } }).result);
    assertFits("SwordsTables", Object.fromEntries(tables.map(([name, table]) => [name, listed(table)])));
  }
  assertFits("ArenaTables", ask("tables", { game: "arena" }).result);
});

test("refusals", () => {
  assertFits("Refused", ask("edit", { character: "{" }).error);
  assertFits("Refused", ask("edit", { character: ysolde, edits: [{ field: "race", value: "dwarf" }] }).error);
});

test("an optional member that no reply had is at least a key that the engine knows", () => {
  const source = textsIn("src", "pp").join();
  assert.deepEqual(
    types.neverSeen().filter((name) => !source.includes(`"${name}"`)),
    [],
  );
});

test("a reply that departs from its type is caught", () => {
  const { result } = ask("edit", { character: ysolde });
  delete result.form.budgets.money.left;
  result.details.packets[0].wasted = "7";
  assert.deepEqual(types.misfits("SwordsView", result).sort(), [
    'SwordsView.details.packets[0].wasted is "7", not number',
    "SwordsView.form.budgets.money.left is missing",
  ]);
});
