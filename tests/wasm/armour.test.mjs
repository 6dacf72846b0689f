import { test } from "node:test";

import { armourCases, assertArmour } from "../support/armour-cases.mjs";
import { askBoth } from "../support/doors.mjs";

test("both builds give the armour of the author's builder at every location", () => {
  const replies = askBoth(armourCases.map(({ character }) => ({ op: "form", character })));
  armourCases.forEach((expected, at) => assertArmour(replies[at].result.sheet, expected));
});
