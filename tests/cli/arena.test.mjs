import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { cases, jsonLines, muster, musterInTerminal, scratch, succeed } from "../support/muster.mjs";

const words = (line) => line.split(" ");
const roll = (line) => jsonLines(succeed(words(`arena roll --json ${line}`)));
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function walkThrough(args, answers) {
  const input = answers.map((answer) => `${answer}\n`).join("");
  return musterInTerminal(["new", "arena", ...args], { input, env: { ...process.env, NO_COLOR: "1" } });
}

test("roll repeats a roll of the original from its state", () => {
  const { character, expect } = cases("arena-rolls")[0];
  const options = ["class", "race", "gender", "dice", "state"].map((key) => `--${key} ${character[key]}`);
  const [sheet] = roll(options.join(" "));
  assert.deepEqual(sheet.rolled, expect.sheet.rolled);
  assert.equal(sheet.gold, expect.sheet.gold);
});

test("roll prints a seed that gives the same character again", () => {
  const first = muster(["arena", "roll"]);
  const [, seed] = first.stderr.match(/^Seed: (\d+)$/m);
  assert.equal(succeed(["arena", "roll", "--seed", seed]), first.stdout);
  assert.notEqual(succeed(["arena", "roll"]), first.stdout);
});

// The picks were worked out in Python from the description in docs/reference/arena.md.
test("a seed's picks never change, whatever else is fixed", () => {
  const picks = (sheet) => [sheet.state, sheet.race, sheet.gender, sheet.name, sheet.portrait];
  const [free] = roll("--seed 7");
  assert.equal(free.class, "assassin");
  assert.deepEqual(picks(free), [3097284135, "argonian", "female", "Sissah", 0]);
  assert.deepEqual(picks(roll("--seed 7 --class MAGE")[0]), picks(free));
  assert.deepEqual(roll("--seed 7 --count 3")[0], free);
});

test("roll saves a legal file with the same sheet, and overwrites none", (t) => {
  const file = join(scratch(t), "hero.json");
  const args = ["arena", "roll", "--json", "--race", " Dark Elf", "--name", "Žofie", "-o", file];
  const sheet = JSON.parse(succeed(args));
  assert.deepEqual([sheet.name, sheet.race], ["Žofie", "dark-elf"]);
  assert.equal(muster(args).status, 2);
  const form = JSON.parse(succeed(["form", file, "--json"]));
  assert.equal(form.valid, true);
  assert.deepEqual(form.sheet, sheet);
});

test("many characters are legal, and cover every class and race", () => {
  const input = succeed(words("arena roll --seed many --count 300 --dice original -o -"));
  assert.equal(jsonLines(succeed(["check", "--json", "-"], { input })).length, 300);
  const different = (key) => new Set(jsonLines(input).map((file) => file[key])).size;
  assert.deepEqual(["class", "race", "gender", "portrait", "state"].map(different), [18, 8, 2, 10, 300]);
});

test("roll meets targets, or says that it cannot", () => {
  for (const { attributes } of roll("--seed 1 --count 5 --race nord --at-least str=80,Luck>=60"))
    assert.ok(attributes.str >= 80 && attributes.luc >= 60);
  const { status, stdout, stderr } = muster(words("arena roll --race breton --at-least str=80"));
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /falls 5 points short/);
});

test("odds gives exact fractions, and a chart", () => {
  const { outcomes } = JSON.parse(succeed(words("arena odds --roll 20 --json")));
  assert.deepEqual([outcomes[3], outcomes[4], outcomes[12]], [undefined, "1/625", "17/125"]);
  assert.match(succeed(words("arena odds --roll 20")), /^ +12 +13\.6% +56\.8% +█{40}$/m);
  const question = "arena odds --race nord --gender male --at-least str=70 --at-least end=65";
  assert.match(succeed(words(question)), /80\.7%.*0\.2 rerolls.*984847228\/1220703125/s);
  assert.match(succeed(words(question)), /documented dice.*80\.7%.*original dice.*49\.1%/s);
  assert.match(succeed(words("arena odds --roll 20")), /documented dice.*original dice/s);
  const { dice: named, ...original } = JSON.parse(succeed(words(`${question} --dice original --json`)));
  assert.deepEqual([named, original.fraction], ["original", "79177031/161243136"]);
  const { dice, by_dice, ...documented } = JSON.parse(succeed(words(`${question} --json`)));
  assert.deepEqual([dice, by_dice], ["documented", { documented, original }]);
});

