import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { muster, root, scratch, succeed } from "../support/muster.mjs";

const fixture = join(root, "tests/fixtures/release-2/hedge-knight.json");
const ask = (args, character) => muster(args, { input: JSON.stringify({ game: "swords", ...character }) });
const sheetOf = (character, format = "markdown") => ask(["sheet", "-", "--format", format], character).stdout;
const formOf = (character) => JSON.parse(ask(["form", "-", "--json"], character).stdout);
const knight = JSON.parse(readFileSync(fixture, "utf8"));

test("a talent's choice, a piece's side, a loaded mule and an art open as they were stored", () => {
  const { sheet, budgets, errors, warnings } = formOf(knight);
  assert.deepEqual([errors, warnings.filter(({ code }) => code === "unknown_key")], [[], []]);
  assert.deepEqual(sheet.conditions.cp, ["+1 with Longsword"]);
  assert.deepEqual([sheet.armour.hand.left.cutting, sheet.armour.hand.right.cutting], [6, 0]);
  assert.deepEqual([sheet.encumbrance.loaded, sheet.encumbrance.capacity], [3, 35]);
  // Level 3 costs 3 + 1 + 1. Lustre is half of Willpower 5 + Health 4.
  assert.deepEqual(budgets.magic, { total: 6, spent: 5, left: 1 });
  assert.deepEqual(sheet.arts.pyromancy, { name: "Pyromancy", level: 3, value: 4, pool: 7 });
});

test("an art rises as far as its category's points go", (t) => {
  const path = join(scratch(t), "knight.json");
  copyFileSync(fixture, path);
  succeed(["set", path, "arts.pyromancy=4"]);
  const refused = muster(["set", path, "arts.sorcery=1"]);
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /Sorcery 1 needs 3 points more than you have\. Add PCP to Magic/);
  const over = formOf({ ...knight, arts: { pyromancy: 5 } });
  assert.deepEqual(
    over.errors.map(({ section, code, left }) => [section, code, left]),
    [["arts", "overspent", -2]],
  );
  assert.equal(formOf({ ...knight, race: "orredin", arts: { sorcery: 1 } }).budgets.magic.spent, 2);
});

test("the sheet marks what is the player's own, a house rule's or a pack's", () => {
  const character = {
    ...knight,
    rules: { ...knight.rules, tables: { items: { longsword: { price: "1 cp" } } } },
    inventory: [
      ...knight.inventory,
      { name: "Vorpal", price: "1 cp", swing: { tn: 2, damage: 9, type: "cutting" } },
    ],
  };
  const text = sheetOf(character).replaceAll("\\", "");
  for (const mark of [
    "Longsword [house rule]",
    "Vorpal [player's own]",
    "Mule [Everyday gear pack]",
    "Pyromancy [Magic pack]",
  ])
    assert.ok(text.includes(mark), mark);
  assert.doesNotMatch(text, /Mail Gloves \[/);
  assert.match(text, /model-made.*Unconfirmed/s);
  assert.deepEqual(formOf(character).sheet.origins.at(-1), { name: "Vorpal", from: "player's own" });
});

test("boxes and blank lines are only on paper, and wounds are in every format", () => {
  const character = {
    ...knight,
    inventory: ["bodkin"],
    history: [{ do: "lose", item: "bodkin", count: 13 }],
  };
  assert.match(sheetOf(character, "html"), /<dt>Bodkin<\/dt><dd>□□□□□ □□</);
  assert.doesNotMatch(sheetOf(character, "text"), /□|Wounds/);
  const wounds = [{ location: "thigh", side: "left", level: 2, type: "cutting", stun: 1, pain: 6, bleed: 5 }];
  assert.match(sheetOf({ ...character, condition: { wounds } }, "text"), /Left thigh +cutting +2 +1 +6 +5/);
});

test("no id, key or note to ourselves is on a sheet, whatever was chosen", () => {
  const rows = (file, table) =>
    Object.keys(JSON.parse(readFileSync(join(root, `rules/swords/${file}.json`), "utf8"))[table]);
  const everything = {
    rules: JSON.parse(readFileSync(join(root, "rules/examples/heroic.json"), "utf8")),
    ...{ social_class: rows("wealth", "classes")[1], wealth: rows("wealth", "classes").at(-1) },
    ...{
      boons: rows("boons-banes", "boons"),
      banes: rows("boons-banes", "banes"),
      talents: rows("talents", "talents"),
    },
    ...{ inventory: rows("items", "items"), school_level: 1, school_bonus: "ride-to-ruin" },
  };
  const schools = rows("schools", "schools");
  rows("races", "races").forEach((race, at) => {
    const text = sheetOf({ ...everything, race, school: schools[at % schools.length] }, "text");
    assert.match(text, /Song of Swords/);
    assert.doesNotMatch(text, /\w_\w|ride-to-ruin|\bsources?\b|wealth of a|[{}]|\w=\w/i);
  });
});
