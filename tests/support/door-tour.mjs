// Asks every operation of the door, in enough ways that each key it can give is in some reply.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { playerFile, toggled, writeInstallWithSaves } from "./arena-saves.mjs";
import { fullSheet, serialize } from "./builder-save.mjs";
import { root } from "./muster.mjs";

const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const soldier = read("examples/soldier.json");
const veteran = read("examples/veteran.json");
const mage = { game: "arena", name: "Olda", notes: "Tall", class: "mage", race: "nord", state: 12345 };

const rules = {
  id: "ours",
  name: "Ours",
  packs: ["everyday-gear", "magic"],
  options: { packet_policy: "choosy" },
  tables: {
    wounds: { nick: { level: 1, stun: 0, pain: 2, bleed: 1, note: "It stings." } },
  },
};

/** Has one of nearly everything, and is far from legal. */
const hoarder = {
  ...veteran,
  rules,
  race: "dwarf",
  arts: { pyromancy: 1 },
  rule_notes: { Brave: "Twice a day." },
  biography: { player: "Sam" },
  arcs: { saga: "Mend the bridge" },
  boons: [...veteran.boons, { id: "literate", rank: 1, detail: "Runes" }],
  banes: [{ id: "enemies", rank: 1, earns: false }],
  packets: [...veteran.packets, { id: "academic-i", picks: ["Knowledge (Law)"] }],
  assets: [{ size: "minor", name: "A mill", bought: true, liquidated: true }],
  superior_manoeuvres: ["feint"],
  inventory: [
    ...veteran.inventory,
    { id: "rerebraces", side: "left", note: "Dented" },
    { name: "Cart" },
    "rondel-dagger",
    "rondel-dagger",
    { id: "rondel-dagger", note: "Father's" },
  ],
  history: [
    ...veteran.history,
    { do: "gain", item: "arming-sword-late", count: 2, date: "2024-05-01" },
    { do: "advance", field: "attributes.hlt", arc: 900 },
  ],
  condition: {
    wounds: [
      { location: "thigh", side: "left", level: 2, pain: 6, bleed: 2, staunched: true, note: "An arrow" },
      { location: "chest", level: 1, pain: 1, treated: true },
    ],
  },
};

function tourCharacters(ask, answer) {
  const characters = [{ game: "swords", pcp: { wealth: 5 } }, soldier, hoarder, { game: "arena" }, mage];
  for (const character of characters) answer("edit", { character });
  const edits = [{ field: "attributes.str", value: 8 }];
  answer("edit", { character: soldier, edits, force: true, differences: true });
  assert.ok(ask("edit", { character: soldier, edits: [{ field: "race", value: "ohanedin" }] }).error);
  answer("check", { character: soldier });
  for (const character of [hoarder, { game: "swords" }]) answer("form", { character });
  answer("diff", { before: soldier, after: veteran });
  answer("diff", { kind: "effects", before: soldier, after: soldier, after_rules: rules });
  answer("diff", { kind: "rules", before: {}, after: rules });
  answer("sheet", { character: mage, format: "html", portrait: "data:image/png;base64,AAAA" });
  answer("tables", { game: "swords", rules });
  answer("tables", { game: "arena" });
  answer("import", { text: serialize(fullSheet()) });
  for (const to of ["roll20", "csv"]) answer("export", { character: soldier, to });
  answer("merge", {
    kind: "character",
    base: soldier,
    ours: { ...soldier, name: "A" },
    theirs: { ...soldier, name: "B" },
  });
}

function tourHandles(answer) {
  answer("hold", { character: hoarder, as: 1 });
  answer("hold", { handle: 1, since: 1, as: 2, edits: [{ field: "name", value: "Ann" }] });
  answer("hold", { character: soldier, as: 3, edits: [{ field: "attributes.str", value: 8 }], force: true });
  answer("parts", {
    handle: 1,
    fields: ["attributes", "race"],
    listings: ["armour", "next_packets", "skills", "inventory"],
  });
}

function tourTable(answer) {
  const awards = [{ id: "gift", entry: { do: "award", arc: 3 }, withdrawn: false, arrived: false }];
  answer("at_table", { table: { game: "swords", rules: {} }, character: soldier, awards });
  const history = [
    { ...awards[0].entry, id: "gift", by: "gm" },
    { id: "pay", do: "money", amount: "1 sp" },
  ];
  answer("at_table", {
    table: { game: "swords", rules: {} },
    character: { ...soldier, history: history.slice(1) },
    awards,
    earlier: { history },
  });
  answer("award_entries", { game: "swords", award: { arc: 2, money: "3 sp", note: "The mill" } });
  answer("at_table", { table: { game: "arena", rules: {} }, character: { game: "arena" }, dealt: 12345 });
}

function tourAssistant(answer) {
  const overspent = { ...soldier, attributes: { ...soldier.attributes, int: soldier.attributes.int + 1 } };
  answer("plan", { character: soldier });
  answer("fix", { character: overspent });
  answer("unlock", {
    character: soldier,
    edits: [{ field: "attributes.int", value: soldier.attributes.int + 1 }],
  });
  answer("finish", { character: soldier, seed: "a" });
}

