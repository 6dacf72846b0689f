import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { muster, root, scratch, succeed } from "../support/muster.mjs";

const fixture = (name) => join(root, "tests/fixtures/release-2", name);
const polearms = readFileSync(fixture("polearms.csv"), "utf8");
const importing = (table, ...more) => ["import", "-", "--table", table, ...more];
const imported = (table, input, ...more) => JSON.parse(succeed(importing(table, ...more), { input }));
const exported = (table, ...more) => succeed(["list", "swords", table, "--format", "csv", ...more]);

test("a spreadsheet adds rows and changes those that are there, and says so", () => {
  const { stdout, stderr } = muster(importing("items"), { input: polearms });
  const { halberd, epieu, baselard } = JSON.parse(stdout).tables.items;
  assert.deepEqual(halberd, {
    ...{ name: "Halberd", price: "3 sp", weight: 2.5, proficiencies: ["polearm"], hands: 2, reach: "VL" },
    ...{ swing: { tn: 7, damage: 3, type: "cutting" }, thrust: { tn: 7, damage: 1, type: "piercing" } },
    ...{ defence_tn: 8, guard: 1, qualities: ["Hook", "Heavy Weapon"] },
  });
  assert.equal(epieu.name, "Épieu");
  assert.deepEqual(baselard, { price: "3 sp", weight: 0.5 });
  assert.match(
    stderr,
    /^Row 2 adds Halberd: Price 3 sp.*\nRow 4 changes Baselard.*\n2 rows added, 1 changed/s,
  );
});

test("a file reads the same however it was saved", () => {
  const withSeparator = (mark) => polearms.replace(/,(?! )/g, mark);
  const expected = imported("items", polearms);
  for (const input of [
    withSeparator("\t").replaceAll('"', ""),
    withSeparator(";").replace(/(\d)\.(\d)/g, "$1,$2"),
    `\ufeffOur polearms, second draft\r\n\r\n${polearms.replaceAll("\n", "\r\n,,,\r\n")}`,
    Buffer.from(`\ufeff${polearms.replace(/^.*/, (header) => header.toUpperCase())}`, "utf16le"),
  ])
    assert.deepEqual(imported("items", input), expected);
});

test("a bad cell is named by row and column, and nothing is written", (t) => {
  const output = join(scratch(t), "rules.json");
  const input = `Title\r\n\r\n${polearms.replace("1 sp 6 cp", "cheap").replace("7 (+3c)", "7+3")}`;
  const { status, stdout, stderr } = muster(importing("items", "-o", output), { input });
  assert.deepEqual([status, stdout, existsSync(output)], [2, "", false]);
  assert.match(
    stderr,
    /row 4, column G \(Swing\): must be a target.*\n.*row 5, column B \(Price\): .*"cheap"/,
  );
});

test("the whole catalogue survives the round trip", (t) => {
  const csv = exported("items");
  assert.equal(imported("items", csv).tables, undefined);

  // Under other ids and names, every cell has to be read.
  const rules = join(scratch(t), "rules.json");
  const [header, ...rows] = csv.trimEnd().split("\r\n");
  const input = [header, ...rows.map((row) => row.replace(/^([^,]*),("?)/, "copy-$1,$2Copy "))].join("\n");
  writeFileSync(rules, succeed(importing("items"), { input }));
  const items = JSON.parse(succeed(["list", "swords", "items", "--json", "--rules", rules]));
  const shipped = JSON.parse(readFileSync(join(root, "rules/swords/items.json"), "utf8")).items;
  assert.equal(rows.length, Object.keys(shipped).length);
  for (const [id, row] of Object.entries(shipped)) {
    const { shown, ...copy } = items[`copy-${id}`];
    assert.equal(shown.shot, items[id].shown.shot);
    const spelt = { ...(row.shot && { shot: { flat: false, ...row.shot } }), name: `Copy ${row.name}` };
    assert.deepEqual(copy, { ...row, ...spelt }, id);
  }
});

test("a value that house rules take away stays away after a round trip", (t) => {
  const rules = join(scratch(t), "rules.json");
  const tables = { items: { dirk: { price: null } } };
  writeFileSync(rules, JSON.stringify({ tables }));
  assert.deepEqual(imported("items", exported("items", "--rules", rules)).tables, tables);
});

test("an archive is not taken for a save", () => {
  const { status, stderr } = muster(["import", "-"], { input: "PK\x03\x04SAVEENGN.00" });
  assert.equal(status, 2);
  assert.match(stderr, /Unpack it, and open the SAVEENGN file/);
});

test("rules of release 2 open with their packs, and their tables go out and come back", () => {
  const rules = fixture("house-rules.json");
  const character = { game: "swords", inventory: [{ id: "backpack" }, { name: "Spade", price: "1 cp" }] };
  const { stdout } = muster(["check", "-", "--json", "--rules", rules], { input: JSON.stringify(character) });
  const report = JSON.parse(stdout);
  assert.equal(report.budgets.money.spent, 12 + 1);
  assert.equal(report.errors.find(({ code }) => code === "own_item").field, "inventory[1]");
  assert.ok(!report.warnings.some(({ code }) => code === "unknown_key"));
  for (const change of ["Goblins are not allowed.", "The new item Halberd costs 3 sp."])
    assert.ok(report.rules.changes.includes(change), change);

  const { tables } = JSON.parse(readFileSync(rules, "utf8"));
  for (const table of ["arc_prices", "wounds"])
    assert.deepEqual(imported(table, exported(table, "--rules", rules)).tables, { [table]: tables[table] });
});
