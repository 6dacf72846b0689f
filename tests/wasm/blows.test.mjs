import assert from "node:assert/strict";
import { test } from "node:test";

import { askBoth } from "../support/doors.mjs";
import { cases } from "../support/muster.mjs";

test("both builds give the odds of every blow in the cases, to 1e-9", () => {
  const blows = cases("blows");
  const replies = askBoth(
    blows.map(({ attacker, defender, weapon, zone, dice, defence, defence_dice }) => ({
      ...{ op: "blow", character: attacker, against: defender },
      ...{ weapon, zone, dice, defence, defence_dice },
    })),
  );
  assert.equal(replies.length, 16);
  const chances = ({ hit, wound, levels }) => [hit, wound, ...levels];
  for (const [at, { expect }] of blows.entries()) {
    const found = chances(replies[at].result);
    const misses = chances(expect).filter((chance, place) => !(Math.abs(found[place] - chance) <= 1e-9));
    assert.deepEqual(misses, [], `line ${at + 1} gave ${found}`);
  }
});