function tourPlay(answer) {
  for (const op of ["play_gear", "play_tests", "play_manoeuvres", "play_advances", "play_journal"])
    for (const character of [hoarder, { game: "swords" }]) answer(op, { character });
  answer("play_hit", { character: hoarder, wound: { location: "thigh", side: "left", level: 1 } });
  answer("play_book", { character: hoarder });
  answer("dice", { pool: 4 });
  answer("dice", { pool: 4, seed: "a" });
  answer("hit_location", { character: soldier });
  answer("hit_location", { character: soldier, zone: "missile", seed: "a" });
}

function tourEncounters(answer) {
  const changed = (encounter, change) => answer("encounter", { encounter, change }).text;
  const base = changed(JSON.stringify({ format: 2, seed: "a", rules }), { do: "line", line: "a", count: 1 });
  const [ours, theirs] = ["Ambush", "Brawl"].map((name) => changed(base, { do: "settle", name }));
  const { text, clashes } = answer("encounter", { encounter: ours, base, theirs });
  answer("encounter", { encounter: text, take: clashes[0] });
  answer("encounter", { encounter: ours, notes: true });
  const blocks = [answer("npc_block", { character: soldier })];
  answer("npc_page", { blocks, name: "Ambush", seed: "a" });
}

function tourAdvice(answer) {
  for (const foe of [{ role: "knight" }, { against: veteran }]) {
    const asked = { character: soldier, ...foe };
    for (const op of ["matchups", "wares", "kit"]) answer(op, asked);
    answer("prospects", { ...asked, group: "attributes" });
  }
  answer("blow", { character: soldier, against: veteran });
  answer("arena_advice", { character: mage, level: 5 });
}

function tourFight(answer) {
  const change = { do: "line", line: "a", count: 1 };
  const { text } = answer("encounter", {
    encounter: JSON.stringify({ format: 2, seed: "a", rules }),
    change,
  });
  const attacker = JSON.parse(text).lines[0].members[0].id;
  const fight = { encounter: text, party: [{ key: "ann", player: "Ann", character: soldier }], rules };
  const harm = { stun: 1, pain: 4, bleed: 2 };
  const blow = { attacker, target: "ann", zone: "thrust-upper-leg", damage: 30, seed: "a" };
  const landed = { ...blow, successes: 3, defence_successes: 0, harm };
  for (const asked of [blow, landed]) answer("fight", { ...fight, blow: asked });
  answer("fight", { ...fight, target: "ann", wound: { location: "chest", type: "cutting", level: 1 } });
  const after = answer("fight_deed", { ...fight, deed: { do: "blow", ...landed } });
  for (const part of ["rows", "spoils", "matchups"])
    answer("fight", { ...fight, encounter: after.text, at_table: true, part });
}

function tourHouseRules(answer) {
  const table = "items";
  answer("rules_overview", { rules: { ...rules, edition: "beta-2.0", power_level: "medium" } });
  answer("rules_overview", { rules: { options: { own_item: "forbidden" } } });
  answer("rules_settings", { rules, settings: { name: "Ours" } });
  answer("rules_merge", { rules, other: {} });
  const [{ item }] = answer("rules_own_items", { character: hoarder });
  answer("rules_adopt", { item });
  for (const key of [table, "attributes"]) answer("rules_table", { rules, table: key });
  answer("rules_row", { table, id: "arming-sword-late" });
  answer("rules_put", { table, do: "write", copy: "arming-sword-late", cells: { name: "Sword of ours" } });
  const cells = JSON.stringify(answer("rules_export", { table }).slice(0, 3));
  answer("rules_columns", { table, cells });
  answer("rules_import", { table, cells });
}

function tourArena(answer, folder) {
  const names = readdirSync(writeInstallWithSaves(folder));
  const files = new Map(names.map((name) => [name.toUpperCase(), readFileSync(join(folder, name))]));
  const withParts = (op, args) => {
    for (const parts = []; ;) {
      const result = answer(op, { ...args, parts });
      if (!result.needs) return result;
      for (const need of result.needs) {
        const file = files.get(need.name);
        const base64 = file?.subarray(need.offset, need.offset + need.length).toString("base64");
        parts.push({ ...need, size: file?.length, base64 });
      }
    }
  };
  const roller = { race: "nord", gender: "male", dice: "original" };
  const { quiz, fragments } = withParts("arena_install");
  withParts("arena_slots", { names: [...files.keys()], character: mage });
  const character = answer("arena_spend", { character: mage }).text;
  withParts("arena_save", { names: [...files.keys()], character, from: 0, to: 2 });
  const { state } = answer("arena_state", { seed: "a" });
  answer("arena_quiz", { answers: Array(10).fill("mage"), state, quiz });
  answer("arena_odds", roller);
  answer("arena_odds", { ...roller, at_least: { str: 60 } });
  answer("arena_name", { state, fragments });
  answer("arena_portrait", { race: "nord", gender: "male", face: 1 });
  answer("arena_search", { character: mage, at_least: { str: 60 } });
  answer("arena_import", { base64: toggled(playerFile()).toString("base64") });
}

/** `ask(op, args)` gives the reply. `folder` is an empty one, for a copy of Arena. */
export function tourTheDoor(ask, folder) {
  const answer = (op, args) => {
    const { result, error } = ask(op, args);
    assert.equal(error?.message, undefined, op);
    return result;
  };
  tourCharacters(ask, answer);
  tourHandles(answer);
  tourTable(answer);
  tourAssistant(answer);
  tourPlay(answer);
  tourEncounters(answer);
  tourAdvice(answer);
  tourFight(answer);
  tourHouseRules(answer);
  tourArena(answer, folder);
}
