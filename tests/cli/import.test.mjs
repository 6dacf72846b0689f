import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { armourCases, assertArmour } from "../support/armour-cases.mjs";
import { bane, boon, fullSheet, item, serialize, sheet } from "../support/builder-save.mjs";
import { muster, root, scratch } from "../support/muster.mjs";

function importText(input) {
  const { status, stdout, stderr } = muster(["import", "-"], { input });
  assert.equal(status, 0, stderr);
  return { text: stdout, file: JSON.parse(stdout), notes: stderr };
}
const imported = (fields) => importText(serialize(sheet(fields)));
const formOf = ({ text }) => JSON.parse(muster(["form", "-", "--json"], { input: text }).stdout);
const briefly = (entries) =>
  entries.map(({ id, rank, detail, earns }) =>
    [id, rank, detail, earns === false && "unearned"].filter(Boolean).join(" "),
  );

test("a save keeps all that Muster has a place for", () => {
  const result = importText(serialize(fullSheet()));
  const { file } = result;
  assert.equal(file.name, "Æthel “Eel” Wick");
  assert.deepEqual(file.attributes, { str: 5, agi: 6, end: 4, hlt: 4, wil: 4, wit: 4, int: 3, per: 4 });
  assert.deepEqual(file.biography, {
    gender: "female",
    age: "31",
    nickname: "Eel",
    faction: "Fenfolk",
    notes: "Two lines,\n100% true.",
  });
  assert.deepEqual(file.arcs, { saga: "Drain the fen" });
  assert.deepEqual(briefly(file.boons), ["hale-and-hearty 1", "brave 1"]);
  assert.deepEqual(file.class_boons, ["hale-and-hearty"]);
  assert.deepEqual(briefly(file.banes), [
    "old-wound 1 Face",
    "old-wound 1 Chest",
    "oath 3 Never to sell an eel",
  ]);
  assert.deepEqual(file.proficiencies, { spear: 1, dagger: 1, bow: 1 });
  assert.deepEqual(
    [file.school, file.school_level, file.talents, file.superior_manoeuvres],
    ["scrapper", 5, ["Slippery"], ["hook"]],
  );

  const form = formOf(result);
  assert.deepEqual(form.errors, []);
  assert.deepEqual(
    form.warnings.filter(({ code }) => code === "unknown_key"),
    [],
  );
  assert.deepEqual(form.sheet.skills, { Athletics: 4, Climbing: 2, "Crafting (Nets)": 1, Swimming: 3 });
  assert.equal(form.sheet.purse.text, "4 gp 17 sp");
});

test("a catalogue item comes in by its id, and a home-made one with its numbers", () => {
  assert.deepEqual(importText(serialize(fullSheet())).file.inventory, [
    { id: "pugio", quantity: 1, carry: "carried" },
    {
      ...{ name: "Eel Fork", kind: "melee", price: "2 sp", weight: 2.5, quantity: 1, carry: "held" },
      ...{ proficiencies: ["spear", "polearm"], hands: 2, reach: "VL", defence_tn: 8, guard: 1 },
      thrust: { tn: 7, damage: 2, type: "piercing" },
      one_handed: { reach: "L", thrust: { tn: 8, damage: 0, type: "piercing" } },
      qualities: ["Brace", "Hook", "AP Thrust 1"],
    },
    {
      ...{ name: "Reed Bow", kind: "missile", price: "0 cp", weight: 0, quantity: 1, carry: "carried" },
      ...{ proficiencies: ["bow"], range: 15, shot: { tn: 7, damage: 3, type: "piercing" } },
    },
    {
      ...{ name: "Barrel Lid", kind: "shield", price: "0 cp", weight: 0, quantity: 1, carry: "carried" },
      ...{
        size: "medium",
        shield_av: 4,
        block_tn: 7,
        durability: 5,
        bash: { tn: 8, damage: -1, type: "bludgeoning" },
      },
    },
    {
      ...{
        name: "(Half)_ Eelskin Sleeve",
        kind: "armour",
        price: "4 cp",
        weight: 0,
        quantity: 1,
        carry: "worn",
      },
      av: { cutting: 3, piercing: 2, bludgeoning: 1 },
      coverage: { "upper-arm": [], elbow: ["weak_spot", "half"] },
      qualities: ["Textile", "Layer 1"],
      side: "left",
    },
    { name: "Smoked eel", price: "1 cp", weight: 0.25, quantity: 2, carry: "carried" },
    { name: "Punt", price: "0 cp", weight: 80, quantity: 1, carry: "stored" },
  ]);
});

