// Never edit the files that a release stored.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { askBoth } from "../support/doors.mjs";
import { root } from "../support/muster.mjs";

const stored = (name) => readFileSync(join(root, "tests/fixtures/release-4", name), "utf8");

test("a fight that release 4 stored goes on where it stood, and saves without loss", () => {
  const encounter = stored("encounter.json");
  const party = [{ key: "1:Ann", player: "Ann", character: stored("wounded.json") }];
  const [view, saved] = askBoth([
    { op: "fight", encounter, party, at_table: true, part: "rows" },
    { op: "encounter", encounter, change: { do: "settle", name: "Renamed" } },
  ]).map(({ result }) => result);
  assert.deepEqual([view.round, view.unreadable], [2, []]);
  assert.deepEqual(
    view.rows.map(({ name, out, shown, dice, pain, bleed }) => [name, out, shown, dice, pain, bleed]),
    [
      ["Matthias Kerr", false, false, 10 - 2, 6 + 3, 2],
      ["Baldwin Ives", true, false, 6, 9, 4],
      ["Zofia Falk", false, true, 3, 5, 3],
      ["Ivo Ashdown", false, false, 14, 0, 0],
    ],
  );
  assert.deepEqual(JSON.parse(saved.text), { ...JSON.parse(encounter), name: "Renamed" });
});
