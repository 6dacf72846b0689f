// An encounter as it is stored. This file loads with the app, for the list on the home page.
import { store } from "../../store/browser";
import { type Doc, parsed } from "../../store/document";

/** So many NPCs of one kind. A blank is left to chance, or for the power level to the rules. */
export interface Line {
  /** A line that is removed stays with a count of 0, since each NPC is drawn by the place of its line. */
  count: number;
  role: string;
  power_level: string;
  race: string;
}

export interface Member {
  line: number;
  number: number;
  rerolls: number;
  /** The name of the role that it was drawn for. */
  role: string;
  /** The character's file, so that an update of Muster changes nobody. */
  text: string;
  /** Nothing draws it again. */
  kept?: boolean;
  /** Whether it is no longer what the seed gives for its place. */
  changed?: boolean;
  /** Out of the fight. */
  out?: boolean;
}

export interface Encounter {
  format: 1;
  seed: string;
  rules: { edition?: string };
  lines: Line[];
  members: Member[];
  /** As it was made, so that another visit to the page can show it again instead of making one more. */
  untouched?: boolean;
}

export interface Saved {
  id: string;
  name: string;
  value: Encounter;
  doc: Doc;
}

export const encounterDocuments = store.of("encounter");

const read = new WeakMap<Doc, Saved>();

function savedOf(doc: Doc): Saved {
  const known = read.get(doc);
  if (known) return known;
  const { name, ...value } = parsed(doc.text);
  const saved = {
    id: doc.id,
    name: typeof name === "string" ? name : "",
    value: value as unknown as Encounter,
    doc,
  };
  read.set(doc, saved);
  return saved;
}

export const encounters = {
  all: () => encounterDocuments.all().map(savedOf),
  get(id: string): Saved | undefined {
    const doc = encounterDocuments.get(id);
    return doc && savedOf(doc);
  },
  add({ name, value }: Pick<Saved, "name" | "value">): Saved {
    const id = store.newId();
    return savedOf(encounterDocuments.add({ id, text: JSON.stringify({ ...value, id, name }), about: {} }));
  },
};

const has = (record: unknown, types: Record<string, string>) =>
  Object.entries(types).every(
    ([key, type]) => typeof (record as Record<string, unknown> | null)?.[key] === type,
  );

const allHave = (list: unknown, types: Record<string, string>) =>
  Array.isArray(list) && list.every((entry) => has(entry, types));

/** It may come from a backup that someone edited, or from a later release. */
export function isReadable({ value }: Saved): boolean {
  const stored = value as Partial<Record<keyof Encounter, unknown>> | null;
  return (
    stored?.format === 1 &&
    has(stored, { seed: "string", rules: "object" }) &&
    stored.rules !== null &&
    allHave(stored.lines, { count: "number", role: "string", power_level: "string", race: "string" }) &&
    allHave(stored.members, {
      line: "number",
      number: "number",
      rerolls: "number",
      role: "string",
      text: "string",
    })
  );
}

export const addressOf = ({ id }: Pick<Saved, "id">) => `#/npcs/${id}`;

export const titleOf = ({ name }: Pick<Saved, "name">) => name.trim() || "Unnamed encounter";

/** A member's part of an address. */
export const keyOf = ({ line, number }: Member) => `${line + 1}-${number + 1}`;