test("a catalogue name with other numbers keeps the save's", () => {
  const save = fullSheet();
  save.inventory.weapons[0].weapon.damageT = 3;
  const { file, notes } = importText(serialize(save));
  assert.deepEqual([file.inventory[0].id, file.inventory[0].thrust.damage], [undefined, 3]);
  assert.match(notes, /differ from the catalogue.*Pugio/);
  for (const { id, name } of file.inventory) assert.ok(id ?? notes.includes(name), name);
});

test("the PCP are the fewest, and the power level the lowest", () => {
  // 26 attribute points take 4 PCP. Two Athlete packets and 2 levels are 8 points, and 1 PCP with INT 3 gives 9.
  // Banes of 6 pay for Brave and leave 3, so the category must give at least -3. School level 5 costs 5.
  const { file, notes } = importText(serialize(fullSheet()));
  assert.deepEqual(file.pcp, {
    race: 1,
    attributes: 4,
    boons_banes: 4,
    skills: 1,
    wealth: 2,
    proficiencies: 3,
  });
  assert.deepEqual([file.rules.edition, file.power_level], ["release-1.0", "medium"]);
  assert.deepEqual(file.packets, [{ id: "athlete" }, { id: "athlete" }]);
  assert.match(notes, /PCP: 15 /);
  assert.ok(file.comments.some((comment) => comment.includes("PCP: 15 ")));
  assert.equal(imported().file.power_level, "low");
});

test("the number of talent slots tells the edition", () => {
  const editionWith = (talentNotes) =>
    imported({ school: { name: "Scrapper" }, schoolLevel: 3, talentNotes }).file.rules.edition;
  assert.equal(editionWith(["", ""]), "beta-2.0");
  assert.equal(editionWith([""]), "release-1.0");
  assert.equal(imported().file.rules.edition, "beta-2.0");
});

test("the packets are as cheap as trying every way", () => {
  const { packets } = JSON.parse(readFileSync(join(root, "rules/swords/skills.json"), "utf8"));
  const subjects = ["Law", "Politics", "Criminal", "Finance", "Nobility"].map(
    (name) => `Knowledge (${name})`,
  );
  const kinds = Object.values(packets).flatMap(({ grants }) =>
    grants.reduce(
      (partial, { skill, one_of, levels }) =>
        (one_of ?? (skill === "Knowledge" ? subjects : [skill])).flatMap((name) =>
          partial.map((given) => [...given, ...Array(levels).fill(name)]),
        ),
      [[]],
    ),
  );
  const mostCopies = (room, from = 0) =>
    Math.max(
      0,
      ...kinds.map((given, at) => {
        if (at < from || !given.every((name) => room[name] > 0)) return 0;
        const left = { ...room };
        return given.every((name) => left[name]-- > 0) ? 1 + mostCopies(left, at) : 0;
      }),
    );

  let seed = 7;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  // Academic, with all its picks, is the first and by far the most of the kinds.
  const academic = 3 * subjects.length ** 2;
  for (let round = 0; round < 10; round++) {
    const levels = {};
    for (let copy = 0; copy < 7; copy++) {
      const kind = kinds[copy < 2 ? below(academic) : academic + below(kinds.length - academic)];
      for (const name of kind.slice(below(5) === 0 ? 1 : 0)) levels[name] = (levels[name] ?? 0) + 1;
    }
    const room = Object.fromEntries(
      Object.entries(levels).map(([name, level]) => [name, Math.min(5, level)]),
    );
    const form = formOf(imported({ skills: { skillHash: levels } }));
    assert.deepEqual(form.sheet.skills, levels);
    const total = Object.values(levels).reduce((a, b) => a + b);
    assert.equal(form.budgets.skills.spent, total - mostCopies(room), JSON.stringify(levels));
  }
});

