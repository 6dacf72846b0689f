import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { jsonLines, muster, root, scratch } from "../support/muster.mjs";

const through = (args, character) =>
  muster([args[0], "-", ...args.slice(1)], { input: JSON.stringify(character) });
const reportOf = (input) => jsonLines(muster(["check", "-", "--json"], { input }).stdout);
const isWhole = ({ valid, warnings }) => valid && !warnings.some(({ code }) => code === "unspent");

/** Its attributes cost 23 points and 1 PCP buys 22. The pool is used up, and Skills has a PCP to spare. */
const overspent = {
  game: "swords",
  power_level: "low",
  race: "human",
  social_class: "high-freeman",
  pcp: { boons_banes: 4, skills: 2, wealth: 5 },
  attributes: { str: 8, agi: 8, end: 8, hlt: 3 },
};

test("plan prints the fewest PCP and the lowest power level", () => {
  const { status, stdout, stderr } = through(["plan"], { ...overspent, power_level: "epic" });
  assert.equal(status, 0);
  const { pcp, power_level } = JSON.parse(stdout);
  assert.deepEqual(Object.values(pcp), [1, 2, 4, 1, 5, 1]);
  assert.equal(power_level, "low");
  assert.match(stderr, /take 14 PCP/);
});

test("plan refuses what no power level pays for, and Arena", () => {
  const { status, stdout, stderr } = through(["plan"], { game: "swords", bought_skills: { riding: 99 } });
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /No power level can pay for Skills/);
  assert.match(through(["plan"], { game: "arena" }).stderr, /game has no PCP to work out/);
});

test("set names the change that would allow an edit, and --plan makes it", () => {
  const refused = through(["set", "race=dwarf"], { game: "swords" });
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /This would allow it: Add 1 PCP to Race\./);
  assert.equal(JSON.parse(through(["set", "--plan", "race=dwarf"], { game: "swords" }).stdout).pcp.race, 2);
  assert.equal(through(["set", "--plan", "race=star-vampire"], { game: "swords" }).status, 1);
});

test("fix describes each repair and prints the one taken", () => {
  const moved = through(["fix"], overspent);
  assert.match(moved.stderr, /Repair 1 \(taken\):\n {2}Move 1 PCP from Skills to Attributes\n/);
  assert.equal(reportOf(moved.stdout)[0].valid, true);

  const clash = { game: "swords", race: "human", pcp: { boons_banes: 4 }, banes: ["fat", "skinny"] };
  const kept = (...args) => JSON.parse(through(["fix", ...args], clash).stdout).banes.map(({ id }) => id);
  assert.deepEqual([kept(), kept("--repair", "2")], [["fat"], ["skinny"]]);
  assert.equal(through(["fix", "--repair", "3"], clash).status, 2);
});

test("-i saves in place, and leaves a legal file byte for byte", (t) => {
  const path = join(scratch(t), "y.json");
  writeFileSync(path, `// mine\n${JSON.stringify(overspent)}`);
  assert.equal(muster(["fix", path, "-i"]).stdout, "");
  const fixed = JSON.parse(readFileSync(path, "utf8"));
  assert.deepEqual([fixed.pcp.attributes, fixed.comments], [2, ["mine"]]);

  writeFileSync(path, JSON.stringify(fixed));
  assert.match(muster(["fix", path, "-i"]).stderr, /legal already/);
  assert.equal(readFileSync(path, "utf8"), JSON.stringify(fixed));
  assert.equal(through(["fix", "-i"], overspent).status, 2);
});

test("finish spends everything, in a way that the seed decides", () => {
  const begun = { game: "swords", name: "Orm", race: "dwarf", boons: ["brave"] };
  const [first, again, other] = ["1", "1", "2"].map(
    (seed) => through(["finish", "--seed", seed, "--role", "hunter"], begun).stdout,
  );
  assert.equal(first, again);
  assert.notEqual(first, other);
  assert.ok(isWhole(reportOf(first)[0]));
  const { name, race, boons, packets } = JSON.parse(first);
  assert.deepEqual([name, race, boons[0].id], ["Orm", "dwarf", "brave"]);
  assert.ok(packets.some(({ id }) => id === "hunter"));
});

