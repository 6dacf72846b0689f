import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { muster, root, scratch } from "../support/muster.mjs";

const swords = (rest) => JSON.stringify({ game: "swords", ...rest });
const quantity = (number) => swords({ inventory: [{ id: "longbow", quantity: number }] });

const unreadable = {
  empty: ["", /empty/],
  "cut off": ['{\n  "game": "swords",\n  "name": "Yso', /:3:/],
  "not UTF-8": [Buffer.from('{"game": "swords", "name": "Ren\xe9e"}', "latin1"), /UTF-8/],
  "no object": ["[1, 2]", /object/],
  "no game": ["{}", /game/],
  "another game": ['{"game": "chess"}', /game: .*chess/],
  "a newer format": [swords({ format: 3 }), /format: .*format 3.*Update/],
  "a repeated key": ['{"game": "swords", "race": "human", "race": "zell"}', /race/],
  "a wrong type": [swords({ attributes: { str: "mighty" } }), /attributes\.str: /],
  "a quantity of -1": [quantity(-1), /inventory\[0\]\.quantity: /],
  "a quantity of 1.5": [quantity(1.5), /inventory\[0\]\.quantity: .*whole/],
  "a quantity of 4294967297": [quantity(4294967297), /inventory\[0\]\.quantity: .*1,?000,?000/],
  "deep nesting": [`{"game": "swords", "x": ${"[".repeat(40)}${"]".repeat(40)}}`, /32/],
  "too large": [swords({ x: "x".repeat(1 << 20) }), /1 MiB/],
  "too long a list": [swords({ packets: Array(2001).fill("athlete") }), /packets: .*2,?000/],
  "too long a name": [swords({ name: "n".repeat(201) }), /name: .*200/],
  "broken house rules": [
    swords({ rules: { tables: { races: { zell: { tier: [] } } } } }),
    /rules\.tables\.races\.zell\.tier/,
  ],
};

for (const [kind, [content, cause]] of Object.entries(unreadable)) {
  test(`a file is refused, named and left alone: ${kind}`, (t) => {
    const folder = scratch(t);
    const file = join(folder, "hero.json");
    writeFileSync(file, content);
    for (const args of [
      ["check", file],
      ["set", file, "name=Ysolde"],
    ]) {
      const { status, stdout, stderr } = muster(args);
      assert.equal(status, 2);
      assert.equal(stdout, "");
      assert.ok(stderr.includes(file), stderr);
      assert.match(stderr.replaceAll(file, ""), cause);
    }
    assert.deepEqual(readFileSync(file), Buffer.from(content));
    assert.deepEqual(readdirSync(folder), ["hero.json"]);
  });
}

test("a missing file, a folder and wrong usage give exit 2", (t) => {
  const folder = scratch(t);
  for (const args of [
    ["check", join(folder, "none.json")],
    ["check", folder],
    ["chek"],
    ["sheet"],
    ["new", "chess"],
  ])
    assert.equal(muster(args).status, 2, args.join(" "));
});

test("a byte-order mark, UTF-16, CRLF and comments read as the clean file does", () => {
  const clean = readFileSync(join(root, "examples/soldier.json"), "utf8");
  const form = (input) => muster(["form", "-", "--json"], { input }).stdout;
  const expected = form(clean);
  assert.equal(JSON.parse(expected).valid, true);
  const utf16 = () => Buffer.from(`\ufeff${clean}`, "utf16le");
  for (const saved of [`\ufeff${clean}`, utf16(), utf16().swap16(), clean.replaceAll("\n", " // mine\r\n")])
    assert.equal(form(saved), expected);
});
