import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import {
  attributeRows,
  faceImage,
  gameFiles,
  programFile,
  questionText,
  rgbaOf,
  writeInstall,
} from "../support/arena-install.mjs";
import { imageRecord } from "../support/arena-packing.mjs";
import { muster, musterInTerminal, root, scratch, succeed } from "../support/muster.mjs";

const knight = join(root, "examples/knight.json");
const install = (t, changes) => writeInstall(scratch(t), changes);
const pixelsOf = (png) => [...PNG.sync.read(png).data];

function portrait(folder, face, output = "-") {
  const choice = ["--race", "nord", "--gender", "female", "--face", String(face)];
  const result = muster(["arena", "portrait", "--game-dir", folder, ...choice, "-o", output], {
    encoding: "buffer",
  });
  return { ...result, stderr: result.stderr.toString() };
}

const list = (folder, ...args) => muster(["list", "arena", "--game-dir", folder, ...args]);

function takeQuiz(folder, answer) {
  const input = ["", "quiz", ...Array(10).fill(answer), ""].join("\n");
  return musterInTerminal(["new", "arena", "--game-dir", folder], { input }).stdout;
}

test("portrait saves each compression type at its own size", (t) => {
  const [folder, file] = [install(t), join(scratch(t), "face.png")];
  for (const face of [0, 1, 2, 3, 9]) {
    assert.equal(portrait(folder, face, file).status, 0);
    const { width, height, data } = PNG.sync.read(readFileSync(file));
    const image = faceImage("nord", "female", face);
    assert.deepEqual([width, height, [...data]], [image.width, image.height, rgbaOf(image)]);
  }
});

test("an image with copies from far back survives both kinds of LZ", (t) => {
  let state = 1;
  const next = (count) => (state = (state * 48271) % 2147483647) % count;
  const pixels = [];
  while (pixels.length < 12000) {
    const from = Math.max(0, pixels.length - 1 - next(4096));
    pixels.push(next(256), next(256), ...pixels.slice(from, from + 3 + next(58)));
  }
  const image = { width: 120, height: 100, pixels: pixels.slice(0, 12000) };
  const folder = install(t, {
    "FACESF12.CIF": Buffer.concat([4, 8].map((type) => imageRecord({ ...image, type }))),
  });
  for (const face of [0, 1]) assert.deepEqual(pixelsOf(portrait(folder, face).stdout), rgbaOf(image));
});

test("a loose file comes before the archive, and an image's own palette before the game's", (t) => {
  const palette = [0, 0, 0, 63, 21, 0, ...Array(762).fill(0)];
  const record = imageRecord({ width: 2, height: 1, pixels: [0, 1], type: 0, palette });
  const folder = install(t, { "FacesF12.cif": record, "charsht.col": null });
  assert.deepEqual(pixelsOf(portrait(folder, 0).stdout), [0, 0, 0, 0, 255, 85, 0, 255]);
  assert.match(portrait(folder, 1).stderr, /FACESF12\.CIF: ends before face 1/);
});

test("the game may be one folder down", (t) => {
  const outer = scratch(t);
  writeInstall(join(outer, "Arena"));
  assert.equal(portrait(outer, 0).status, 0);
});

