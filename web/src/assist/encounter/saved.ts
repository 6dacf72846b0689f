// An encounter as it is stored. This file loads with the app, for the list on the home page.
import type { Encounter, EncounterMember } from "../../engine/types";
import { store } from "../../store/browser";
import type { Belonging } from "../../store/campaign";
import { type Doc, isRecord, parsed } from "../../store/document";

interface Particulars extends Belonging {
  /** Its text as a visit to the page made it. While it is still that, the next visit shows it again. */
  blank?: string;
}

export const encounters = store.of<Particulars>("encounter");

export interface Saved {
  id: string;
  doc: Doc<Particulars>;
  value: Encounter;
}

const hasAll = (record: unknown, texts: string[]): record is Record<string, unknown> =>
  isRecord(record) && texts.every((key) => typeof record[key] === "string");

const isListOf = (list: unknown, test: (entry: unknown) => boolean) =>
  Array.isArray(list) && list.every(test);

const isLine = (line: unknown) =>
  hasAll(line, ["id", "role", "power_level", "race"]) &&
  typeof line.missing === "number" &&
  isListOf(line.members, (member) => hasAll(member, ["id", "role"]));

/** It may come from a backup that someone edited, or from a later release. */
const isEncounter = (file: unknown): file is Encounter =>
  hasAll(file, ["name", "seed"]) &&
  file.format === 2 &&
  isRecord(file.rules) &&
  isRecord(file.carried_rules) &&
  isListOf(file.lines, isLine);

let last: { text: string; value?: Encounter } | undefined;

/** Undefined for one that cannot be read. Every member's session asks, so the last answer is kept. */
export function encounterIn(text: string): Encounter | undefined {
  if (last?.text !== text) {
    const file = parsed(text);
    last = { text, value: isEncounter(file) ? file : undefined };
  }
  return last.value;
}

export const membersOf = ({ lines }: Encounter) => lines.flatMap(({ members }) => members);

/** A member's character file, on one line. */
export const fileOf = ({ carried_rules }: Encounter, { character, rules = "" }: EncounterMember) =>
  typeof character === "string" ? character : JSON.stringify({ ...character, rules: carried_rules[rules] });

export const addressOf = ({ id }: { id: string }) => `#/npcs/${id}`;

/** Its log stays behind, since another party would otherwise be given all of that again. */
export function moveEncounter({ id, text }: Doc, belonging: Belonging): void {
  const value = encounterIn(text);
  encounters.change(id, {
    text: value && "log" in value ? JSON.stringify({ ...value, log: undefined }) : undefined,
    about: { campaign: undefined, table: undefined, ...belonging },
  });
}
