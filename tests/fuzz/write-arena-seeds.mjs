// Writes starting inputs for the fuzzers of Arena's files into their folders under build/fuzz.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { gameFiles, programFile, questionText } from "../support/arena-install.mjs";
import { archive, imageRecord, packProgram } from "../support/arena-packing.mjs";
import { veteranFile } from "../support/arena-saves.mjs";
import { root } from "../support/muster.mjs";

const files = gameFiles();
const image = { width: 8, height: 8, pixels: Array.from({ length: 64 }, (_, at) => (at >> 2) % 5) };
const seeds = {
  archive: [archive({ "QUESTION.TXT": Buffer.from(questionText(1)), "a.cif": Buffer.from("pixels") })],
  images: [
    ...[0, 2, 4, 8].map((type) => imageRecord({ ...image, type })),
    imageRecord({ ...image, type: 1, palette: Array(768).fill(63) }),
    files["CHARSHT.COL"],
  ],
  program: [files["ACD.EXE"], programFile({ floppy: true }), packProgram(Buffer.from(questionText(2)))],
  quiz: [questionText(11), files["CLASSES.DAT"]],
  save: [veteranFile().subarray(0, 1058), files["NAMECHNK.DAT"]],
};

for (const [reader, inputs] of Object.entries(seeds)) {
  const folder = join(root, `build/fuzz/arena_${reader}`);
  mkdirSync(folder, { recursive: true });
  inputs.forEach((bytes, at) => writeFileSync(join(folder, `seed-${at}`), bytes));
}
