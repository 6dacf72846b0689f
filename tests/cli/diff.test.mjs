import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { muster, scratch, succeed } from "../support/muster.mjs";

function diff(t, before, after, ...options) {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "a.json"), JSON.stringify(before));
  writeFileSync(join(cwd, "b.json"), JSON.stringify(after));
  return muster(["diff", "a.json", "b.json", ...options], { cwd });
}

const human = { game: "swords", race: "human", pcp: { skills: 2 } };
const mage = { game: "arena", class: "mage", race: "nord", state: 12345 };

test("diff lists the choices and then the sheet, and exits with 0 either way", (t) => {
  const later = { ...human, pcp: { attributes: 2 }, attributes: { end: 3 } };
  const { status, stdout } = diff(t, human, later);
  assert.equal(status, 0);
  assert.match(stdout, /^Move 1 PCP from Skills to Attributes\nRaise Endurance from 1 to 3\nOn the sheet:\n/);
  assert.match(stdout, /\n {2}Carry: 2 → 4\n/);

  const { same, differences } = JSON.parse(diff(t, human, later, "--json").stdout);
  assert.equal(same, false);
  const { before, after, by, effect } = differences.find(({ id }) => id === "attributes.end");
  assert.deepEqual([before, after, by, effect], ["1", "3", 2, false]);

  const alike = diff(t, human, { game: "Swords", race: " Human", pcp: { Skills: "2" } });
  assert.deepEqual([alike.status, alike.stdout], [0, "Nothing differs.\n"]);
});

test("diff tells what a change of Arena class does", (t) => {
  const { stdout } = diff(t, mage, { ...mage, class: "knight" });
  assert.match(stdout, /^Change the class from Mage to Knight\n/);
  assert.match(stdout, /Spell points: \d+ → 0\n/);
  assert.match(stdout, /Starting weapon: Dagger → Broadsword\n/);
});

test("diff compares house rules", (t) => {
  const limited = diff(t, { game: "arena" }, { game: "arena", max_rerolls: 3 });
  assert.equal(limited.stdout, "Choose the limit 3 rerolls\n");

  const ours = { options: { packet_policy: "choosy" }, tables: { races: { goblin: null } } };
  for (const game of [{}, { game: "swords" }]) {
    const { stdout } = diff(t, game, { ...game, ...ours });
    assert.match(stdout, /^Repeating a skill packet: .*\n.*Goblin.* not allowed\n$/);
  }
});

test("diff names the file that it cannot compare", (t) => {
  for (const [before, after, cause] of [
    [human, mage, /two different games/],
    [human, { edition: "release-1.0" }, /a\.json is a character and b\.json holds house rules/],
    [human, { ...human, pcp: [] }, /b\.json: pcp: must be an object/],
    [{ edition: "third" }, {}, /a\.json: edition: there is no edition "third"/],
    [[], human, /a\.json: this is not a character/],
  ]) {
    const { status, stderr } = diff(t, before, after);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
});

test("a name cannot steer the terminal through diff", (t) => {
  const { stdout } = diff(t, human, { ...human, inventory: [{ name: "\u001b[2Jrope", price: "0" }] });
  assert.ok(stdout.includes("Add \\x1b[2Jrope") && !stdout.includes("\u001b"), stdout);
});

test("finish says all that it did, as diff would", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "a.json"), JSON.stringify(human));
  const finished = muster(["finish", "a.json", "--seed", "1"], { cwd });
  const lines = succeed(["diff", "a.json", "-"], { cwd, input: finished.stdout }).trimEnd().split("\n");
  assert.ok(lines.length > 20);
  for (const line of lines) assert.ok(finished.stderr.includes(`  ${line}\n`), line);
});
