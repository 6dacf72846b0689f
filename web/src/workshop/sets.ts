// The GM's named sets of house rules, which are kept beside the roster and go into its backups.
import { dequal } from "dequal";
import { type Kept, shelf } from "../store/shelves";
import type { Rules } from "./door";

export type RuleSet = Kept<Rules>;

export const sets = shelf<Rules>("rules");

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
  return sets.put({ name, value });
}

export const setWith = (rules: unknown) => sets.all().find(({ value }) => dequal(value, rules));

/** Rules that come from elsewhere. The same ones are not kept twice. */
export const keepSet = (rules: Rules, fallbackName?: string) => setWith(rules) ?? newSet(rules, fallbackName);
