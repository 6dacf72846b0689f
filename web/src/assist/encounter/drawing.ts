// Changes to an encounter. The engine draws the NPCs; this keeps track of who stays.
import { ask } from "../../engine/engine";
import { reasonOf } from "../../engine/reason";
import { newSeed } from "../proposal";
import {
  type Encounter,
  encounterDocuments,
  encounters,
  keyOf,
  type Line,
  type Member,
  type Saved,
} from "./saved";

export const mostMembers = 500;

/** A stat block. */
export interface Block {
  name: string;
  summary: string;
  facts: { label: string; value: string; note: string }[];
  /** How many of the facts, from the first, are for a fight. */
  fighting: number;
  errors: number;
}

const blocks = new WeakMap<Member, Block>();

export function blockOf(member: Member): Block {
  let block = blocks.get(member);
  if (!block) {
    const { result, error } = ask<Block>("npc_block", { character: member.text, role: member.role });
    block = result ?? { name: "A damaged NPC", summary: reasonOf(error), facts: [], fighting: 0, errors: 1 };
    blocks.set(member, block);
  }
  return block;
}

function draw({ seed, rules, lines }: Encounter, line: number, number: number, rerolls: number, count = 1) {
  return ask<Pick<Member, "role" | "text">[]>("npcs", {
    ...lines[line],
    seed,
    rules,
    line,
    first: number,
    rerolls,
    count,
  });
}

/** Why a line can have no NPC, if that is so. */
export function refusalOf(encounter: Encounter, line: number): string | undefined {
  const { error } = draw(encounter, line, 0, 0);
  return error && reasonOf(error);
}

/** With a member in each place of each line, and in no other. */
function filled(encounter: Encounter): Encounter {
  const members = encounter.lines.flatMap(({ count }, line) => {
    const present = new Map(
      encounter.members.filter((member) => member.line === line).map((member) => [member.number, member]),
    );
    const numbers = Array.from({ length: count }, (_, number) => number);
    const first = numbers.find((number) => !present.has(number));
    if (first !== undefined) {
      draw(encounter, line, first, 0, count - first).result?.forEach((npc, at) => {
        if (!present.has(first + at))
          present.set(first + at, { line, number: first + at, rerolls: 0, ...npc });
      });
    }
    return numbers.flatMap((number) => present.get(number) ?? []);
  });
  return { ...encounter, members };
}

/** Draws again all but the kept members of the lines for which `stale` holds. */
function redrawn(encounter: Encounter, stale: (line: number) => boolean): Encounter {
  const members = encounter.members.flatMap((member) => {
    if (!stale(member.line)) return member;
    return member.kept ? { ...member, changed: true } : [];
  });
  return filled({ ...encounter, members });
}

export const withSettings = (encounter: Encounter, settings: Partial<Pick<Encounter, "seed" | "rules">>) =>
  redrawn({ ...encounter, ...settings }, () => true);

export function withLine(encounter: Encounter, index: number, changes: Partial<Line>): Encounter {
  const lines = [...encounter.lines];
  lines[index] = { count: 1, role: "", power_level: "", race: "", ...lines[index], ...changes };
  while (lines.at(-1)?.count === 0) lines.pop();
  const onlyCounted = Object.keys(changes).every((key) => key === "count");
  return redrawn({ ...encounter, lines }, (line) => line === index && !onlyCounted);
}

export function withRerolled(encounter: Encounter, wanted: (member: Member) => boolean): Encounter {
  const members = encounter.members.map((member) => {
    if (!wanted(member)) return member;
    const { line, number, rerolls } = member;
    const [npc] = draw(encounter, line, number, rerolls + 1).result ?? [];
    return npc ? { line, number, rerolls: rerolls + 1, ...npc } : member;
  });
  return { ...encounter, members };
}

export const withMember = (encounter: Encounter, key: string, changes: Partial<Member>): Encounter => ({
  ...encounter,
  members: encounter.members.map((member) => (keyOf(member) === key ? { ...member, ...changes } : member)),
});

/** Applies a change to the encounter as it is now, which may be later than what was last drawn on screen. */
export function update(id: string, change: (encounter: Encounter) => Encounter, name?: string): void {
  const saved = encounters.get(id);
  if (!saved) return;
  const text = JSON.stringify({ ...change(saved.value), name: name ?? saved.name, untouched: undefined });
  encounterDocuments.change(id, { text });
}

export function newEncounter(): Saved {
  const lines = [{ count: 4, role: "brigand", power_level: "", race: "" }];
  const value = filled({
    format: 1,
    seed: newSeed(),
    rules: { edition: "beta-2.0" },
    lines,
    members: [],
    untouched: true,
  });
  return encounters.add({ name: "", value });
}

const quoted = (word: string) => (/^[\w.,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command that draws the same group, given the rules in `rulesFile`. */
export function commandFor({ name, value: { seed, lines, members } }: Saved, rulesFile?: string): string {
  const groups = lines.map(({ count, role, power_level, race }) =>
    count === 0 ? "0" : [count, role || "any", power_level, race].filter(Boolean).join(" "),
  );
  const rerolls = members
    .map((member) => member.rerolls)
    .join(",")
    .replace(/(^|,)(0,)*0$/, "");
  const options = { seed, rerolls, rules: rulesFile, name: name.trim() };
  const given = Object.entries(options).filter(([option, value]) => option === "seed" || value);
  return [
    "muster npc",
    ...groups.map(quoted),
    ...given.map(([option, value = ""]) => `--${option} ${quoted(value)}`),
  ].join(" ");
}