test("finish spends Arena's bonus points, and fix takes back too many", () => {
  const rolled = {
    game: "arena",
    name: "Talin",
    class: "battlemage",
    race: "dark-elf",
    gender: "male",
    state: 1187246727,
  };
  const { stdout } = through(["finish"], { ...rolled, bonus: { luc: 1 } });
  assert.ok(JSON.parse(stdout).bonus.luc >= 1);
  assert.equal(reportOf(stdout)[0].budgets.bonus.left, 0);
  assert.equal(reportOf(through(["fix"], { ...rolled, bonus: { luc: 40 } }).stdout)[0].valid, true);
});

test("npc prints whole characters that carry their house rules", () => {
  const rules = join(root, "rules/examples/heroic.json");
  const run = (count) =>
    muster(["npc", "--json", "--seed", "gate", "--rules", rules, "--count", count]).stdout;
  const reports = reportOf(run("30"));
  assert.equal(reports.filter(isWhole).length, 30);
  assert.ok(reports.every(({ budgets }) => budgets.pcp.total === 20));
  assert.ok(run("30").startsWith(run("3")));
});

test("npc tells the seed that it chose, which gives the same again", () => {
  const { stdout, stderr } = muster(["npc", "--role", "Knight", "--race", "human"]);
  assert.match(stdout, /Human knight · .* Noble\n[^]*swing /);
  assert.equal(
    muster(["npc", "--role", "knight", "--race", "human", "--seed", /Seed: (\d+)/.exec(stderr)[1]]).stdout,
    stdout,
  );
});

test("npc prints a page, on which names stay text", (t) => {
  const rules = join(scratch(t), "rules.json");
  writeFileSync(rules, JSON.stringify({ tables: { peoples: { human: { given_names: ["<b>"] } } } }));
  const { stdout } = muster(["npc", "--format", "html", "--count", "4", "--race", "human", "--rules", rules]);
  assert.equal(stdout.match(/<h2>&lt;b&gt; /g).length, 4);
});

test("npc refuses what cannot be had, with the reason", () => {
  for (const [args, status, reason] of [
    [
      ["--race", "star-vampire", "--power-level", "low"],
      1,
      /needs 8 PCP in Race, but Low .* allows at most 5/,
    ],
    [["--role", "duelist"], 2, /Did you mean "duellist"/],
    [["--count", "0"], 2, /--count/],
    [["--count", "1001", "--format", "html"], 2, /--count/],
  ]) {
    const result = muster(["npc", ...args]);
    assert.deepEqual([result.status, result.stdout], [status, ""]);
    assert.match(result.stderr, reason);
  }
});

test("finish does not report success on a character that is still illegal", () => {
  const input = JSON.stringify({ game: "swords", banes: ["fat", "skinny"] });
  const { status, stdout, stderr } = muster(["finish", "-"], { input });
  assert.equal(status, 1);
  assert.match(stderr, /is not legal/);
  assert.doesNotMatch(stderr, /Spent what was left/);
  assert.equal(JSON.parse(stdout).race, "human");
});

test("finish and fix keep a character's history and condition", () => {
  const played = {
    history: [{ do: "award", arc: 3, note: "Saved the mill", id: "mill" }],
    condition: {
      fatigue: 2,
      wounds: [{ location: "chest", level: 1, type: "cutting", stun: 1, pain: 2, bleed: 0 }],
    },
  };
  const input = JSON.stringify({ game: "swords", ...played });
  const { history, condition } = JSON.parse(muster(["set", "-", "name=Odo"], { input }).stdout);
  assert.deepEqual(history, played.history);
  for (const command of ["finish", "fix"]) {
    const after = JSON.parse(muster([command, "-"], { input }).stdout);
    assert.equal(after.race, command === "fix" ? "human" : undefined);
    assert.deepEqual([after.history, after.condition], [history, condition]);
  }
});

test("finish leaves a played character alone, and fix rewrites no history", () => {
  const peasant = {
    game: "swords",
    race: "human",
    social_class: "peasant",
    pcp: { wealth: 2, boons_banes: 4 },
  };
  const paying = (amount) => ({ input: JSON.stringify({ ...peasant, history: [{ do: "money", amount }] }) });
  const finished = muster(["finish", "-", "--role", "soldier"], paying("-1 cp"));
  const { inventory, school, pcp } = JSON.parse(finished.stdout);
  assert.deepEqual([finished.status, inventory, school, pcp.attributes], [0, [], undefined, 1]);
  assert.match(finished.stderr, /has been played/);
  const fixed = muster(["fix", "-"], paying("-6 gp"));
  assert.equal(fixed.status, 1);
  assert.match(fixed.stderr, /does not rewrite its history/);
});
