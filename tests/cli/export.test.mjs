import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { parse } from "csv-parse/sync";

import { jsonLines, muster, root } from "../support/muster.mjs";

const [swords, arena] = ["swords", "arena"].map((game) => join(root, `tests/fixtures/format-1/${game}.json`));
const lines = (characters) =>
  characters.map((one) => `${JSON.stringify({ game: "swords", ...one })}\n`).join("");

function exported(to, ...characters) {
  const { status, stdout, stderr } = muster(["export", "-", "--to", to], { input: lines(characters) });
  assert.equal(status, 0, stderr);
  return stdout;
}
const fixture = JSON.parse(readFileSync(swords, "utf8"));
const roll20 = (character) => JSON.parse(exported("roll20", character)).attributes;

function rowsOf(attributes, section) {
  const rows = {};
  for (const [name, text] of Object.entries(attributes)) {
    const [, inSection, id, field] = /^repeating_([^_]+)_(-[^_]{19})_(.+)$/.exec(name) ?? [];
    if (inSection === section) (rows[id] ??= {})[field] = text;
  }
  return Object.values(rows);
}

test("a description fills Roll20's four lines, and text is never a roll or a reference", () => {
  const description = Array.from({ length: 80 }, (_, at) => `word${at}`).join(" ");
  const spread = roll20({ biography: { description } });
  const parts = [1, 2, 3, 4].map((line) => spread[`char_desc${line}`]);
  assert.equal(parts.join(" "), description);
  assert.ok(parts.every(({ length }) => length < description.length / 3));
  assert.equal(roll20({ biography: { description: "Tall.\r\n\r\nGrey." } }).char_desc2, "Grey.");

  const typed = "[[1d6]] @{x} %{y} ?{z} }} [a](!b)";
  const file = exported("roll20", { name: typed, arcs: { flaw: typed }, inventory: [{ name: typed }] });
  assert.doesNotMatch(file, /\[\[|[@%?]\{|\]\(/);
  assert.equal(JSON.parse(file).attributes.char_flaw.replaceAll("\u200b", ""), typed);
});

test("Roll20's single fields", () => {
  const single = Object.entries(roll20(fixture)).filter(([name]) => !name.startsWith("repeating_"));
  const expected = {
    ...{
      name: "Brünhild Stonewright",
      race: "Dwarf",
      social: "Freeman",
      wealth: "Freeman",
      gender: "female",
      age: 61,
    },
    ...{
      desc1: "Grey braids.",
      saga: "Rebuild the bridge",
      str: 5,
      agi: 5,
      end: 6,
      hlt: 5,
      wil: 4,
      wit: 5,
      int: 4,
      per: 4,
    },
    ...{
      adr: 5,
      mob: 6,
      car: 11,
      tou: 5,
      cha: 6,
      grit: 3,
      maxcp: 14,
      currentcp: 14,
      maxhealth: 5,
      currenthealth: 5,
      athletics: 7,
      chymistry: 1,
      climbing: 1,
    },
    ...{ navigation: 1, observation: 1, research: 1, riding: 3, stealth: 1, swimming: 1 },
    ...{ knowledge: "Heraldry, Herbs, Law", knowledge_lvl: "1, 1, 1" },
  };
  assert.deepEqual(Object.fromEntries(single), {
    player_name: "Sam",
    ...Object.fromEntries(Object.entries(expected).map(([name, value]) => [`char_${name}`, `${value}`])),
  });
});

test("Roll20's repeating rows, with the sheet's own capitals and crossed columns", () => {
  const sheet = roll20({
    ...fixture,
    bought_skills: { "gather-information": 2, "Crafting (Stone)": 3 },
    inventory: [
      ...fixture.inventory,
      "longbow",
      { id: "heavy-broadhead", quantity: 2 },
      "rodela",
      "rerebraces",
    ],
  });
  const column = (section, field) => rowsOf(sheet, section).map((row) => row[field]);
  assert.equal(sheet.char_intelgathering, "2");
  assert.deepEqual(rowsOf(sheet, "crafting"), [{ char_crafting: "Stone", char_crafting_lvl: "3" }]);
  assert.deepEqual(column("boons", "char_boon_name"), [
    "Brave",
    "Allies (minor)",
    "True Grit 1",
    "Hale and Hearty 1",
    "Literate",
  ]);
  assert.deepEqual(column("Banes", "char_Bane_name"), ["Oath 3", "Old Wound", "Old Wound", "Hothead"]);
  assert.deepEqual(column("schools", "char_school_profno"), ["2"]);
  assert.deepEqual(column("talents", "char_talent_name"), ["Fortitude", "Wall-reader"]);
  assert.deepEqual(column("maneuversL", "maneuverL_name"), ["Hew"]);
  assert.deepEqual(column("weapons", "weap_swing"), ["7 (+0c)", "9 (-1c)", "8 (+2b)"]);
  assert.deepEqual(rowsOf(sheet, "rweapons"), [
    {
      rweap_name: "Longbow",
      rweap_type: "Bow",
      rweap_range: "25",
      rweap_swing: "7",
      rweap_missiletn: "5p",
      rweap_ammo: "needs Strength 4",
      rweap_weight: "0.5",
    },
  ]);
  assert.deepEqual(column("ammo", "ammo_amount"), ["40"]);
  assert.deepEqual(rowsOf(sheet, "inventory")[2], { item_name: "Rope", item_weight: "2", item_number: "1" });
  assert.deepEqual(column("uheadarmour", "uhead_armour_avp"), ["7"]);
  assert.deepEqual(column("bellyarmour", "belly_armour_special"), ["Half"]);
  for (const side of "LR")
    assert.deepEqual(column(`uarm${side}armour`, `uarm${side}_armour_name`), ["Rerebraces"]);
  assert.match(column("specitems", "specitem_desc")[0], /AV 6, block 6/);
  assert.deepEqual(column("journal", "journal_name"), ["Notes", "Money", "Asset"]);
});

test("Roll20 has one section for both hips, and one of a pair goes on its own side", () => {
  const sheet = roll20({ inventory: ["fauld", { id: "gauntlets", side: "left" }, "horsebow"] });
  assert.deepEqual(
    rowsOf(sheet, "hiparmour").map((row) => row.hip_armour_name),
    ["Fauld"],
  );
  assert.deepEqual(
    ["hipL", "hipR", "handL", "handR"].map((place) => rowsOf(sheet, `${place}armour`).length),
    [0, 0, 1, 0],
  );
  assert.match(rowsOf(sheet, "rweapons")[0].rweap_ammo, /Cavalry Bow 3/);
});

test("Roll20 gets the character as it is in play", () => {
  const sheet = roll20({
    ...fixture,
    inventory: ["bodkin"],
    history: [
      { do: "award", arc: 12 },
      { do: "advance", field: "attributes.str", arc: 5 },
      { do: "lose", item: "bodkin", count: 3 },
    ],
    condition: {
      fatigue: 2,
      health_lost: 1,
      wounds: [{ location: "thigh", side: "left", level: 2, type: "cutting", stun: 1, pain: 6, bleed: 5 }],
    },
  });
  // Pain 6 against Grit 3 takes 3 from a pool of 14.
  const names = ["str", "arc_current", "arc_spent", "pain", "bleed", "currenthealth", "currentcp"];
  assert.deepEqual(
    names.map((name) => Number(sheet[`char_${name}`])),
    [6, 7, 5, 6, 5, 4, 11],
  );
  assert.deepEqual(rowsOf(sheet, "thighLwounds").map(Object.values), [["2", "1", "6", "5", "Cutting"]]);
  assert.equal(rowsOf(sheet, "ammo")[0].ammo_amount, "17");
  assert.ok(rowsOf(sheet, "journal").some(({ journal_name }) => journal_name === "Fatigue"));
});

test("the VTT Enhancement Suite's file has the same fields", () => {
  assert.deepEqual(JSON.parse(exported("roll20-vttes", fixture)), {
    ...{ schema_version: 1, name: "Brünhild Stonewright", avatar: "", bio: "" },
    attribs: Object.entries(roll20(fixture)).map(([name, current]) => ({ name, current, max: "" })),
  });
});

test("the Mod script adds the character once, and a name stays text", () => {
  const character = { ...fixture, name: '"}; throw 1; // ${x} `\u2028</script>' };
  const made = [];
  const roll20Mock = {
    on: (event, run) => event === "ready" && run(),
    log: () => {},
    findObjs: ({ type, name }) => made.filter((object) => object.type === type && object.name === name),
    createObj: (type, fields) => made[made.push({ type, id: `id${made.length}`, ...fields }) - 1],
  };
  const script = exported("roll20-script", character);
  runInNewContext(script + script, roll20Mock);
  const [first, ...attributes] = made;
  assert.deepEqual(first, { type: "character", id: "id0", name: character.name });
  assert.deepEqual(
    attributes.map(({ characterid, name, current }) => [characterid, name, current]),
    Object.entries(roll20(character)).map((entry) => ["id0", ...entry]),
  );
});

test("Roll20 has no sheet for Arena", () => {
  const { status, stdout, stderr } = muster(["export", arena, swords, "--to", "roll20"]);
  assert.equal(status, 1);
  assert.match(stderr, /arena\.json: .*only Song of Swords/);
  assert.deepEqual(
    jsonLines(stdout).map(({ name }) => name),
    ["Brünhild Stonewright"],
  );
});

test("a CSV has a row for each character of either game", () => {
  const [dwarf, nord, ...rest] = parse(muster(["export", swords, arena, "--to", "csv"]).stdout, {
    columns: true,
  });
  const cells = (row, names) =>
    names
      .split(" ")
      .map((name) => row[name])
      .join("|");
  assert.deepEqual(rest, []);
  assert.equal(
    cells(dwarf, "name game valid race_name gender end luc combat_pool school_level purse"),
    "Brünhild Stonewright|swords|true|Dwarf|female|6||14|5|15 gp 13 sp 6 cp",
  );
  assert.equal(dwarf.inventory, "Conical Helm, Thorn, Rope x2, Mason's maul, Quarry apron");
  assert.match(dwarf.skills, /^Athletics 7, Chymistry 1, /);
  assert.equal(cells(nord, "name game class end luc hlt health gold"), "Hrolf|arena|warrior|73|46||35|61");
  const attributesOf = (file) => JSON.parse(muster(["form", file, "--json"]).stdout).sheet.attributes;
  const plain = "race_id race_name class_name perception personality";
  assert.equal(cells(dwarf, plain), `dwarf|Dwarf||${attributesOf(swords).per}|`);
  assert.equal(cells(nord, plain), `nord|Nord|Warrior||${attributesOf(arena).per}`);
  assert.deepEqual([dwarf.race, dwarf.per], [undefined, undefined]);
});

test("what looks like a formula stays text", () => {
  const names = {
    "=1+1": "'=1+1",
    "+1": "'+1",
    "-2+3": "'-2+3",
    "@SUM(A1)": "'@SUM(A1)",
    "\t=1+1": "' =1+1",
    "\r=1+1": "'=1+1",
    "＝1+1": "'＝1+1",
    "Wat;=1+1": "Wat;'=1+1",
    'Wat "the Eel", Jr.\nof Fen-end': 'Wat "the Eel", Jr. of Fen-end',
  };
  const rows = parse(
    exported("csv", ...Object.keys(names).map((name) => ({ name, inventory: [{ name }] }))),
    { columns: true },
  );
  assert.deepEqual(
    rows.map(({ name }) => name),
    Object.values(names),
  );
  assert.deepEqual(
    rows.map(({ inventory }) => inventory),
    Object.values(names),
  );
});

test("--excel adds a byte-order mark", () => {
  const plain = muster(["export", swords, "--to", "csv"]).stdout;
  assert.ok(plain.startsWith("name,"));
  assert.equal(muster(["export", swords, "--to", "CSV", "--excel"]).stdout, `\ufeff${plain}`);
});

test("an unreadable character is named, and the others are still exported", () => {
  const input = lines([{ name: "A" }, { attributes: 5 }, { name: "B" }]);
  const { status, stdout, stderr } = muster(["export", "missing.json", "-", "--to", "csv"], { input });
  assert.equal(status, 2);
  assert.deepEqual(
    parse(stdout, { columns: true }).map(({ name }) => name),
    ["A", "B"],
  );
  assert.match(stderr, /missing\.json[^]*:2: attributes/);
  assert.match(
    muster(["export", swords, "--to", "pdf"]).stderr,
    /must be roll20, roll20-script, roll20-vttes or csv/,
  );
});
