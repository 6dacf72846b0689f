// An encounter of format 1 as one of format 2: members inside their lines, with ids, and their rules kept once.
import { isRecord, parsed } from "../document";

type Json = Record<string, unknown>;

const isListOfRecords = (list: unknown): list is Json[] => Array.isArray(list) && list.every(isRecord);

/** One that cannot be read is left as it is. Ids follow from places, so two copies of an encounter agree. */
export function fromEncounter1(old: Json): Json {
  const { format, id, name, seed, rules, lines, members } = old;
  if (format !== 1 || !isListOfRecords(lines) || !isListOfRecords(members)) return old;
  if (members.some(({ line, text }) => !lines[Number(line)] || typeof text !== "string")) return old;
  const carried: string[] = [];
  const keyOf = (own: unknown) => {
    const text = JSON.stringify(own);
    return `rules-${carried.includes(text) ? carried.indexOf(text) : carried.push(text) - 1}`;
  };
  const memberOf = ({ line, number, rerolls, role, kept, out, text }: Json) => {
    const { rules: own, ...character } = parsed(String(text));
    return {
      ...{ id: `${Number(line) + 1}-${Number(number) + 1}`, number, rerolls, role, kept, out },
      rules: own === undefined ? undefined : keyOf(own),
      character: "game" in character ? character : text,
    };
  };
  const whole = lines.flatMap(({ count, role, power_level, race }, stream) => {
    const own = members.filter(({ line }) => line === stream).map(memberOf);
    const missing = Math.max(0, Number(count) - own.length);
    if (own.length + missing === 0) return [];
    return { id: `line-${stream + 1}`, stream, role, power_level, race, missing, members: own };
  });
  const carried_rules = Object.fromEntries(
    carried.map((text, at) => [`rules-${at}`, JSON.parse(text) as unknown]),
  );
  return { format: 2, id, name, seed, rules, lines: whole, carried_rules };
}
