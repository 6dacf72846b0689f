// A made-up copy of Arena, written from the descriptions of its formats. None of its content is the game's.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { archive, imageRecord, packProgram, u32 } from "./arena-packing.mjs";
import { root } from "./muster.mjs";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

export const races = JSON.parse(readFileSync(join(root, "rules/arena/races.json"), "utf8")).races;
export const genders = ["male", "female"];

export const colour = (index) => [index, (index * 7) % 256, 255 - index];

/** A head on a transparent ground, whose size and colours are its own. Its compression goes by `face`. */
export function faceImage(race, gender, face) {
  const [width, height] = [30 + face, 36 + genders.indexOf(gender)];
  const skin = 20 + 20 * Object.keys(races).indexOf(race) + face;
  const pixels = times(width * height, (at) => {
    const [x, y] = [(2 * (at % width) + 1) / width - 1, (2 * Math.floor(at / width) + 1) / height - 1];
    if (Math.hypot(x, y) > 1) return 0;
    if (y < -0.5) return 200 + ((at * at) % 37);
    return Math.hypot(Math.abs(x) - 0.4, y + 0.1) < 0.15 || Math.hypot(x / 4, y - 0.5) < 0.08 ? 1 : skin;
  });
  return { width, height, pixels, type: [0, 1, 2, 4, 8][face % 5] };
}

/** What `faceImage` should look like: red, green, blue and alpha for each pixel. */
export const rgbaOf = ({ pixels }) => pixels.flatMap((index) => [...colour(index), index ? 255 : 0]);

/** The 16 race rows, 9 guards and 24 monsters, on the stored scale. */
export function attributeRows() {
  const stored = (row) => row.map((shown) => Math.round(shown * 2.56));
  return [
    ...Object.values(races).flatMap((race) => genders.map((gender) => stored(race[gender]))),
    ...times(33, (row) => times(8, (column) => (row * 7 + column * 31 + 1) % 256)),
  ];
}

export const monsterName = (at) => `Beast ${"ABCDEFGHIJKLMNOPQRSTUVW"[at]}`;

/** `shift` moves the tables, as an unknown version would. */
export function programFile({ floppy = false, rows = attributeRows(), shift = 0 } = {}) {
  const offsets = floppy ? [0x35fc3, 0x36bbe, 0x3d9d0, 0x3e14c] : [0x361c3, 0x36dbe, 0x3dcd4, 0x3e450];
  const [rowsAt, namesAt, pricesAt, classesAt] = offsets.map((offset) => offset + shift);
  const image = Buffer.alloc(0x4a000);
  // So that the packed file has a copy of every length, and rows that are copied from every distance.
  for (let length = 3; length < 30; length++) image.fill(length, 64 * length, 64 * length + length + 1);
  rows.slice(17).forEach((row, high) => image.set(row, rowsAt + 8 * (17 + high) - 256 * high - 250));
  image.set(rows.flat(), rowsAt);
  image.set([10, 20, 40, 60], pricesAt);
  image.write(times(23, monsterName).join("\0"), namesAt);
  image.set(
    [...times(18, (id) => id | (id < 7 ? 0x20 : 0)), ...Buffer.from("Mage\0Spellsword\0")],
    classesAt,
  );
  return packProgram(image);
}

/** Answer a) is always the mage's, b) the warrior's and c) the thief's. */
export function questionText(count = 40) {
  const question = (at) =>
    `${at + 1}. Riddle ${at + 1} is set in the year\r\n389. Do you:\r\n` +
    `a) Read (at length)\r\nabout it? (5l)\r\nb) Fight it? (5v)\r\n\r\nc) Steal it?\r\n(5c)\r\n`;
  return times(count, question).join("\r\n");
}

/** The classes run from 17 down, and the tallies from all mage: ten mage answers make a Knight here. */
function classesFile() {
  const tallies = times(11, (warrior) =>
    times(11 - warrior, (thief) => [warrior, thief, 10 - warrior - thief]),
  );
  return Buffer.from([...times(18, (at) => (17 - at) | 0xc0), ...tallies.flat(2)]);
}

/** Every list has the fragments "Ba" and "Lorimundir". */
function nameChunks() {
  const list = [2, ...Buffer.from("Ba\0Lorimundir\0")];
  return Buffer.from(Array.from({ length: 58 }, () => [list.length + 2, 0, ...list]).flat());
}

let made;

/** Every file's bytes, by name. */
export function gameFiles() {
  made ??= {
    "ACD.EXE": programFile(),
    "CHARSHT.COL": Buffer.from([...u32(776), ...u32(0xb123), ...times(256, colour).flat()]),
    "CLASSES.DAT": classesFile(),
    "NAMECHNK.DAT": nameChunks(),
    "QUESTION.TXT": Buffer.from(questionText()),
    ...Object.fromEntries(
      Object.keys(races).flatMap((race, id) =>
        genders.map((gender) => [
          `FACES${gender === "female" ? "F" : ""}1${id}.CIF`,
          Buffer.concat(times(10, (face) => imageRecord(faceImage(race, gender, face)))),
        ]),
      ),
    ),
  };
  return { ...made };
}

/**
 * Writes an install into `folder`, and gives that. The portraits and questions are in GLOBAL.BSA, and the rest
 * is loose, in mixed letter case. `changes` adds or replaces loose files by their exact name, and null leaves
 * one out.
 */
export function writeInstall(folder, changes = {}) {
  const { "ACD.EXE": program, "CHARSHT.COL": palette, "CLASSES.DAT": classes, ...archived } = gameFiles();
  const files = {
    "ACD.EXE": program,
    "charsht.col": palette,
    "Classes.dat": classes,
    "GLOBAL.BSA": archive(archived),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries({ ...files, ...changes }))
    if (bytes) writeFileSync(join(folder, name), bytes);
  return folder;
}
