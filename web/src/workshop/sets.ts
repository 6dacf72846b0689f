// The GM's named sets of house rules, which are kept beside the roster and go into its backups.
import { dequal } from "dequal";
import { store } from "../store/browser";
import { type Doc, parsed } from "../store/document";
import type { Rules } from "./door";

export interface RuleSet {
  id: string;
  name: string;
  value: Rules;
  doc: Doc;
}

export const setDocuments = store.of("rules");

const read = new WeakMap<Doc, RuleSet>();

function setOf(doc: Doc): RuleSet {
  const known = read.get(doc);
  if (known) return known;
  const value: Rules = { ...parsed(doc.text), id: undefined };
  delete value.id;
  const set = { id: doc.id, name: value.name ?? "House rules", value, doc };
  read.set(doc, set);
  return set;
}

export const sets = {
  all: () => setDocuments.all().map(setOf),
  get(id: string): RuleSet | undefined {
    const doc = setDocuments.get(id);
    return doc && setOf(doc);
  },
};

export const addressOfSet = ({ id }: Pick<RuleSet, "id">) => `#/rules/${id}`;

/** Characters know their set by its name, so no two sets share one. */
export function freeName(wanted: string, id?: string): string {
  const taken = new Set(sets.all().flatMap((set) => (set.id === id ? [] : [set.name])));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

export function newSet(rules: Rules = {}, fallbackName = "Our house rules"): RuleSet {
  const name = freeName(rules.name?.trim() ? rules.name.trim() : fallbackName);
  const value = { format: 1, ...rules, name };
  return setOf(setDocuments.add({ text: JSON.stringify(value), about: {} }));
}

export const setWith = (rules: unknown) => sets.all().find(({ value }) => dequal(value, rules));

/** Rules that come from elsewhere. The same ones are not kept twice. */
export const keepSet = (rules: Rules, fallbackName?: string) => setWith(rules) ?? newSet(rules, fallbackName);