test("boons and banes that are bought several times have an entry each", () => {
  const { file, notes } = imported({
    direPast: true,
    boons: {
      list: [
        boon("Allies", { minorPowerList: ["The miller"], majorPowerList: ["The queen"] }),
        boon("Favor", { simpleFavors: 2 }),
        boon("Estate", { estates: [{ name: "Eel Hall", worth: 2 }] }),
        boon("Impressive Voice", { voiceQualities: 5 }),
        boon("Language", {
          rank: 2,
          startingLanguages: ["Zellish"],
          secondLanguage: "Orred",
          _costCached: 3,
        }),
        boon("Literate", { scripts: ["Runes"], discount: 1 }),
      ],
    },
    banes: {
      list: [
        bane("Brain Damage", { count2: 1 }),
        bane("Lasting Pain", { hitLocationsMinor: 1, hitLocationsMajor: 2048, discount: 4 }),
        bane("Severed Limb/Appendage", { severedArmLeft: 196608, severedLegRight: 8192, severedLegLeft: 0 }),
        bane("Debt", { rank: 2, currentOwed: { gp: 7, sp: 10 } }),
        bane("Cursed"),
      ],
    },
  });
  assert.deepEqual(briefly(file.boons), [
    ...["allies 1 The miller", "allies 3 The queen", "favor 1", "favor 1", "estate 1 Eel Hall"],
    ...[
      "impressive-voice 1 powerful",
      "impressive-voice 1 soothing",
      "languages 2 Orred",
      "languages 1 Zellish",
      "literate 1 Runes",
    ],
  ]);
  assert.deepEqual(briefly(file.banes), [
    ...["brain-damage 2", "lasting-pain 1 Upper Head unearned", "lasting-pain 2 Knee"],
    ...[
      "severed-limb-appendage 2 left arm",
      "severed-limb-appendage 1 right leg",
      "debt 2 Owes 7 gp 10 sp",
      "Cursed 1",
      "dire-past 1",
    ],
  ]);
  assert.match(notes, /A discount of 1 point on Literate/);
  assert.match(notes, /There is no bane "Cursed"/);
});

test("school bonuses and the builder's spellings", () => {
  const bonus = (name, schoolBonuses) =>
    imported({ school: { name }, schoolLevel: 1, schoolBonuses }).file.school_bonus;
  assert.equal(bonus("Officer", { choice2: "Ride to Ruin!" }), "ride-to-ruin");
  assert.equal(bonus("Esoteric School", { flags: 9 }), "biting-wind");
  assert.equal(imported({ race: { name: "Saturi Chosen" } }).file.race, "sarturi-chosen");
});

test("cash is explained by liquidated assets, and the rest is spent or gained in play", () => {
  const rich = imported({
    socialClass: { classIndex: 5, wealthIndex: 5 },
    wealthAssets: [{ name: "Mill", worth: 1 }],
    money: { gp: 90, sp: 0, cp: 0 },
  });
  const sold = { size: "minor", liquidated: true };
  assert.deepEqual(rich.file.assets, [{ size: "minor", name: "Mill" }, sold, sold]);
  assert.deepEqual([rich.file.history[0].amount, formOf(rich).sheet.purse.text], ["-2 gp", "90 gp"]);
  const lucky = formOf(imported({ money: { gp: 9 } }));
  assert.deepEqual([lucky.budgets.money.left, lucky.sheet.purse.text], [5 * 240, "9 gp"]);
  assert.deepEqual(imported({ ingame: false, money: { gp: 0 } }).file.history, undefined);
});

test("wounds, fatigue and arc points are kept", () => {
  const result = imported({
    ...{ arcPointsAccum: 30, arcSpent: 18, gritAccum: 1, healthLoss: 1, fatique: 9, prone: true },
    wounds: [
      { locationId: "upperArm", leftSide: true, level: 2, damageType: 1, stun: -1, pain: 7, BL: 3, flags: 2 },
      { location: { id: "chest" }, level: 1, damageType: 0, stun: 0, pain: 2, BL: 4 },
      { locationId: "tail", level: 3, pain: 9 },
    ],
  });
  for (const wound of result.file.condition.wounds) delete wound.id;
  assert.deepEqual(result.file.condition, {
    ...{ fatigue: 9, health_lost: 1, prone: true, extra_grit: 1 },
    wounds: [
      {
        location: "upper-arm",
        side: "left",
        level: 2,
        type: "piercing",
        stun: "total",
        pain: 7,
        bleed: 3,
        treated: true,
      },
      { location: "chest", level: 1, type: "cutting", stun: 0, pain: 2, bleed: 4 },
    ],
  });
  assert.equal(formOf(result).budgets.arc.left, 12);
  assert.match(
    result.notes,
    /Left out:\n {2}A wound whose place is not known\. Level 3 cutting: stun 0, pain 9/,
  );
  const { attributes } = JSON.parse(muster(["export", "-", "--to", "roll20"], { input: result.text }).stdout);
  assert.deepEqual([attributes.char_arc_current, attributes.char_arc_spent], ["12", "18"]);
});

test("a veteran comes in whole, with the errors that say why", () => {
  const veteran = imported({
    strength: 11,
    school: { name: "Soldier" },
    schoolLevel: 19,
    arcPointsAccum: 140,
  });
  const { file, notes } = veteran;
  assert.deepEqual(
    [file.attributes.str, file.school_level, file.power_level, file.pcp.proficiencies],
    [11, 19, "awesome", 10],
  );
  assert.deepEqual(
    [...new Set(formOf(veteran).errors.map(({ section }) => section))],
    ["attributes", "proficiencies"],
  );
  assert.match(notes, /Imported whole, but not a legal starting character/);
});

