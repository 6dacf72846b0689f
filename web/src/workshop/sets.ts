// The GM's sets of house rules. A character, a table or an encounter has a copy, which carries the set's id.
import { dequal } from "dequal";
import { titleOf } from "../store/bin";
import { store, versions } from "../store/browser";
import { type Doc, isBlank, parsed } from "../store/document";
import type { Rules } from "./door";

export interface RuleSet {
  /** The same in its file. */
  id: string;
  name: string;
  /** Keeps its identity while the file is unchanged. */
  value: Rules;
  doc: Doc;
}

export const setDocuments = store.of<{ blank?: string }>("rules");

const files = new Map<string, { text: string; value: Rules }>();

/** The text to store for a set, which then reads as this very `value`. */
export function textOf(id: string, value: Rules): string {
  const text = JSON.stringify(value);
  files.set(id, { text, value });
  return text;
}

function setOf(doc: Doc): RuleSet {
  const { id, text } = doc;
  const known = files.get(id);
  const value: Rules = known?.text === text ? known.value : parsed(text);
  files.set(id, { text, value });
  return {
    id,
    name: typeof value.name === "string" && value.name.trim() ? value.name : titleOf(doc),
    value,
    doc,
  };
}

export const sets = {
  /** The latest first. A blank one is left out, unless it is `chosen`. */
  all: (chosen?: RuleSet) =>
    setDocuments
      .all()
      .filter((doc) => !isBlank(doc) || doc.id === chosen?.id)
      .map(setOf),
  get(id: string): RuleSet | undefined {
    const doc = setDocuments.get(id);
    return doc && setOf(doc);
  },
};

export const addressOfSet = ({ id }: Pick<RuleSet, "id">) => `#/rules/${id}`;

const substanceOf = (rules: Rules) => ({ ...rules, id: undefined, format: undefined });

export const isSameRules = (one: Rules, other: Rules) => dequal(substanceOf(one), substanceOf(other));

/** So that a list can tell the sets apart. */
function freeName(wanted: string): string {
  const taken = new Set(sets.all().map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

const usualName = "Our house rules";

function add(rules: Rules, id: string, fallbackName = usualName): RuleSet {
  const name = freeName(rules.name?.trim() ? rules.name.trim() : fallbackName);
  return setOf(setDocuments.add({ id, text: textOf(id, { ...rules, id, name }), about: {} }));
}

/** A set of its own, whatever these rules came from. */
export const newSet = (rules: Rules) => add(rules, store.newId());

/** A set to start writing. It is listed once something is written in it. */
export function blankSet(rules: Rules = {}): RuleSet {
  const name = freeName(usualName);
  const isSpare = (doc: Doc) =>
    isBlank(doc) && parsed(doc.text).edition === rules.edition && titleOf(doc) === name;
  const spare = setDocuments.all().find(isSpare);
  if (spare) return setOf(spare);
  const id = store.newId();
  const text = JSON.stringify({ id, name, ...rules });
  return setOf(setDocuments.add({ id, text, about: { blank: text } }));
}

/** The set that these rules were copied from. Without its id, they must be a version of it. */
export function setOfCopy(rules: Rules): RuleSet | undefined {
  const wasVersion = ({ doc }: RuleSet) =>
    versions.of(doc).some(({ text }) => isSameRules(parsed(text), rules));
  const all = sets.all();
  return (
    sets.get(rules.id ?? "") ?? all.find(({ value }) => isSameRules(value, rules)) ?? all.find(wasVersion)
  );
}

/** The set's file, for a character, a table or an encounter. This version is kept, as the base of later updates. */
export function copyOf({ doc, value }: RuleSet): Rules {
  versions.note(doc, doc.text);
  return value;
}

/** Rules that come from elsewhere keep their id, and are not kept twice. */
export function keepSet(rules: Rules, fallbackName?: string): RuleSet {
  const known = setOfCopy(rules);
  if (known) return known;
  const id = rules.id && /^[\w-]+$/.test(rules.id) ? rules.id : store.newId();
  const deleted = setDocuments.evenBinned(id);
  // The one in the bin makes way, and stays there.
  if (deleted) setDocuments.bin(newSet(parsed(deleted.text)).id);
  const set = add(rules, id, fallbackName);
  versions.note(set.doc, JSON.stringify({ ...rules, id }));
  return set;
}