test("wrong usage names the option and the cause", () => {
  for (const [line, message] of [
    ["arena roll --class mgae", /--class: .*"mage"/],
    ["arena roll --state 65536", /--state: .*multiple of 65,536/],
    ["arena roll --state 1 --seed 1", /not both/],
    ["arena roll --state 1.000", /--state: /],
    ["arena roll --count 0", /--count: /],
    ["arena roll --name \u00a0", /--name: must not be blank/],
    ["arena roll --at-least str", /--at-least: write targets as/],
    ["arena roll --at-least str>50", /--at-least: write targets as/],
    ["arena roll --at-least str=5.5", /--at-least\.str: must be a whole number/],
    ["arena roll --at-least stre=50", /--at-least: .*"str"/],
    ["arena odds --roll 101", /--roll: .*1 to 100/],
    ["arena odds --roll 20 --race nord", /--race: does not go with --roll/],
    ["arena odds --race nord --at-least str=50", /--gender is missing/],
    ["new swords --seed 1", /--seed: is only for Arena/],
  ]) {
    const { status, stdout, stderr } = muster(words(line));
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
});

test("without a terminal, new and set make a character", (t) => {
  const file = join(scratch(t), "hero.json");
  const { expect } = cases("arena").at(-1);
  succeed(["new", "arena", "-o", file, "--dice", "original"]);
  assert.equal(readJson(file).state % 2, 1);
  succeed(["set", file, ...words("name=Hrolf class=warrior race=nord state=314159265")]);
  assert.equal(muster(["check", file]).status, 1);
  assert.equal(muster(["set", file, "bonus.end=15"]).status, 1);
  succeed(["set", file, "bonus.end=14"]);
  succeed(["check", file]);
  assert.match(succeed(["sheet", file]), new RegExp(`Health +${expect.sheet.health} +33 while creating`));
  assert.match(succeed(["sheet", file, "--format", "html"]), /<svg/);
});

test("list shows each of Arena's tables", () => {
  const tables = JSON.parse(succeed(words("list arena --json")));
  for (const [id, table] of Object.entries(tables))
    assert.ok(succeed(["list", "arena", id]).includes(Object.values(table).at(-1).name), id);
  assert.match(succeed(words("list arena races")), /Nord +male +50 +30 +30 +30 +40 +50 +40 +40/);
});

test("the wizard asks in the game's order, and again after each bad answer", (t) => {
  const file = join(scratch(t), "hero.json");
  const { status, stdout } = walkThrough(
    ["--seed", "7", "-o", file],
    [
      ["moon", ""],
      ["", "list", "mgae", "b", "19", "Battlemage"],
      [" ", "x".repeat(201), "Talin"],
      ["x", "f"],
      ["high", "morrowind"],
      [
        "keep",
        "str 99",
        "str -1",
        "wit 1",
        "?",
        "str 2",
        "reroll",
        "luck +3 end=1",
        "luc -1",
        "auto",
        "keep",
      ],
      ["10", "x", "3"],
    ].flat(),
  );
  assert.equal(status, 0, stdout);
  assert.match(
    stdout,
    /Where will you play.*Class\?.*dagger.*Name\?.*Gender\?.*Province.*Your home.*Roll 1.*shows it now.*Roll 2.*Fire Dart.*Portrait\?/s,
  );
  const { bonus, ...rest } = readJson(file);
  delete rest.id;
  assert.deepEqual(rest, {
    ...{ format: 2, game: "arena", name: "Talin", class: "battlemage", race: "dark-elf", gender: "female" },
    ...{ dice: "documented", state: 3097284135, rerolls: 1, portrait: 3 },
    other_rolls: [{ reroll: 0, bonus: { str: 2 } }],
  });
  assert.deepEqual([bonus.str, bonus.luc], [undefined, 2]);
  succeed(["check", file]);
});

test("the wizard's quiz suggests a class, which may be declined", (t) => {
  const warriorAnswers = [..."acbabcacba"];
  const rest = ["Talin", "male", "nord", "auto", "keep", ""];
  for (const [reply, expected] of [
    [["yes"], "knight"],
    [["no", "1"], "mage"],
  ]) {
    const file = join(scratch(t), "hero.json");
    walkThrough(["-o", file], ["game", "quiz", "d", ...warriorAnswers, ...reply, ...rest]);
    assert.deepEqual([readJson(file).class, readJson(file).dice], [expected, "original"]);
  }
});

test("ending the input early leaves no file", (t) => {
  const folder = scratch(t);
  const answers = ["", "list", "1", "Talin", "male", "nord", "auto", "keep"];
  const { status, stdout } = walkThrough(["-o", join(folder, "hero.json")], answers);
  assert.equal(status, 2);
  assert.match(stdout, /nothing was saved/);
  assert.deepEqual(readdirSync(folder), []);
});

test("the wizard asks nothing when it could not save", (t) => {
  const file = join(scratch(t), "hero.json");
  writeFileSync(file, "mine");
  for (const path of [file, join(scratch(t), "nowhere/hero.json")]) {
    const { status, stdout } = walkThrough(["-o", path], []);
    assert.equal(status, 2);
    assert.match(stdout, /^muster: .*hero\.json: (already exists|cannot write)/);
  }
  assert.equal(readFileSync(file, "utf8"), "mine");
});
