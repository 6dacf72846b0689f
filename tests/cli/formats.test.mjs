// Files saved by a release must open with the same results in every later release. Never edit those files.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { muster, root, scratch } from "../support/muster.mjs";

const folder = join(root, "tests/fixtures/format-1");
const read = (path) => JSON.parse(readFileSync(path, "utf8"));

/** `actual` without the keys that `expected` lacks, since a later release may add keys. */
function cutTo(actual, expected) {
  if (Array.isArray(actual)) return actual.map((entry, at) => cutTo(entry, expected?.[at]));
  if (!actual || typeof actual !== "object" || !expected) return actual;
  return Object.fromEntries(Object.keys(expected).map((key) => [key, cutTo(actual[key], expected[key])]));
}

for (const { character, rules, form } of read(join(folder, "expected.json"))) {
  test(`${character} under ${rules ?? "its own rules"} has its format 1 results`, () => {
    const { stdout, stderr } = muster(["form", character, "--json", ...(rules ? ["--rules", rules] : [])], {
      cwd: folder,
    });
    assert.equal(stderr, "");
    const actual = JSON.parse(stdout);
    assert.deepEqual(cutTo(actual, form), form);
    assert.deepEqual(
      actual.warnings.filter(({ code }) => code === "unknown_key"),
      [],
    );
  });
}

for (const name of ["swords.json", "arena.json"]) {
  test(`saving ${name} again loses nothing`, (t) => {
    const copy = join(scratch(t), name);
    copyFileSync(join(folder, name), copy);
    assert.equal(muster(["set", copy, "name=Renamed"]).status, 0);
    const expected = { ...read(join(folder, name)), name: "Renamed", format: 2 };
    assert.deepEqual(cutTo(read(copy), expected), expected);
  });
}

test("a key of the player's own still opens where Muster has since taken its name", (t) => {
  const file = join(scratch(t), "own.json");
  const own = { history: ["Born in a mill", "Ran away"], condition: "Hale" };
  writeFileSync(file, JSON.stringify({ ...read(join(folder, "swords.json")), ...own }));
  assert.equal(muster(["set", file, "name=Renamed"]).status, 0);
  assert.equal(muster(["set", file, 'history+={"do": "award", "arc": 3}']).status, 0);
  const { history, own_history, own_condition } = read(file);
  assert.deepEqual([history[0].arc, own_history, own_condition], [3, own.history, "Hale"]);
});

// Each holds a `character` as that release saved it, and parts of the `sheet` that it gave.
for (const name of ["release-2/twins.json", "release-3/stacks.json"]) {
  test(`${name} has the same gear and figures, also once it is saved again`, () => {
    const { character, sheet } = read(join(folder, "..", name));
    const stored = JSON.stringify(character);
    for (const input of [stored, muster(["set", "-", "name=Renamed"], { input: stored }).stdout]) {
      const form = JSON.parse(muster(["form", "-", "--json"], { input }).stdout);
      // What was lost and got again is a new stack, at the end of the list.
      for (const { inventory } of [form.sheet, sheet]) inventory.sort((a, b) => a.name.localeCompare(b.name));
      assert.deepEqual([form.errors, cutTo(form.sheet, sheet)], [[], sheet]);
    }
  });
}
