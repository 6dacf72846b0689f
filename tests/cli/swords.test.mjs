import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { cases, jsonLines, muster, musterInTerminal, root, scratch, succeed } from "../support/muster.mjs";

const soldier = join(root, "examples/soldier.json");

function newCharacter(t, ...edits) {
  const file = join(scratch(t), "hero.json");
  succeed(["new", "swords", "-o", file, ...edits]);
  return file;
}

test("the soldier case can be rebuilt with new and set", (t) => {
  const { character, expect } = cases("swords").find(({ about }) =>
    about.startsWith("Medium: human soldier"),
  );
  const file = newCharacter(t, `name=${character.name}`, "race=human");
  const set = (...edits) => succeed(["set", file, ...edits]);
  const each = (group, values) => Object.entries(values).map(([id, value]) => `${group}.${id}=${value}`);
  set(...each("rules.options", character.rules.options), ...each("pcp", character.pcp));
  set(
    ...each("attributes", character.attributes),
    "class_and_wealth=poor-freeman",
    "class_boons+=hale-and-hearty",
  );
  set("boons.brave=1", "boons.follower=1", "banes.honorable=1", "banes.hothead=1");
  set(...character.packets.map((copy) => `packets+=${JSON.stringify(copy)}`));
  set(...each("skills", character.bought_skills), "school=soldier", "school_level=6");
  set(...each("proficiencies", character.proficiencies));

  const form = JSON.parse(succeed(["form", file, "--json"]));
  assert.equal(form.valid, true);
  for (const part of ["attributes", "skills", "derived"])
    assert.deepEqual(form.sheet[part], expect.sheet[part]);
  for (const [id, { left }] of Object.entries(expect.budgets))
    assert.equal(form.budgets[id].left, left ?? 0, id);
});

test("every example is legal, with no unknown key", () => {
  const files = readdirSync(join(root, "examples")).filter((name) => name.endsWith(".json"));
  const reports = jsonLines(succeed(["check", "--json", ...files], { cwd: join(root, "examples") }));
  assert.equal(reports.length, files.length);
  assert.deepEqual(
    reports.flatMap(({ warnings }) => warnings).filter(({ code }) => code === "unknown_key"),
    [],
  );
});

test("check answers a line for each line, and carries on past a damaged one", () => {
  const all = cases("swords");
  const lines = all.map(({ character }) => JSON.stringify(character));
  const judged = muster(["check", "-", "--json"], { input: lines.join("\n") });
  assert.equal(judged.status, 1);
  const names = all.map(({ character }) => character.name ?? "");
  assert.deepEqual(
    jsonLines(judged.stdout).map(({ name }) => name),
    names,
  );

  const damaged = muster(["check", "-", "--json"], { input: [lines[0], "{oops", lines[0]].join("\r\n") });
  assert.equal(damaged.status, 2);
  assert.deepEqual(
    jsonLines(damaged.stdout).map(({ valid }) => valid),
    [true, false, true],
  );
  assert.match(damaged.stderr, /standard input:2/);
});

test("set is all or none, and --force overrides the form", (t) => {
  const file = newCharacter(t);
  const before = readFileSync(file, "utf8");
  const refused = muster(["set", file, "attributes.str=3", "race=dwarf"]);
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /Dwarf needs 2 PCP in Race; you have 1\./);
  assert.equal(muster(["set", file, "attributes.str=3", "atributes.agi=3"]).status, 2);
  assert.equal(readFileSync(file, "utf8"), before);

  succeed(["set", file, "race=dwarf", "--force"]);
  assert.equal(muster(["check", file]).status, 1);
  succeed(["sheet", file]);
});

test("new never overwrites", (t) => {
  const file = newCharacter(t, "name=First");
  assert.equal(muster(["new", "swords", "-o", file, "name=Second"]).status, 2);
  assert.equal(JSON.parse(readFileSync(file, "utf8")).name, "First");
});

