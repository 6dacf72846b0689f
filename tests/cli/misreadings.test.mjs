// Input that could be taken for something else is read as it was meant, or gets a message.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { jsonLines, muster, program, scratch, succeed } from "../support/muster.mjs";

const human = { game: "swords", race: "human" };
const text = (file) => (typeof file === "string" ? file : JSON.stringify(file));
const form = (file, ...options) =>
  JSON.parse(muster(["form", "-", "--json", ...options], { input: text(file) }).stdout);
const unclear = (file) => form(file).errors.filter(({ code }) => code === "ambiguous_number");
const withItem = (item) => ({ ...human, inventory: [{ name: "Horse", price: "0", ...item }] });

test("a stored number that reads two ways opens as it did, with an error that gives both", () => {
  assert.equal(form(withItem({ price: "1.000 gp" })).budgets.money.spent, 240);
  assert.equal(form(withItem({ price: "1,000 cp" })).budgets.money.spent, 1000);
  const [{ field, message }] = unclear(withItem({ price: "1.000 gp" }));
  assert.equal(field, "inventory[0].price");
  assert.match(message, /as 1 or as 1000\. Write the one/);

  for (const item of [
    { price: "2 gp 1,500 sp" },
    { weight: "1.250" },
    { quantity: "2.000" },
    { quantity: "2,000" },
  ])
    assert.equal(unclear(withItem(item)).length, 1, text(item));
  assert.equal(unclear(text(withItem({ quantity: 7 })).replace("7", "2.000")).length, 1);
  const priced = { ...human, rules: { tables: { items: { longsword: { price: "1.500 gp" } } } } };
  assert.equal(unclear(priced).length, 1);
});

test("a number that reads one way gets no error", () => {
  for (const price of [
    "1000 gp",
    "1.5 gp",
    "0.125 gp",
    "1,000,000 cp",
    "1,000.5 gp",
    "1.1250 gp",
    "1 gp,100 sp",
  ])
    assert.deepEqual(unclear(withItem({ price })), [], price);
  for (const item of [{ weight: 1.125 }, { quantity: "1,500" }, { quantity: "3.0" }])
    assert.deepEqual(unclear(withItem(item)), [], text(item));
});

test("a weight may have a decimal comma, unless that could mark thousands", () => {
  assert.equal(form(withItem({ weight: "1,5" })).sheet.encumbrance.weight, 1.5);
  assert.equal(unclear(withItem({ weight: "1,500" })).length, 1);
});

test("list says what it could not read of house rules", () => {
  const input = text({ options: { own_item: "forbidden" } });
  const { status, stderr } = muster(["list", "swords", "--rules", "-"], { input });
  assert.equal(status, 0);
  assert.match(stderr, /options.own_item: .*Did you mean "own_items"/);
});

test("a number that reads two ways is refused where it is typed", () => {
  const input = text(withItem({}));
  for (const args of [
    ["set", "-", "inventory[0].price=1.000 cp"],
    ["set", "-", "inventory.Horse=2.000"],
    ["set", "-", "inventory.Horse+=2,000"],
    ["set", "-", "inventory[0].quantity+=2.000"],
    ["set", "-", 'inventory+={"name": "Cart", "price": "0", "weight": 1.500}'],
  ]) {
    const { status, stderr } = muster(args, { input });
    assert.equal(status, 2, args.join(" "));
    assert.match(stderr, /can be read as [\d.]+ or as \d+/);
  }
});

test("an option that reads two ways is refused", () => {
  const { status, stdout, stderr } = muster(["npc", "--json", "--seed", "1", "--count", "1.000"]);
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /--count: "1.000" can be read as 1 or as 1000/);
});

test("a house rule that nothing reads is an error in either game", () => {
  for (const [file, key] of [
    [{ ...human, rules: { options: { own_item: "forbidden" } } }, "rules.options.own_item"],
    [{ game: "arena", rules: { max_reroll: 0 } }, "rules.max_reroll"],
  ]) {
    const { status, stdout } = muster(["check", "-", "--json"], { input: text(file) });
    assert.equal(status, 1);
    assert.match(JSON.parse(stdout).errors.find(({ field }) => field === key).message, /Did you mean/);
  }
});

