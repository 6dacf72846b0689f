// Holds the JSON Schemas against the readers, in both directions.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import Ajv from "ajv/dist/2020.js";

import { houseRulesSchema } from "../../scripts/write-schema.mjs";
import { cases, jsonLines, muster, program, root } from "../support/muster.mjs";

const read = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const filesIn = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".json"))
    .map((name) => read(`${folder}/${name}`));

const [characterSchema, rulesSchema] = ["character.schema.json", "house-rules.schema.json"];
const schemas = Object.fromEntries([characterSchema, rulesSchema].map((id) => [id, read(`schemas/${id}`)]));
const ajv = new Ajv({ strictTypes: false, strictRequired: false });
for (const [id, schema] of Object.entries(schemas)) ajv.addSchema(schema, id);

const assertValid = (id, file) => assert.ok(ajv.validate(id, file), ajv.errorsText());
const { editions, options, ...tables } = Object.assign({}, ...filesIn("rules/swords"));

test("the examples, the cases and the fixtures fit", () => {
  const fixture = (name) => read(`tests/fixtures/format-1/${name}.json`);
  const fromCases = ["swords", "arena"].flatMap(cases).map(({ character }) => character);
  for (const file of [...filesIn("examples"), ...fromCases, fixture("swords"), fixture("arena")])
    assertValid(characterSchema, file);
  for (const file of [...filesIn("rules/examples"), fixture("house-rules")]) assertValid(rulesSchema, file);
  for (const name of ["wounded", "folded"])
    assertValid(characterSchema, read(`tests/fixtures/release-4/${name}.json`));
  assertValid(rulesSchema, read("tests/fixtures/release-4/house-rules.json"));
});

test("every shipped table, edition and option can be restated as house rules", () => {
  assertValid(rulesSchema, { tables });
  for (const pack of filesIn("rules/packs")) assertValid(rulesSchema, { tables: pack.tables });
  for (const [edition, rules] of Object.entries(editions)) assertValid(rulesSchema, { edition, ...rules });
  assert.deepEqual(
    Object.keys(schemas[rulesSchema].$defs.swords.properties.options.properties),
    Object.keys(options),
  );
});

test("the schema of house rules is what scripts/write-schema.mjs writes", () => {
  assert.deepEqual(schemas[rulesSchema], houseRulesSchema(program));
});

test("the ids that an editor offers are those of Arena's tables", () => {
  const arena = Object.assign({}, ...filesIn("rules/arena"));
  const { properties } = schemas[characterSchema].$defs.arena;
  assert.deepEqual(properties.class.enum, Object.keys(arena.classes));
  assert.deepEqual(properties.race.enum, Object.keys(arena.races));
});

/** Keys that make a row of a map, or an entry of a list, one that the reader goes on to read. */
const knownKeys = {
  ...{ modifiers: "str", attributes: "str", pcp: "race", free_boons: "brave", coverage: "face" },
  ...{ bought_skills: "riding", proficiencies: "dagger", skills: "riding" },
  ...{ peoples: "human", boons: "allies", banes: "oath", assets: "minor" },
  ...{ items: "pugio", talents: "accuracy", clashes: "mute", free_points: "human" },
};

/** Each place that a schema describes: its `schema`, its `path`, and `holding(value)`, a file with that there. */
function* placesIn(schema, id, path, holding) {
  const within = (part, step, wrap) => placesIn(part, id, [...path, step], (value) => holding(wrap(value)));
  if (schema.$ref) {
    const [file, pointer] = schema.$ref.split("#/$defs/");
    yield* placesIn(schemas[file || id].$defs[pointer], file || id, path, holding);
  }
  if (schema.type || schema.enum || schema.anyOf) yield { schema, path: path.join("."), holding };
  if (schema.else) {
    if (schema.then.properties)
      yield* placesIn(schema.then, id, path, (value) =>
        holding(value?.constructor === Object ? { id: "pugio", ...value } : value),
      );
    yield* placesIn(schema.else, id, path, holding);
  }
  if (schema.items) yield* within(schema.items, "0", (value) => [value]);
  for (const [key, part] of Object.entries(schema.properties ?? {})) {
    if (key !== "$schema") yield* within(part, key, (value) => ({ [key]: value }));
  }
  if (schema.additionalProperties) {
    const key = knownKeys[path.findLast((step) => step !== "0")] ?? "added";
    yield* within(schema.additionalProperties, key, (value) => ({ [key]: value }));
  }
}

function wrongValues({ type, minimum, maximum, maxLength }) {
  const types = [type].flat();
  return [
    types.includes("array") ? { wrong: [] } : [[]],
    ...(minimum === undefined ? [] : [minimum - 1]),
    ...(maximum === undefined ? [] : [maximum + 1]),
    ...(maxLength ? ["x".repeat(maxLength + 1)] : []),
  ];
}

for (const game of ["swords", "arena"]) {
  test(`${game}: wherever the schema refuses a type or a size, the reader names that place`, () => {
    const places = placesIn(schemas[characterSchema].$defs[game], characterSchema, [], (file) => ({
      game,
      format: 2,
      ...file,
    }));
    const trials = [...places]
      .filter(({ path }) => path)
      .flatMap(({ schema, path, holding }, at) =>
        wrongValues(schema)
          // Each trial of house rules reads all the tables anew, so their places take the wrong values in turn.
          .filter((_, kind, all) => !path.startsWith("rules.tables.") || kind === at % all.length)
          .map((value) => ({ path, file: holding(value) })),
      );
    assert.ok(trials.length > 40);

    const input = trials.map(({ file }) => `${JSON.stringify(file)}\n`).join("");
    const answers = jsonLines(muster(["check", "-", "--json"], { input }).stdout);
    assert.equal(answers.length, trials.length);
    const missed = trials.filter(({ path, file }, line) => {
      assert.ok(!ajv.validate(characterSchema, file), path);
      return !answers[line].error?.replaceAll("[0]", ".0").includes(`${path}:`);
    });
    assert.deepEqual(
      missed.map(({ path }) => path),
      [],
    );
  });
}

test("a misspelt key is marked by both", () => {
  for (const file of [
    { game: "swords", atributes: {} },
    { game: "swords", inventory: [{ name: "Rope", wieght: 1 }] },
    { game: "swords", rules: { tables: { races: { dwarf: { teir: 1 } } } } },
    { game: "arena", rules: { max_reroll: 1 } },
  ]) {
    assert.ok(!ajv.validate(characterSchema, file));
    const report = JSON.parse(muster(["check", "-", "--json"], { input: JSON.stringify(file) }).stdout);
    assert.ok(report[file.rules ? "errors" : "warnings"].some(({ code }) => code === "unknown_key"));
  }
});
