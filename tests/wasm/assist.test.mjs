import assert from "node:assert/strict";
import { test } from "node:test";

import { askBoth } from "../support/doors.mjs";
import { cases, muster } from "../support/muster.mjs";

test("a seed gives the same NPCs in both builds and on the command line", () => {
  const requests = ["beta-2.0", "release-1.0"].flatMap((edition) =>
    ["low", "medium", "high", "epic", "awesome"].map((power_level) => ({
      ...{ op: "npcs", seed: `Ærø ${power_level}`, count: 40 },
      ...{ power_level, rules: { edition } },
    })),
  );
  const replies = askBoth(requests);
  for (const { result } of replies) assert.equal(new Set(result.map(({ text }) => text)).size, 40);
  assert.equal(
    muster(["npc", "--json", "--seed", "Ærø low", "--count", "40", "--power-level", "low"]).stdout,
    replies[0].result.map(({ text }) => `${text}\n`).join(""),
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