test("a value that makes no sense is listed, and the rest comes in", () => {
  const { file, notes } = imported({
    inventory: { packed: { list: [{ item: item("Item", "Rope", { cost: -3, weight: 1 }), qty: 2 }] } },
  });
  assert.deepEqual(file.inventory, [
    { name: "Rope", price: "0 cp", weight: 1, quantity: 2, carry: "carried" },
  ]);
  assert.match(notes, /inventory\.packed\.list\[0\]\.item\.cost: must be 0 or more/);
});

test("a save reads the same after an editor or an e-mail has had it", () => {
  const clean = serialize(fullSheet());
  const expected = importText(clean).text;
  const wrapped = clean.replace(/.{72}/g, "$&\r\n");
  for (const input of [`\ufeff${clean}\n`, `  ${wrapped}`, Buffer.from(`\ufeff${clean}`, "utf16le")])
    assert.equal(importText(input).text, expected);
  assert.equal(importText(`${serialize(sheet()).slice(0, -1)}y1:xau3kmpd1e-3hg`).file.name, "Wat");
});

test("what is no save, or is past a limit, is refused with the cause", () => {
  const start = "cy27:troshx.sos.sheets.CharSheety1:x";
  let doubling = ["seed"];
  for (let level = 0; level < 28; level++) doubling = [doubling, doubling];
  for (const [input, cause] of [
    ["", /not a save of the Song of Swords builder/],
    ["oy1:azg", /not a save of the Song of Swords builder/],
    ['{"game": "swords"}', /a Muster character already/],
    [serialize(fullSheet()).slice(0, 900), /character \d+: the save ends too soon/],
    [serialize(sheet()).repeat(2), /more after the end/],
    [`${start}R9g`, /a text that the save does not have/],
    [`${start}r1g`, /an object that the save does not have/],
    [`${start}y3:%FFg`, /not percent-encoded UTF-8/],
    [`${start}y99999999999999999999:g`, /longer than the save/],
    [`${start}bhg`, /"b" starts no value/],
    [`${start}au999999999hg`, /more than 2000 entries/],
    [start + "a".repeat(100_000), /nested more than 32 deep/],
    [serialize(sheet({ doubling })), /back-references written out.*1 MiB/],
    [start + "n".repeat(1 << 20), /larger than 1 MiB/],
  ]) {
    const { status, stdout, stderr } = muster(["import", "-"], { input });
    assert.deepEqual([status, stdout], [2, ""], stderr);
    assert.match(stderr, cause);
  }
});

test("-o never overwrites", (t) => {
  const path = join(scratch(t), "wat.json");
  const run = () => muster(["import", "-", "-o", path], { input: serialize(sheet()) }).status;
  assert.equal(run(), 0);
  assert.equal(JSON.parse(readFileSync(path, "utf8")).name, "Wat");
  writeFileSync(path, "mine");
  assert.deepEqual([run(), readFileSync(path, "utf8")], [2, "mine"]);
});

const realSaves = process.env.MUSTER_BUILDER_SAVES;
test("the builder's own saves", { skip: !realSaves && "MUSTER_BUILDER_SAVES names no folder" }, () => {
  for (const [name, ...expected] of [
    ["commoner", "44444444", "scrapper 1", 4, "poor-freeman", "14 gp 19 sp 5 cp", 0],
    ["anglian-huscarl-grizzled", "77556634", "soldier 8", 10, "peasant", "3 sp 9 cp", 5],
    ["hoplomachus", "68644425", "soldier 8", 10, "peasant", "2 gp 2 sp 6 cp", 0],
    // The builder had not charged this one for its gear.
    ["street-berserker", "67446534", "scrapper 5", 6, "slave-exile", "11 sp", 4],
  ]) {
    const result = importText(readFileSync(join(realSaves, `${name}.txt`)));
    const { attributes, school, school_level, proficiencies, social_class, banes, class_boons } = result.file;
    const form = formOf(result);
    assert.deepEqual(
      [
        Object.values(attributes).join(""),
        `${school} ${school_level}`,
        Object.keys(proficiencies).length,
        social_class,
        form.sheet.purse.text,
        banes.length,
      ],
      expected,
    );
    assert.deepEqual([class_boons, form.errors], [["hale-and-hearty"], []], name);
    assertArmour(
      form.sheet,
      armourCases.find(({ save }) => save === `${name}.txt`),
    );
  }
});
