import assert from "node:assert/strict";
import { test } from "node:test";

import { askBoth } from "../support/doors.mjs";
import { cases, jsonLines, muster } from "../support/muster.mjs";

test("a seed gives the same NPCs in both builds and on the command line", () => {
  const requests = ["beta-2.0", "release-1.0"].flatMap((edition) =>
    ["low", "medium", "high", "epic", "awesome"].map((power_level) => ({
      op: "encounter",
      encounter: { format: 2, seed: `Ærø ${power_level}`, rules: { edition } },
      change: { do: "line", line: "a", count: 40, kind: { power_level } },
    })),
  );
  const groups = askBoth(requests).map(({ result }) => {
    const { lines, carried_rules } = JSON.parse(result.text);
    return lines[0].members.map(({ character, rules }) => ({ ...character, rules: carried_rules[rules] }));
  });
  for (const group of groups) assert.equal(new Set(group.map((npc) => JSON.stringify(npc))).size, 40);
  assert.deepEqual(
    jsonLines(muster(["npc", "--json", "--seed", "Ærø low", "--count", "40", "--power-level", "low"]).stdout),
    groups[0],
  );
});

test("both builds plan, fix, unlock and finish every case alike", () => {
  const edits = [{ field: "race", value: "burdinadin" }];
  const requests = cases("swords").flatMap(({ character }) => [
    { op: "fix", character },
    { op: "finish", character, seed: 7 },
    { op: "unlock", character, edits },
    { op: "plan", character },
    { op: "edit", character, edits, plan: true },
  ]);
  askBoth(requests).forEach(({ result, error }, index) => {
    const mayBeRefused = ["plan", "edit"].includes(requests[index].op);
    assert.ok(result ?? (mayBeRefused && error.kind === "refused"), JSON.stringify(error));
  });
});
