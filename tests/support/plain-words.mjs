// Finds what a player should never have to read: keys, ids, paths, raw limits and notes to ourselves.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { root } from "./muster.mjs";

/** The keys of several words in the tables, which are the ids that could not pass for a name. */
function tableIds() {
  const folder = join(root, "rules");
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".json"));
  const text = files.map((name) => readFileSync(join(folder, name), "utf8")).join("");
  return new Set(Array.from(text.matchAll(/"([a-z\d]+(?:-[a-z\d]+)+)": *\{/g), ([, id]) => id));
}

const ids = tableIds();
// These ids are plain English as well.
for (const word of ["one-handed", "two-handed", "one-eyed"]) ids.delete(word);

const kinds = {
  "a key": /\b[a-z]+(?:_[a-z\d]+)+\b/i,
  "a path": /\b[a-z]{2,}\.[a-z]{2,}\b|\w\[\d+\]/i,
  "a raw limit": /\b1000000\b|\b4294967295\b/,
  "a value that leaked": /\b(?:undefined|null|NaN)\b|\[object |\{\}|\{"/,
  "a note to ourselves": /\b(?:[Tt]he|[Nn]o|[Oo]ur) sources?\b|\b[Tt]he spec\b|\bTODO\b|\bruling \d/,
  "a broken article": /\ba (?:High )?Royalty\b|\b[Aa] [AEIO][a-z]/,
};

/** What the player typed is quoted back to them, and files and addresses have the names that they have. */
const theirOwn =
  /"[^"\n]*"|“[^”\n]*”|https?:\S+|[\w-]+\.(?:json|jsonl|txt|csv|BSA|EXE|DAT)\b|\b[A-Z]+\.[A-Z\d]+\b/g;

/** A line for each of the texts that is not plain, saying why. */
export const jargonIn = (texts) =>
  [...new Set(texts)].flatMap((text) => {
    const ours = text.replace(theirOwn, "…");
    const id = ours.match(/(?<![\w-])[a-z\d]+(?:-[a-z\d]+)+/g)?.find((word) => ids.has(word));
    const [kind] = id ? ["an id"] : (Object.entries(kinds).find(([, pattern]) => pattern.test(ours)) ?? []);
    return kind ? [`${kind}, ${id ?? ours.match(kinds[kind])[0]}: ${text.trim().slice(0, 200)}`] : [];
  });

/** All that a page says, whether shown, folded away or only read aloud. Code is shown as code on purpose. */
export const textsOn = (page) =>
  page.evaluate(() =>
    [
      ...document.body.querySelectorAll(":not(script, style, noscript, textarea, code, pre, code *, pre *)"),
    ].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : [])),
      ...["aria-label", "aria-description", "title", "placeholder", "alt"].flatMap(
        (name) => element.getAttribute(name) ?? [],
      ),
    ]),
  );
