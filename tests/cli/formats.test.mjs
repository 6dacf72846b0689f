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

for (const name of ["wounded.json", "folded.json"]) {
  test(`release-4/${name} has what befell it in a fight, also once it is saved again`, () => {
    const stored = readFileSync(join(folder, "../release-4", name), "utf8");
    const saved = muster(["set", "-", "name=Renamed"], { input: stored }).stdout;
    assert.deepEqual(JSON.parse(saved), { ...JSON.parse(stored), name: "Renamed" });
    const { errors, warnings, sheet } = JSON.parse(muster(["form", "-", "--json"], { input: saved }).stdout);
    const { wounds, total_pain, total_bleed, fatigue } = sheet.condition;
    assert.deepEqual([errors, warnings], [[], []]);
    // The forearm was healed and the thigh staunched, and the fatigue came after the rest.
    assert.deepEqual(
      [wounds.map(({ location }) => location), total_pain, total_bleed, fatigue],
      [["thigh", "hand"], 6 + 3, 2, 2],
    );
  });
}

test("release-4/house-rules.json still changes a blow and an arc price", (t) => {
  const rules = ["--rules", join(folder, "../release-4/house-rules.json")];
  const file = join(scratch(t), "fencer.json");
  const fencer = { game: "swords", race: "human", attributes: { str: 5 }, inventory: ["rapier"] };
  writeFileSync(file, JSON.stringify(fencer));
  const blow = (...more) =>
    JSON.parse(muster(["blow", file, file, "--zone", "thrust-chest", "--json", ...more]).stdout);
  const [plain, ours] = [blow(), blow(...rules)];
  assert.deepEqual([ours.damage, ours.ap, ours.dice], [plain.damage + 1, 2, plain.dice + 1]);
  assert.match(ours.assumptions.join(" "), /A tie hits.*Each 2 net damage.*any armour/);
  // Three dice at TN 6 and damage 3 against Toughness 4: two or three successes are each a level 1 wound.
  assert.deepEqual(blow(...rules, "--dice", "3", "--defence-dice", "0").levels, [0.5, 0, 0, 0, 0]);

  const history = [
    { do: "award", arc: 20 },
    { do: "advance", field: "attributes.str" },
  ];
  const { stdout } = muster(["check", "-", "--json", ...rules], {
    input: JSON.stringify({ ...fencer, history }),
  });
  assert.equal(JSON.parse(stdout).budgets.arc.spent, 9);
});
