import { mkdir, readFile, writeFile } from "node:fs/promises";
import { URL } from "node:url";
import subsetFont from "subset-font";

const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => at + 32));
/** The same as the last `unicode-range` in src/styles/fonts.css. */
const letters = `${ascii}\u00a0·×–—‘’“”…−`;
const options = { targetFormat: "woff2", keepFeatures: ["kern", "liga", "lnum", "tnum"] };

/** A Vite plugin that cuts the typeface down to the letters that Muster itself writes, in build/fonts. */
export const subsetFonts = () => ({
  name: "subset-fonts",
  async buildStart() {
    const folder = new URL("../build/fonts/", import.meta.url);
    await mkdir(folder, { recursive: true });
    for (const weight of [400, 700]) {
      const whole = import.meta.resolve(`@fontsource/alegreya/files/alegreya-latin-${weight}-normal.woff2`);
      const subset = await subsetFont(await readFile(new URL(whole)), letters, options);
      await writeFile(new URL(`alegreya-${weight}.woff2`, folder), subset);
    }
  },
});