test("a hint is near, or there is none", () => {
  const hint = (choices) =>
    form({ ...human, ...choices }).errors.find(({ code }) => code === "unknown_id").message;
  assert.equal(hint({ boons: ["dragon-blood"] }), 'There is no boon "dragon-blood".');
  assert.equal(hint({ inventory: ["book"] }), 'There is no catalogue item "book".');
  assert.match(hint({ school: "soldiers school" }), /Did you mean "soldier"\?/);
  assert.match(hint({ attributes: { strenght: 2 } }), /Did you mean "str"\?/);
  assert.match(hint({ race: "dwraf" }), /Did you mean "dwarf"\?/);
});

test("subjects follow their skill's id when house rules rename it", (t) => {
  const renamed = (name) => ({ tables: { skills: { knowledge: { name } } } });
  const rules = join(scratch(t), "rules.json");
  writeFileSync(rules, text(renamed("Learning")));
  const stored = {
    ...human,
    rules: renamed("Lore"),
    pcp: { skills: 3 },
    bought_skills: { "Lore (Tides)": 1 },
    packets: [{ id: "academic", picks: ["Lore (Law)", "Herbs", "Chymistry"] }],
  };
  const { errors, sheet } = form(stored, "--rules", rules);
  assert.deepEqual(
    errors.filter(({ section }) => section === "skills"),
    [],
  );
  assert.deepEqual([sheet.skills["Learning (Tides)"], sheet.skills["Learning (Law)"]], [1, 1]);

  const again = succeed(["set", "-", "rules.tables.skills.knowledge.name=Wisdom"], { input: text(stored) });
  assert.deepEqual(
    [form(again).sheet.skills["Wisdom (Tides)"], form(again).sheet.skills["Wisdom (Law)"]],
    [1, 1],
  );
});

test("a file of one character a line reads with any line ends", () => {
  // Past the first MiB, so that line ends fall on the edges of the pieces that are read.
  const names = Array.from({ length: 70 }, (_, at) => `No. ${at}`);
  const lines = names.map((name) => text({ ...human, name, biography: { notes: "x".repeat(19_000) } }));
  for (const end of ["\n", "\r\n", "\r"]) {
    const { stdout, stderr } = muster(["check", "-", "--json"], { input: [...lines, "{oops"].join(end) });
    assert.deepEqual(
      jsonLines(stdout)
        .slice(0, 70)
        .map(({ name }) => name),
      names,
    );
    assert.match(stderr, /standard input:71:/);
  }
  assert.equal(form('{"game": "swords", // a comment\r"name": "Old Mac"\r}').name, "Old Mac");
});

test("what a killed set left is cleared by the next, and nothing else is", (t) => {
  const cwd = scratch(t);
  writeFileSync(join(cwd, "y.json"), text(human));
  for (const name of [".muster-config", ".muster-draft-aB3xYz", ".muster-draft-inUse1"])
    writeFileSync(join(cwd, name), '{"game": "swo');
  // A writer that still lives holds a lock on its draft.
  execFileSync("flock", [".muster-draft-inUse1", program, "set", "y.json", "name=Ysolde"], {
    cwd,
    stdio: "pipe",
  });
  assert.deepEqual(readdirSync(cwd).sort(), [".muster-config", ".muster-draft-inUse1", "y.json"]);
  assert.equal(JSON.parse(readFileSync(join(cwd, "y.json"), "utf8")).name, "Ysolde");
});

test("a set that is killed halfway through its write leaves the file as it was", (t) => {
  const cwd = scratch(t);
  const before = text({ ...human, biography: { notes: "x".repeat(10_000) } });
  writeFileSync(join(cwd, "y.json"), before);
  // The system stops a program at the byte that passes this limit on a file's size.
  const limited = ["--fsize=4096", "--core=0", program, "set", "y.json", "name=Ysolde"];
  const { signal, stderr } = spawnSync("prlimit", limited, { cwd, encoding: "utf8" });
  assert.ok(signal === "SIGXFSZ" || /cannot write: File too large/.test(stderr), stderr);
  assert.equal(readFileSync(join(cwd, "y.json"), "utf8"), before);
  succeed(["set", "y.json", "name=Ysolde"], { cwd });
  assert.deepEqual(readdirSync(cwd), ["y.json"]);
});