test("comments survive an edit", (t) => {
  const file = join(scratch(t), "hero.json");
  writeFileSync(file, '{\n  // ask the GM about the horse\n  "game": "swords"\n}\n');
  succeed(["set", file, "race=human"]);
  assert.match(readFileSync(file, "utf8"), /ask the GM about the horse/);
});

test("--rules replaces the character's own", () => {
  const result = muster(["check", soldier, "--json", "--rules", join(root, "rules/examples/heroic.json")]);
  const report = JSON.parse(result.stdout);
  assert.equal(report.rules.edition, "release-1.0");
  assert.equal(report.budgets.pcp.total, 20);
});

test("list shows a table, and suggests the nearest to a mistyped one", () => {
  assert.match(succeed(["list", "swords", "races"]), /dwarf/);
  const mistyped = muster(["list", "swords", "racez"]);
  assert.equal(mistyped.status, 2);
  assert.match(mistyped.stderr, /races/);
});

test("each example in the help of set works, in order", (t) => {
  const file = newCharacter(t);
  const examples = succeed(["set", "--help"]).match(/(?<=^ {2}muster set y\.json ).*/gm);
  assert.ok(examples.length > 5);
  for (const line of examples)
    succeed(["set", file, ...line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ""))]);
});

test("colour is used only on a terminal, and not with NO_COLOR", () => {
  const coloured = (text) => text.includes("\x1b[");
  const env = { ...process.env, TERM: "xterm", NO_COLOR: "" };
  assert.ok(coloured(musterInTerminal(["check", soldier], { env }).stdout));
  assert.ok(!coloured(musterInTerminal(["check", soldier], { env: { ...env, NO_COLOR: "1" } }).stdout));
  assert.ok(!coloured(succeed(["check", soldier], { env })));
});

test("a name stays text in every format", (t) => {
  const file = newCharacter(t, 'name=\x1b[2JŹdźbło <b>&"李 *x*');
  for (const command of ["check", "form", "sheet"]) {
    const { stdout } = muster([command, file]);
    assert.ok(stdout.includes('Źdźbło <b>&"李') && !stdout.includes("\x1b"), command);
  }
  const html = succeed(["sheet", file, "--format", "html"]);
  assert.ok(html.includes("Źdźbło &lt;b&gt;&amp;&quot;李") && !html.includes("<b>&"));
  assert.ok(succeed(["sheet", file, "--format", "markdown"]).includes("\\*x\\*"));
});

test("a sheet never replaces a character, whatever its file is called", (t) => {
  const folder = scratch(t);
  const text = readFileSync(soldier, "utf8");
  for (const name of ["party.jsonl", "HERO.JSON", "hero.txt"]) {
    const file = join(folder, name);
    writeFileSync(file, text);
    assert.equal(muster(["sheet", soldier, "-o", file]).status, 2, name);
    assert.equal(readFileSync(file, "utf8"), text);
  }
  for (let time = 0; time < 2; time++) succeed(["sheet", soldier, "-o", join(folder, "sheet.html")]);
});

test("a verdict under --rules says that the file keeps its own", (t) => {
  const file = newCharacter(t, "race=human");
  const rules = ["--rules", join(root, "rules/examples/heroic.json")];
  for (const args of [
    ["set", file, "name=Ysolde"],
    ["finish", file, "-i"],
  ])
    assert.match(muster([...args, ...rules]).stderr, /under .*heroic.json. The file keeps its own rules/);
});

test("a missile of one's own adds strength only if it is thrown or slung", () => {
  const shot = { tn: 7, damage: 1, type: "piercing" };
  const inventory = ["throwing", "bow"].map((id) => ({
    name: `My ${id}`,
    price: 0,
    proficiencies: [id],
    shot,
  }));
  const sheet = succeed(["sheet", "-"], {
    input: JSON.stringify({ game: "swords", attributes: { str: 4 }, inventory }),
  });
  assert.match(sheet, /My throwing .*7 \(3p\)/);
  assert.match(sheet, /My bow .*7 \(1p\)/);
});
