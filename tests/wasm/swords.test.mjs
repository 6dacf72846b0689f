import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { askBoth } from "../support/doors.mjs";
import { cases, root } from "../support/muster.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

test("both builds answer every case alike", () => {
  const requests = cases("swords").flatMap(({ character }) => [
    { op: "edit", character },
    { op: "sheet", character, format: "html" },
  ]);
  for (const reply of askBoth(requests)) assert.ok(reply.result, JSON.stringify(reply));
});

test("both builds read house rules alike", () => {
  const requests = ["rules/examples/heroic.json", "tests/cases/hedge-magic.json"].flatMap((path) => {
    const rules = read(path);
    return [
      { op: "tables", game: "swords", rules },
      { op: "form", character: read("examples/soldier.json"), rules },
    ];
  });
  for (const reply of askBoth(requests)) assert.ok(reply.result, JSON.stringify(reply));
});

test("money past 32 bits is the same in both builds", () => {
  const inventory = [{ name: "Crown", price: "1000000 gp", quantity: 1000000 }];
  const [{ result }] = askBoth([{ op: "check", character: { game: "swords", inventory } }]);
  assert.equal(result.budgets.money.spent, 1e6 * 240 * 1e6);
});

test("both builds refuse bad requests alike, and carry on", () => {
  const character = { game: "swords" };
  const replies = askBoth([
    { op: "dance" },
    { op: "check", character: '{"game": "swo' },
    { op: "check", character: { ...character, pcp: { race: [] } } },
    { op: "edit", character, edits: [{ field: "race", value: "dwarf" }] },
    { op: "check", character },
  ]);
  const kinds = replies.map(({ error }) => error?.kind);
  assert.deepEqual(kinds, ["unreadable", "unreadable", "unreadable", "refused", undefined]);
});
