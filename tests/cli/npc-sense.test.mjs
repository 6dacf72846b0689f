import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { jsonLines, scratch, succeed } from "../support/muster.mjs";
import { fighters, objections, survey, weakFoes } from "../support/npc-sense.mjs";

const tables = JSON.parse(succeed(["list", "swords", "--json"]));

for (const [edition, level, count] of [
  ["beta-2.0", "low", 60],
  ["beta-2.0", "medium", 100],
  ["beta-2.0", "awesome", 20],
  ["release-1.0", "medium", 40],
]) {
  test(`a GM finds nothing to object to in NPCs of ${edition} at ${level} power`, (t) => {
    const rules = join(scratch(t), "rules.json");
    writeFileSync(rules, JSON.stringify({ edition }));
    const args = ["--count", String(count), "--seed", "sense", "--power-level", level, "--rules", rules];
    const roles = Object.fromEntries(
      Object.keys(tables.roles).map((role) => [role, survey(tables, role, args)]),
    );
    for (const [role, seen] of Object.entries(roles)) {
      assert.deepEqual(seen.objections, [], role);
      if (count >= 60) assert.ok(seen.commonestFreeBoon < 0.9, `${role}s all pick the same boon`);
    }
    for (const role of fighters)
      assert.ok(roles[role].pool >= roles.scholar.pool + 2, `${role}: ${roles[role].pool}`);
    for (const role of weakFoes) assert.ok(roles[role].pool <= roles.brigand.pool - 3, role);
    assert.ok(roles.brigand.shooters >= 0.15 && roles.brigand.shooters <= 0.6);
  });
}

test("the checks find what is wrong with a silly NPC", () => {
  const file = {
    game: "swords",
    race: "goblin",
    boons: [{ id: "impressive-voice", detail: "soothing" }],
    banes: [{ id: "mute" }],
    class_boons: [],
    inventory: [{ id: "musket" }],
    proficiencies: { bow: 1 },
  };
  const form = JSON.parse(succeed(["form", "-", "--json"], { input: JSON.stringify(file) }));
  const found = objections(tables, "gunner", file, form);
  for (const objection of [
    "Mobility below 3",
    "no melee weapon",
    "cannot shoot",
    "a silly pair",
    "a bare chest",
  ])
    assert.ok(found.includes(objection), objection);
});

test("weak foes come only when they are asked for", () => {
  const input = succeed(["npc", "--count", "200", "--seed", "1", "--json"]);
  for (const { budgets } of jsonLines(succeed(["check", "-", "--json"], { input })))
    assert.equal(budgets.pcp.left, 0);
});
