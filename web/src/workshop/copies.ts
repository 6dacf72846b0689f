// Bringing a copy of a set up to date: merge(the set as it was copied, the copy, the set now).
import { store, versions } from "../store/browser";
import { type Clash, type Merged, mergeTexts, parsed } from "../store/document";
import type { Rules } from "./door";
import { isSameRules, type RuleSet } from "./sets";

/** The set as it was copied. Where no earlier version is known, all that differs counts as the copy's own. */
export const asCopied = (set: RuleSet, copy: Rules): Rules =>
  parsed(versions.nearest(set.doc, JSON.stringify(copy)) ?? set.doc.text);

/** Undefined where the set has nothing new for this copy. */
export function updateOf(set: RuleSet, copy: Rules, base = asCopied(set, copy)): Merged | undefined {
  if (isSameRules(base, set.value)) return undefined;
  const [before, ours] = [base, copy].map((rules) => JSON.stringify({ ...rules, id: set.id }));
  const merged = mergeTexts(store.merge, "rules", before, ours ?? "", set.doc.text);
  return merged.clashes.length === 0 && isSameRules(parsed(merged.text), copy) ? undefined : merged;
}

export function withSettled({ text, clashes }: Merged, clash: Clash, side: "ours" | "theirs"): Merged {
  const theirs = () => clash.whole ?? store.merge({ kind: "rules", ours: text, take: clash })?.text;
  return {
    text: (side === "theirs" ? theirs() : text) ?? text,
    clashes: clashes.filter((other) => other !== clash),
  };
}

/** The rules that an update leads to. The set's present version becomes the base of the next. */
export function accepted(set: RuleSet, { text }: Merged): Rules {
  versions.note(set.doc, set.doc.text);
  return parsed(text);
}
