import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { armourCases } from "../support/armour-cases.mjs";
import { askBoth } from "../support/doors.mjs";
import { cases, root } from "../support/muster.mjs";

const editions = { release: "release-1.0", beta: "beta-2.0" };

/** Each character and condition under each edition, with what the builder by Glidias shows for it. */
const states = [
  ...armourCases.map(({ save, expect: { grit, mob, cp } }) => ({
    save,
    expect: { grit, mob, cp, cp_after_pain: cp },
  })),
  ...cases("play"),
].flatMap(({ save, condition, expect }) =>
  Object.entries(editions).map(([name, edition]) => ({
    character: {
      ...armourCases.find((other) => other.save === save).character,
      rules: { edition },
      condition,
    },
    // The builder lets the pool go below 0, which is no rule.
    expect: { ...expect, cp: expect.cp[name], cp_after_pain: Math.max(0, expect.cp_after_pain[name]) },
  })),
);

test("both builds give the builder's figures for every state of play", () => {
  assert.equal(states.length, 2 * (4 + 16));
  askBoth(states.map(({ character }) => ({ op: "form", character }))).forEach(({ result }, index) => {
    const { character, expect } = states[index];
    const found = Object.fromEntries(Object.keys(expect).map((key) => [key, result.sheet.condition[key]]));
    assert.deepEqual(found, expect, JSON.stringify([character.rules, character.condition]));
  });
});

test("both builds show a veteran and roll a seed's dice alike", () => {
  const character = readFileSync(join(root, "examples/veteran.json"), "utf8");
  const requests = [
    ...["edit", "play_gear", "play_tests", "play_manoeuvres", "play_advances", "play_journal"].map((op) => ({
      op,
      character,
    })),
    { op: "play_hit", character, wound: { location: "thigh", side: "left", level: 2 } },
    { op: "hit_location", character, zone: "missile", seed: "ambush" },
    ...[0, 7, 16, 61, 1000].map((pool) => ({
      op: "dice",
      pool,
      tn: 8,
      need: Math.ceil(pool / 3),
      seed: "ambush",
    })),
  ];
  for (const reply of askBoth(requests)) assert.ok(reply.result, JSON.stringify(reply));
});
