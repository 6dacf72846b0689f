// Armour and load as the play sheet of the builder by Glidias shows them, for four characters of its author's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./muster.mjs";

export const armourCases = readFileSync(join(root, "tests/cases/armour.jsonl"), "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => JSON.parse(line));

const three = ({ cutting, piercing, bludgeoning }) => [cutting, piercing, bludgeoning];
const blows = { "swing-downward-head": "downward-swing", "swing-upward-head": "upward-swing" };

export function assertArmour(sheet, { save, expect }) {
  assert.deepEqual(
    [
      sheet.perception_penalty,
      sheet.encumbrance.weight,
      sheet.encumbrance.level,
      sheet.derived.grit,
      sheet.derived.mob,
    ],
    [expect.perception_penalty, expect.weight, expect.encumbrance, expect.grit, expect.mob],
    save,
  );
  for (const [location, expected] of Object.entries(expect.armour)) {
    const found = sheet.armour[location];
    const shown = { swing: three(found), thrust: three(found.thrust), layer: three(found.layer) };
    assert.deepEqual(shown, expected, `${save}: ${location}`);
    if (found.left) assert.deepEqual(three(found.right), expected.swing, `${save}: right ${location}`);
  }
  for (const [zone, locations] of Object.entries(expect.by_zone)) {
    for (const [location, values] of Object.entries(locations))
      assert.deepEqual(three(sheet.armour[location].exceptions[blows[zone]]), values, `${save}: ${zone}`);
  }
  const oneSided = Object.keys(sheet.armour).filter((location) => sheet.armour[location].left);
  // The helmet gives both shoulders what the sleeve gives the right one.
  assert.deepEqual(
    oneSided,
    expect.right_only.filter((location) => location !== "shoulder"),
    save,
  );
}
