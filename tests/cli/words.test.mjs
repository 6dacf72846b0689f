// The engine's words for players. tests/support/browser.mjs holds each screen of the app to the same.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { fullSheet, serialize } from "../support/builder-save.mjs";
import { cases, jsonLines, muster, root, scratch, succeed } from "../support/muster.mjs";
import { jargonIn } from "../support/plain-words.mjs";

const filesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(root, folder, name), "utf8")));

const tables = JSON.parse(succeed(["list", "swords", "--json"]));
const all = (table) => Object.keys(tables[table]);
const soldier = filesIn("examples").find(({ school }) => school === "soldier");
const packs = readdirSync(join(root, "rules/packs")).map((name) => name.replace(".json", ""));

const everything = {
  ...soldier,
  rules: { packs, options: { excess_banes: "ignore", packet_policy: "choosy" } },
  ...Object.fromEntries(["boons", "banes", "packets", "talents"].map((table) => [table, all(table)])),
  superior_manoeuvres: all("manoeuvres"),
  inventory: all("items"),
};

/** Between them they hold every row of the tables, and break most rules. */
const characters = [
  ...filesIn("examples"),
  ...filesIn("rules/examples").map((rules) => ({ ...soldier, rules })),
  ...all("races").map((race) => ({ game: "swords", race })),
  ...all("schools").map((school) => ({ game: "swords", school, social_class: "peasant", wealth: "royalty" })),
  everything,
  { game: "arena" },
];

/** The texts under the keys that are for people, at any depth. */
const worded = (value, key = "") =>
  typeof value === "object" && value
    ? Object.entries(value).flatMap(([inner, within]) => worded(within, Array.isArray(value) ? key : inner))
    : /^(message|(min_)?reason|notes?|effect|requires|traits|modifiers|about)$/.test(key) &&
        typeof value === "string"
      ? [value]
      : [];

test("the search finds each kind of jargon, and passes plain words", () => {
  const faults = [
    "Swing.type: is missing.",
    "must be a number from -1000000 to 1000000",
    "max_rerolls: must be a whole number",
    "Needs ride-to-ruin",
    "The sources lack its effect.",
    "with the wealth of a Royalty",
    "inventory[2] is undefined",
  ];
  for (const fault of faults) assert.equal(jargonIn([fault]).length, 1, fault);
  assert.deepEqual(jargonIn(['There is no boon "good-nose".', "cut.json: a two-handed sword, 1.5 gp."]), []);
});

test("errors, warnings and reasons are in plain words", () => {
  const known = [...cases("swords"), ...cases("arena")].map(({ character }) => character);
  const input = [...characters, ...known].map((character) => JSON.stringify(character)).join("\n");
  const forms = jsonLines(muster(["form", "-", "--json"], { input }).stdout);
  assert.equal(forms.filter(({ fields }) => fields).length, characters.length + known.length);
  assert.deepEqual(jargonIn(worded(forms)), []);
});

test("sheets are in plain words", () => {
  const sheets = characters.map((character) =>
    succeed(["sheet", "-", "--format", "html"], { input: JSON.stringify(character) }),
  );
  const texts = sheets.flatMap((html) =>
    html
      .replace(/<style>[^]*?<\/style>/, "")
      .replaceAll("&quot;", '"')
      .split(/<[^>]*>/),
  );
  assert.deepEqual(jargonIn(texts), []);
});

test("differences are in plain words", (t) => {
  const folder = scratch(t);
  const officer = { ...everything, school: "officer", school_bonus: "ride-to-ruin", race: "sarturi-chosen" };
  const [before, after] = [{ game: "swords" }, officer].map((character, at) => {
    writeFileSync(join(folder, `${at}.json`), JSON.stringify(character));
    return `${at}.json`;
  });
  const said = [
    [before, after],
    [after, before],
  ]
    .map((files) => succeed(["diff", ...files], { cwd: folder }))
    .join("");
  assert.match(said, /Ride to Ruin/i);
  assert.deepEqual(jargonIn(said.split("\n")), []);
});

test("the notes in the tables are in plain words", () => {
  assert.deepEqual(
    jargonIn(worded([filesIn("rules/swords"), filesIn("rules/packs"), filesIn("rules/arena")])),
    [],
  );
});

test("what an import inferred is in plain words", () => {
  const { stderr } = muster(["import", "-"], { input: serialize(fullSheet()) });
  assert.match(stderr, /Edition/);
  assert.deepEqual(jargonIn(stderr.split("\n")), []);
});
