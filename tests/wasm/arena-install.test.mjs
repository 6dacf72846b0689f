import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PNG } from "pngjs";

import {
  attributeRows,
  faceImage,
  gameFiles,
  genders,
  races,
  rgbaOf,
  writeInstall,
} from "../support/arena-install.mjs";
import { archive } from "../support/arena-packing.mjs";
import { askBoth } from "../support/doors.mjs";
import { scratch } from "../support/muster.mjs";

/** Sends both builds what they ask for, and gives their last reply. */
function readInstall(folder) {
  const files = new Map(
    readdirSync(folder).map((name) => [name.toUpperCase(), readFileSync(join(folder, name))]),
  );
  const parts = [];
  for (let round = 0; round < 8; round++) {
    const [reply] = askBoth([{ op: "arena_install", parts }]);
    if (!reply.result?.needs) return reply;
    for (const need of reply.result.needs) {
      const file = files.get(need.name);
      const base64 = file?.subarray(need.offset, need.offset + need.length).toString("base64");
      parts.push({ ...need, size: file?.length, base64 });
    }
  }
  assert.fail("the needs never end");
}

test("both builds read every portrait, the table and the quiz, from an archive too large to send", (t) => {
  const files = { "MUSIC.XMI": Buffer.alloc(17e6), ...gameFiles() };
  const changes = { "GLOBAL.BSA": archive(files), "ACD.EXE": null, "charsht.col": null };
  const { portraits, quiz, tables, notes } = readInstall(writeInstall(scratch(t), changes)).result;
  assert.deepEqual(notes, []);
  for (const race of Object.keys(races)) {
    for (const gender of genders) {
      const shown = portraits[`${race} ${gender}`].map((url) => {
        const { width, data } = PNG.sync.read(
          Buffer.from(url.replace("data:image/png;base64,", ""), "base64"),
        );
        return { width, data };
      });
      const drawn = Array.from({ length: 10 }, (_, face) => faceImage(race, gender, face));
      assert.deepEqual(
        shown,
        drawn.map((image) => ({ width: image.width, data: Buffer.from(rgbaOf(image)) })),
      );
    }
  }
  const rows = [...tables.race_attributes, ...tables.guards, ...tables.monsters];
  assert.deepEqual(
    rows.map(({ stored }) => Object.values(stored)),
    attributeRows(),
  );

  const portrait = portraits["nord male"][4];
  const [asked, sheet] = askBoth([
    { op: "arena_quiz", quiz, state: 12345, answers: Array(10).fill("mage") },
    { op: "sheet", character: { game: "arena" }, format: "html", portrait },
  ]);
  // From this state, the generator's first output is 34893.
  assert.equal(asked.result.questions[0].text, `Riddle ${1 + (34893 % 40)} is set in the year 389. Do you:`);
  assert.equal(asked.result.class, "knight");
  assert.ok(sheet.result.includes(portrait));
});

test("each bad file gets one note, and the rest is read", (t) => {
  const { portraits, quiz, tables, notes } = readInstall(
    writeInstall(scratch(t), {
      "faces12.cif": gameFiles()["FACES12.CIF"].subarray(0, -1),
      "FACES13.CIF": Buffer.alloc(9e6),
      "Classes.dat": null,
      "ACD.EXE": Buffer.from("MZ"),
    }),
  ).result;
  assert.deepEqual(
    notes.map((note) => note.split(":")[0]),
    ["FACES12.CIF", "FACES13.CIF", "CLASSES.DAT", "ACD.EXE"],
  );
  assert.deepEqual(
    [Object.keys(portraits).length, quiz.questions.length, quiz.tallies.length, tables],
    [14, 40, 55, undefined],
  );
});

test("a folder that is not the game's is refused", (t) => {
  assert.match(readInstall(scratch(t)).error.message, /none of Arena's files/);
});

test("a part must be base64, and a portrait a PNG's data URL", () => {
  const [part, sheet] = askBoth([
    { op: "arena_install", parts: [{ name: "A.EXE", size: 1, base64: "*" }] },
    { op: "sheet", character: { game: "arena" }, format: "html", portrait: 'data:image/png;base64,"><b>' },
  ]);
  assert.match(part.error.message, /parts\[0\]\.base64/);
  assert.doesNotMatch(sheet.result, /<img/);
});
