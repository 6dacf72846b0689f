// Writes saves as the Song of Swords builder by Glidias does: Haxe's serialization, with back-references.

/** An object with a `$` is an instance of the class that it names. */
export function serialize(root) {
  const strings = new Map();
  const objects = new Map();
  const write = (value) => {
    if (value === null) return "n";
    if (typeof value === "boolean") return value ? "t" : "f";
    if (typeof value === "number")
      return value === 0 ? "z" : `${Number.isInteger(value) ? "i" : "d"}${value}`;
    const [table, tag] = typeof value === "string" ? [strings, "R"] : [objects, "r"];
    if (table.has(value)) return `${tag}${table.get(value)}`;
    table.set(value, table.size);
    if (typeof value === "string") return `y${encodeURIComponent(value).length}:${encodeURIComponent(value)}`;
    if (Array.isArray(value)) return `a${value.map(write).join("")}h`;
    const { $, ...fields } = value;
    return `${$ ? `c${write(`troshx.sos.${$}`)}` : "o"}${Object.entries(fields).flat().map(write).join("")}g`;
  };
  return write(root);
}

export const boon = (name, fields) => ({
  $: "core.BoonAssign",
  boon: { name },
  rank: 1,
  discount: 0,
  ...fields,
});
export const bane = (name, fields) => ({
  $: "core.BaneAssign",
  bane: { name },
  rank: 1,
  discount: 0,
  ...fields,
});
export const item = ($, name, fields) => ({
  $: `core.${$}`,
  name,
  weight: 0,
  cost: 0,
  costCurrency: 0,
  unit: 1,
  flags: 0,
  ...fields,
});

/** A human peasant with 4 in everything and nothing else, but for `fields`. */
export function sheet(fields = {}) {
  const attributes = [
    "strength",
    "agility",
    "endurance",
    "health",
    "willpower",
    "wit",
    "intelligence",
    "perception",
  ];
  return {
    $: "sheets.CharSheet",
    name: "Wat",
    race: { $: "races.Human", name: "Human" },
    ...Object.fromEntries(attributes.map((name) => [name, 4])),
    socialClass: { name: "Peasant", classIndex: 1, wealthIndex: 1 },
    money: { gp: 5, sp: 0, cp: 0 },
    ingame: true,
    school: null,
    ...fields,
  };
}

/** A character with something in nearly every field, and a cycle. */
export function fullSheet() {
  const hale = boon("Hale and Hearty", { discount: 2 });
  const wound = bane("Old Wound", { hitLocations: 0b100010 });
  const pugio = item("Weapon", "Pugio", {
    ...{
      cost: 6,
      profs: 64,
      reach: 2,
      dtn: 7,
      guard: 0,
      meleeFlags: 1024,
      meleeSpecial: { spatulateTip: 2, draw: 0 },
    },
    ...{ atnS: 7, damageS: -1, damageTypeS: 0, atnT: 6, damageT: 1, damageTypeT: 1 },
  });
  const fork = item("Weapon", "Eel Fork", {
    ...{ cost: 2, costCurrency: 1, weight: 2.5, flags: 1, profs: 0b110000, reach: 6, dtn: 8, guard: 1 },
    ...{ atnS: 0, atnT: 7, damageT: 2, damageTypeT: 1, meleeFlags: 513, meleeSpecial: { APThrust: 1 } },
    variant: item("Weapon", "Eel Fork", { reach: 5, atnT: 8, damageT: 0, damageTypeT: 1 }),
  });
  const bow = item("Weapon", "Reed Bow", {
    ranged: true,
    profs: 1,
    atnM: 7,
    damageM: 3,
    damageTypeM: 1,
    range: 15,
  });
  const sleeve = item("Armor", "(Half)_ Eelskin Sleeve", {
    ...{ cost: 4, AVC: 3, AVP: 2, AVB: 1, specialFlags: 8, special: { layer: 1 } },
    coverage: { upperArm: 0, elbow: 3 },
  });
  const lid = item("Shield", "Barrel Lid :8(-1b) 5", { AV: 4, blockTN: 7, size: 1, durability: 6 });
  const save = sheet({
    ...{
      name: "Æthel “Eel” Wick",
      nickname: "Eel",
      faction: "Fenfolk",
      notes: "Two lines,\n100% true.",
      gender: 1,
      age: 31,
    },
    ...{ strength: 5, agility: 6, intelligence: 3, arcSaga: "Drain the fen" },
    skills: { skillHash: { Athletics: 4, Climbing: 2, Swimming: 3, "Crafting (Nets)": 1 } },
    boons: {
      hash: { "Hale and Hearty": hale },
      list: [hale, boon("Brave"), boon("Tall", { _canceled: true })],
    },
    banes: { list: [wound, bane("Oath", { cost: 4, notes: "Never to sell an eel" })] },
    money: { gp: 4, sp: 16, cp: 12 },
    school: { $: "schools.Scrapper", name: "Scrapper" },
    ...{
      schoolLevel: 5,
      profsMelee: 0b1010000,
      profsRanged: 1,
      talentNotes: ["Slippery", ""],
      superiorManueverNotes: ["Hook"],
    },
    inventory: {
      weapons: [
        { weapon: pugio, held: 0 },
        { weapon: fork, held: 3 },
        { weapon: bow, held: 0 },
      ],
      shields: [{ shield: lid }],
      wornArmor: [{ armor: sleeve }],
      packed: { list: [{ item: item("Item", "Smoked eel", { cost: 1, weight: 0.25 }), qty: 2 }] },
      dropped: { list: [{ item: item("Item", "Punt", { weight: 80 }), qty: 1 }] },
    },
  });
  wound.char = save;
  return save;
}