test("a portrait that cannot be read names its file and writes nothing, and the tables still work", (t) => {
  const output = join(scratch(t), "face.png");
  const wholeArchive = readFileSync(join(install(t), "GLOBAL.BSA"));
  for (const [changes, message] of [
    [{ "GLOBAL.BSA": null }, /FACESF12\.CIF: is not in the game's folder/],
    [{ "GLOBAL.BSA": wholeArchive.subarray(0, -5) }, /GLOBAL\.BSA: is cut off/],
    [{ "GLOBAL.BSA": Buffer.alloc(0) }, /GLOBAL\.BSA: is cut off/],
    [{ "charsht.col": null }, /CHARSHT\.COL: is not in the game's folder/],
    [{ "charsht.col": Buffer.alloc(100) }, /CHARSHT\.COL: is not a palette/],
    [
      { "FACESF12.CIF": gameFiles()["FACESF12.CIF"].subarray(0, 50) },
      /FACESF12\.CIF: image 0: it is cut off/,
    ],
  ]) {
    const folder = install(t, changes);
    const { status, stderr } = portrait(folder, 0, output);
    assert.deepEqual([status, existsSync(output)], [2, false]);
    assert.match(stderr, message);
    assert.equal(list(folder, "monsters").status, 0);
  }
});

test("what is no folder, no file or past the limit is refused", (t) => {
  const folder = install(t);
  assert.match(portrait(join(folder, "nowhere"), 0).stderr, /--game-dir: .*nowhere: cannot read/);
  assert.match(portrait(folder, 10).stderr, /--face: .*0 to 9/);
  truncateSync(join(folder, "GLOBAL.BSA"), 64 * 2 ** 20 + 1);
  assert.match(portrait(folder, 0).stderr, /GLOBAL\.BSA: .*64 MiB/);
  mkdirSync(join(folder, "FACESF12.CIF"));
  assert.match(portrait(folder, 0).stderr, /FACESF12\.CIF: cannot read/);
});

test("the install is never written to", (t) => {
  const folder = install(t);
  const contents = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  const before = contents();
  assert.equal(portrait(folder, 0, join(folder, "GLOBAL.BSA")).status, 2);
  assert.equal(muster(["sheet", knight, "--game-dir", folder, "-o", join(folder, "ACD.EXE")]).status, 2);
  list(folder);
  takeQuiz(folder, "a");
  assert.deepEqual(contents(), before);
});

test("the HTML sheet has the game's portrait, or says why it has ours", (t) => {
  const sheet = (folder) => muster(["sheet", knight, "--format", "html", "--game-dir", folder]);
  const { race, gender, portrait: face } = JSON.parse(readFileSync(knight, "utf8"));
  const [, base64] = sheet(install(t)).stdout.match(/<img [^>]*base64,([^"]+)"/);
  assert.deepEqual(pixelsOf(Buffer.from(base64, "base64")), rgbaOf(faceImage(race, gender, face)));
  const { status, stdout, stderr } = sheet(install(t, { "GLOBAL.BSA": null }));
  assert.equal(status, 0);
  assert.match(stdout, /<svg/);
  assert.match(stderr, /FACESF11\.CIF: .*own drawing/);
});

test("list shows all 49 rows from either program, and prefers the CD's", (t) => {
  for (const changes of [
    { "A.EXE": Buffer.from("MZ") },
    { "ACD.EXE": null, "a.exe": programFile({ floppy: true }) },
  ]) {
    const folder = install(t, changes);
    const { stdout, stderr } = list(folder, "--json");
    const { race_attributes: people, guards, monsters } = JSON.parse(stdout);
    assert.equal(stderr, "");
    assert.deepEqual([people.length, guards.length, monsters.length], [16, 9, 24]);
    assert.deepEqual(
      [...people, ...guards, ...monsters].map(({ stored }) => Object.values(stored)),
      attributeRows(),
    );
    assert.match(list(folder).stdout, /Nord, male +50 +30 .*Guard 9 .*Beast W .*Monster 24/s);
    // Stored as 64, 95 and 126.
    assert.match(list(folder, "Monsters").stdout, /Beast A +25 +37 +49 /);
  }
});

test("list says where the game's races differ from ours, as the game would show them", (t) => {
  const rows = attributeRows();
  rows[0][0] = 76; // Shown as 30, like 77.
  rows[5][7] = 154;
  const { status, stderr } = list(install(t, { "ACD.EXE": programFile({ rows }) }), "races");
  assert.equal(status, 0);
  assert.match(
    stderr,
    /^muster: ACD\.EXE: differs .* female Nord has Luck 60, but Muster rolls from 50\.\n$/,
  );
});

test("a program that cannot be read is named, and the rest still works", (t) => {
  for (const [program, message] of [
    [null, /ACD\.EXE: is not in the game's folder, and nor is A\.EXE/],
    [gameFiles()["ACD.EXE"].subarray(0, 3000), /ACD\.EXE: is cut off/],
    [programFile({ shift: 16 }), /ACD\.EXE: is of a version that Muster does not know/],
  ]) {
    const folder = install(t, { "ACD.EXE": program });
    const [guards, classes] = [list(folder, "guards"), list(folder, "classes")];
    assert.deepEqual([guards.status, classes.status, portrait(folder, 0).status], [2, 0, 0]);
    assert.match(guards.stderr, message);
    assert.match(classes.stderr, message);
  }
  assert.match(muster(["list", "arena", "guards"]).stderr, /--game-dir/);
  assert.doesNotMatch(succeed(["list", "arena"]), /guards/);
});

test("the wizard asks the game's questions, however they were saved, and suggests the game's class", (t) => {
  const text = questionText();
  for (const saved of [
    null,
    text.replaceAll("\r", ""),
    text.replaceAll("\n", ""),
    `\ufeff${text}`,
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ]) {
    const shown = takeQuiz(install(t, { "question.txt": saved }), "a");
    assert.equal(new Set(shown.match(/Riddle \d+ is set in the year 389\. Do you:/g)).size, 10);
    assert.match(
      shown,
      /a\) +Read \(at length\) about it\?\s+b\) +Fight it\?\s+c\) +Steal it\?\s.*suggest: Knight/s,
    );
    assert.doesNotMatch(shown, /\(5|QUESTION\.TXT/);
  }
});

test("each half of the quiz falls back on ours", (t) => {
  assert.match(takeQuiz(install(t, { "Classes.dat": null }), "a"), /CLASSES\.DAT: .*Riddle.*suggest: Mage/s);
  assert.match(
    takeQuiz(install(t, { "QUESTION.TXT": questionText().slice(0, -9) }), "a"),
    /QUESTION\.TXT: the quiz leaves out .*question 40.*Riddle/s,
  );
  assert.match(
    takeQuiz(install(t, { "QUESTION.TXT": questionText(9) }), "a"),
    /QUESTION\.TXT: has 9 questions.*The only bridge/s,
  );
  assert.match(takeQuiz(install(t, { "QUESTION.TXT": questionText(12) }), "a"), /only 12 of the 40.*Riddle/s);
});
