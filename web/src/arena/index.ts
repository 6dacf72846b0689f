import { ask } from "../engine/engine";
import { later } from "../engine/later";
import type { Feature } from "../extensions";
import { base64Of } from "../lib/files";

const code = later(async () => (await import("./game")).prepareArena());

/** Far more than a save takes. */
const largestSave = 64 << 10;

async function openSave(file: File) {
  if (file.size > largestSave || !code.value) return undefined;
  return ask("arena_import", { base64: base64Of(new Uint8Array(await file.arrayBuffer())) });
}

export const arena: Feature = {
  binaryImporters: [openSave],
  games: [
    {
      id: "arena",
      name: "The Elder Scrolls: Arena",
      blurb: "Choose a class and a homeland, then trust to the dice, and see how each roll compares.",
      code,
    },
  ],
};
