import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { jsonLines, muster, scratch, succeed } from "../support/muster.mjs";

const group = (...args) => jsonLines(succeed(["npc", "--json", "--seed", "ford", ...args]));

test("a group has any numbers of any roles, power levels and races", () => {
  const band = group("5 brigands low", "High Fantasy, dwarf captain", "2 levies");
  assert.deepEqual(
    band.map(({ power_level }) => power_level),
    ["low", "low", "low", "low", "low", "high", "medium", "medium"],
  );
  assert.equal(band[5].race, "dwarf");
  assert.equal(new Set(band.map(({ name }) => name.split(" ")[0])).size, 8);
  assert.deepEqual(band.slice(0, 5), group("--count", "5", "--role", "brigand", "--power-level", "low"));
  succeed(["check", "-"], { input: band.map((npc) => `${JSON.stringify(npc)}\n`).join("") });
});

test("a change to one kind, or a reroll of one NPC, leaves the others as they were", () => {
  const [first, second, leader] = group("2 brigand", "captain");
  assert.deepEqual(group("4 thief", "captain").at(-1), leader);
  assert.deepEqual(group("0", "captain"), [leader]);
  const rerolled = group("2 brigand", "captain", "--rerolls", "0,1");
  assert.deepEqual([rerolled[0], rerolled[2]], [first, leader]);
  assert.notEqual(rerolled[1].name, second.name);
  assert.notDeepEqual({ ...rerolled[1], name: "" }, { ...second, name: "" });
});

test("the table's power level binds the players and not their foes", (t) => {
  const rules = join(scratch(t), "rules.json");
  writeFileSync(rules, JSON.stringify({ power_level: "high" }));
  const input = succeed(["npc", "--json", "--rules", rules, "brigand low", "captain"]);
  const reports = jsonLines(succeed(["check", "-", "--json"], { input }));
  assert.deepEqual(
    reports.map(({ budgets }) => budgets.pcp.spent),
    [14, 22],
  );
});

test("every printout has the group's name and seed", () => {
  for (const format of ["text", "markdown", "html"]) {
    const page = succeed(["npc", "2 archer", "--seed", "ford", "--name", "Ambush", "--format", format]);
    assert.match(page, /Ambush/);
    assert.match(page, /Seed: ford/);
  }
});

test("a group that cannot be read is refused with the cause", () => {
  for (const [args, message] of [
    [["5 brigend"], /"brigend" is no number, role, power level or race. Did you mean "brigand"/],
    [["5 brigand 1 captain"], /more than one number/],
    [["5", "brigand"], /in quotes/],
    [["brigand -2"], /"-2" is no number/],
    [["brigand", "--rerolls", "1,x"], /--rerolls/],
    [["brigand", "--rerolls", "1,1"], /has 2 numbers, for 1 NPC/],
    [["600 levy", "600 rabble", "--format", "html"], /at most 1000 NPCs/],
  ]) {
    const { status, stdout, stderr } = muster(["npc", ...args]);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, message);
  }
});
