// What the store keeps, and how two versions of it become one. All of this is pure.
import { dequal } from "dequal";

/** One thing that both sides changed. `label`, `ours` and `theirs` are words to show. */
export interface Clash {
  id: string;
  label: string;
  ours: string;
  theirs: string;
  /** The file has both, as it does of two texts. */
  kept_both?: boolean;
  /** The other file, where the two could not be merged at all. */
  whole?: string;
}

export interface Doc<About extends object = object> {
  /** "character", "rules" and "encounter" are merged as such, and any other kind as plain data. */
  kind: string;
  /** Its key in this browser. The id in its file is another, which copies share. */
  id: string;
  /** Its file. */
  text: string;
  /** What is known of it beyond its file. */
  about: About;
  /** Those that the user has not settled yet. */
  clashes: Clash[];
  created: number;
  /** When its text last changed. */
  updated: number;
  /** When it was put in the bin. */
  binned?: number;
}

/** One write, made whole or not at all. */
export interface Change<About extends object = object> {
  text?: string;
  /** A version to merge in, after any `text`. `base` is the last that both sides had, if there is one. */
  merge?: { base?: string; theirs: string };
  /** The particulars to set. An undefined one is removed. */
  about?: Partial<About>;
  /** A clash to settle, and the side to keep. */
  settle?: { clash: Clash; side: "ours" | "theirs" };
}

export interface Merged {
  text: string;
  clashes: Clash[];
}

const mergeKinds = ["character", "rules", "encounter"] as const;
type MergeKind = (typeof mergeKinds)[number] | "data";

/** The engine's `merge`. Undefined where it refuses. */
export type Merge = (request: {
  kind: MergeKind;
  base?: string;
  ours: string;
  theirs?: string;
  take?: Clash;
}) => Merged | undefined;

export const keyOf = ({ kind, id }: Pick<Doc, "kind" | "id">) => `${kind}/${id}`;

/** Whether it is still the `blank` that it was made as, which is nobody's work and is listed nowhere. */
export const isBlank = ({ text, about }: Doc) => "blank" in about && about.blank === text;

/** Whether it is still as it was `fetched` from a table. Any other tab's copy is then as good, and may know more. */
const isOnlyFetched = ({ about, created, updated }: Doc) => "fetched" in about && created === updated;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isClash = (clash: unknown) =>
  isRecord(clash) && [clash.label, clash.ours, clash.theirs].every((part) => typeof part === "string");

export const isDoc = (record: unknown): record is Doc =>
  isRecord(record) &&
  [record.kind, record.id, record.text].every((part) => typeof part === "string") &&
  [record.created, record.updated].every(Number.isFinite) &&
  isRecord(record.about) &&
  Array.isArray(record.clashes) &&
  record.clashes.every(isClash);

/** A file's JSON. A damaged one gives an empty object, and is left for the engine to refuse. */
export function parsed(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

const mergeKindOf = (kind: string) => mergeKinds.find((known) => known === kind) ?? "data";

/** Drops nothing: a version that cannot be merged waits whole, as a clash. */
export function mergeTexts(
  merge: Merge,
  kind: string,
  base: string | undefined,
  ours: string,
  theirs: string,
): Merged {
  if (theirs === base || theirs === ours) return { text: ours, clashes: [] };
  if (ours === base) return { text: theirs, clashes: [] };
  const unmerged = { id: "", label: "The whole file", ours: "As it is here", theirs: "Another version" };
  return (
    merge({ kind: mergeKindOf(kind), base, ours, theirs }) ?? {
      text: ours,
      clashes: [{ ...unmerged, whole: theirs }],
    }
  );
}

/** Two tabs that type in one box clash at every key. The text has both, so the latest says it all. */
const isSameClash = (one: Clash, other: Clash) =>
  one.id === other.id &&
  ((!!one.kept_both && !!other.kept_both) || (one.theirs === other.theirs && one.whole === other.whole));

const without = (clashes: Clash[], others: Clash[]) =>
  clashes.filter((clash) => !others.some((other) => isSameClash(clash, other)));

const joined = (clashes: Clash[], later: Clash[]) => [...without(clashes, later), ...later];

const defined = (entries: [string, unknown][]) =>
  Object.fromEntries(entries.filter(([, value]) => value !== undefined));

function settled(merge: Merge, doc: Doc, { clash, side }: NonNullable<Change["settle"]>): Doc {
  const text =
    side === "ours"
      ? doc.text
      : (clash.whole ?? merge({ kind: mergeKindOf(doc.kind), ours: doc.text, take: clash })?.text);
  if (text === undefined) return doc;
  return { ...doc, text, clashes: without(doc.clashes, [clash]) };
}

/** Gives `doc` itself where nothing differs. */
export function changed(merge: Merge, doc: Doc, change: Change, now: number): Doc {
  let next = { ...doc, text: change.text ?? doc.text };
  if (change.merge) {
    const { text, clashes } = mergeTexts(merge, doc.kind, change.merge.base, next.text, change.merge.theirs);
    next = { ...next, text, clashes: joined(next.clashes, clashes) };
  }
  if (change.settle) next = settled(merge, next, change.settle);
  if (change.about) next.about = defined(Object.entries({ ...doc.about, ...change.about }));
  if (next.text !== doc.text) return { ...next, updated: now };
  return dequal(next, doc) ? doc : next;
}

const revisionOf = (value: unknown) => (isRecord(value) ? Number(value.revision) : NaN);

/** Where both sides changed a particular, the higher `revision` holds, and failing that ours. */
function particular<T>(base: T, ours: T, theirs: T): T {
  if (dequal(ours, base)) return theirs;
  return !dequal(theirs, base) && revisionOf(theirs) > revisionOf(ours) ? theirs : ours;
}

/** Two tabs' versions of one document. Undefined is one that is erased, which gives way to a change. */
export function combined(merge: Merge, base?: Doc, ours?: Doc, theirs?: Doc): Doc | undefined {
  if (dequal(theirs, base)) return ours;
  if (dequal(ours, base)) return theirs;
  if (!ours || !theirs) return ours ?? theirs;
  if (!base && isOnlyFetched(ours)) return theirs;
  const { text, clashes } = mergeTexts(merge, ours.kind, base?.text, ours.text, theirs.text);
  const [was, mine, other] = [base, ours, theirs].map((doc) => new Map(Object.entries(doc?.about ?? {})));
  const about = Object.keys({ ...theirs.about, ...ours.about }).map((key): [string, unknown] => [
    key,
    particular<unknown>(was?.get(key), mine?.get(key), other?.get(key)),
  ]);
  const known = base?.clashes ?? [];
  const unsettled = without(theirs.clashes, without(known, ours.clashes));
  const found = ours.clashes.filter((clash) => !known.some((old) => dequal(old, clash)));
  const binned = particular(base?.binned, ours.binned, theirs.binned);
  return {
    kind: ours.kind,
    id: ours.id,
    text,
    about: defined(about),
    clashes: joined(joined(unsettled, found), clashes),
    created: Math.min(ours.created, theirs.created),
    updated: Math.max(ours.updated, theirs.updated),
    ...(binned !== undefined && { binned }),
  };
}
