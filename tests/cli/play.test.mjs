import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { muster, root, scratch, succeed } from "../support/muster.mjs";

const played = join(root, "tests/fixtures/release-2/played.json");
const rolled = (...args) => JSON.parse(succeed(["dice", ...args, "--json"]));

test("a character played with release 2 opens as it stood, and saves without loss", (t) => {
  const { valid, budgets, sheet } = JSON.parse(succeed(["form", played, "--json"]));
  assert.deepEqual([valid, budgets.arc], [true, { total: 8 + 11 + 9, spent: 22, left: 6 }]);
  assert.deepEqual([sheet.attributes.str, sheet.school.level, sheet.skills.Tactics], [6, 8, 3]);
  assert.equal(sheet.purse.copper, budgets.money.left + 12 * (14 - 1 - 4) + 8);
  assert.equal(sheet.inventory.find(({ name }) => name === "Bodkin").shots, 20 - 4 - 5 + 2);
  // A pool of 17, less 1 for being winded, less pain 8 against Grit 5.
  assert.deepEqual([sheet.condition.cp_after_pain, sheet.condition.total_bleed], [13, 1]);

  const copy = join(scratch(t), "played.json");
  copyFileSync(played, copy);
  succeed(["set", copy, "condition.prone=true", "condition.prone=false"]);
  const [before, after] = [played, copy].map((path) => JSON.parse(readFileSync(path, "utf8")));
  assert.deepEqual([after.history, after.condition], [before.history, before.condition]);
});

test("play shows each part, and each example in its help works", (t) => {
  for (const [part, expected] of Object.entries({
    status: /Combat pool +13 .*Winded: -1/,
    gear: /Bodkin +bodkin +13/,
    tests: /Tactics +3 +6 with Intelligence/,
    manoeuvres: /Riposte \(superior\) +Costs X\+2/,
    advances: /School level +9 +advance +school_level +3/,
    journal: /Bought off Hothead +-3 arc/,
  }))
    assert.match(succeed(["play", played, part]), expected);
  assert.match(muster(["play", played, "jurnal"]).stderr, /must be status, gear/);
  assert.equal(muster(["play", join(root, "examples/battlemage.json")]).status, 2);

  const file = join(scratch(t), "y.json");
  copyFileSync(join(root, "tests/cases/sergeant.json"), file);
  const edits = succeed(["play", "--help"]).match(/(?<=muster set ysolde\.json ).*/g);
  succeed(["set", file, ...edits.flatMap((line) => line.match(/'.*'/)?.[0].slice(1, -1) ?? line.split(" "))]);
  const { total_pain, fatigue } = JSON.parse(succeed(["play", file, "--json"]));
  assert.deepEqual([total_pain, fatigue], [6, 2]);
});

test("dice gives the exact chance, counts what it rolled, and repeats a seed", () => {
  const args = ["--pool", "3", "--tn", "8", "--need", "2", "--seed", "ambush"];
  const result = rolled(...args);
  assert.equal(result.probability, (3 * 3 * 3 * 7 + 3 ** 3) / 1000);
  assert.equal(result.successes, result.rolled.filter((die) => die >= 8).length);
  assert.deepEqual(rolled(...args), result);
  assert.deepEqual(
    new Set(rolled("--pool", "1000", "--seed", "1").rolled),
    new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
  );
  for (const wrong of [
    [],
    ["--pool", "1001"],
    ["--pool", "3", "--tn", "11"],
    ["--pool", "3", "--tn", "1"],
    ["--zone", "toe"],
  ])
    assert.equal(muster(["dice", ...wrong]).status, 2, wrong.join(" "));
});

test("a zone's d10 lands where its table says", () => {
  for (const seed of "abcdef") {
    const { die, location } = rolled("--zone", "Swing to the torso", "--seed", seed).hit;
    assert.equal(location, die <= 3 ? "belly" : die <= 7 ? "side" : "chest");
  }
});
