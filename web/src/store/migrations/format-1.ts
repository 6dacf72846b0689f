// What the first two releases stored, in the browser and in backups, as documents. All of this is pure.
import { type Doc, isRecord, keyOf, parsed } from "../document";
import { aboutVersion, versionsKind } from "../versions";
import type { Write } from "../writes";
import { fromEncounter1 } from "./encounters-1";

type Json = Record<string, unknown>;

const isText = (value: unknown): value is string => typeof value === "string";
const timeOf = (value: unknown) => (typeof value === "number" && Number.isFinite(value) ? value : undefined);
const asJson = (value: unknown) => JSON.parse(JSON.stringify(value)) as Json;

const docOf = (kind: string, id: string, text: string, about: Json = {}, updated = 0): Doc => ({
  kind,
  id,
  text,
  about: asJson(about),
  clashes: [],
  created: updated,
  updated,
});

const damaged = (id: string, record: unknown) => docOf("damaged", id, JSON.stringify(record ?? null));

function characterOf(entry: Json, id: string): Doc {
  const { text, game, name, summary, errors, verdict, address, planning, origin, notes } = entry;
  const card = isText(game) ? { game, name, summary, errors, verdict } : undefined;
  const about = { card, address, planning, origin, notes };
  const doc = docOf("character", id, isText(text) ? text : "", about, timeOf(entry.updated));
  return { ...doc, created: timeOf(entry.created) ?? 0 };
}

const isEntry = (record: unknown): record is Json & { id: string; text: string } =>
  isRecord(record) &&
  record.format === 1 &&
  [record.id, record.text, record.game, record.name, record.summary].every(isText) &&
  [record.errors, record.updated].every(Number.isFinite);

type Kept = { shelf: string; id: string; name: string; updated: number; value: unknown };

const isKept = (record: unknown): record is Kept =>
  isRecord(record) &&
  [record.shelf, record.id, record.name].every(isText) &&
  Number.isFinite(record.updated) &&
  record.value !== undefined;

/** A set of rules and an encounter take the id that they were kept under, so two backups of one agree. */
function shelved({ shelf, id, name, updated, value }: Kept): Doc {
  const kind = shelf === "encounters" ? "encounter" : shelf;
  const isKnown = ["rules", "encounter"].includes(kind) && isRecord(value);
  const file = isKnown ? { ...value, id, name } : { name, value };
  return docOf(kind, id, JSON.stringify(kind === "encounter" ? fromEncounter1(file) : file), {}, updated);
}

/** It keeps the id that it had, unless something else has taken that since. */
function fromBin({ id, updated, value }: Kept, isFree: (doc: Doc) => boolean): Doc {
  const { character, document, damaged: record } = isRecord(value) ? value : ({} as Json);
  const under = (own: boolean) => {
    if (isEntry(character))
      return own
        ? characterOf(character, character.id)
        : characterOf({ ...character, address: undefined }, id);
    return isKept(document) ? shelved(own ? document : { ...document, id }) : damaged(id, record ?? value);
  };
  return { ...under(isFree(under(true))), binned: updated || 1 };
}

const isLink = (record: unknown): record is Json =>
  isRecord(record) && isText(record.role) && isText(record.token);

/** A character knew its set by name alone. One at a table has the table's rules, which stay as the server has them. */
function tieToSets(docs: Doc[]): Doc[] {
  const sets = docs.filter(({ kind, binned }) => kind === "rules" && !binned);
  const ids = new Map(sets.map(({ id, text }) => [parsed(text).name, id]));
  return docs.map((doc) => {
    if (doc.kind !== "character" || "address" in doc.about || sets.length === 0) return doc;
    const file = parsed(doc.text);
    const id = isRecord(file.rules) && isText(file.rules.name) ? ids.get(file.rules.name) : undefined;
    return id ? { ...doc, text: JSON.stringify({ ...file, rules: { ...(file.rules as Json), id } }) } : doc;
  });
}

/** A row's typed cells now note what each held before. */
function draftOf(key: string, value: unknown): Doc {
  const isRow = /^rules\.[^.]+\.row\./.test(key);
  return docOf("draft", key, JSON.stringify({ value: isRow ? { cells: value, was: {} } : value }));
}

/** The first release kept no base, but the table's last answer has it if that is of the same version. */
function sharedIn(place: unknown, version: unknown): unknown {
  const seat = isRecord(place) && place.seat;
  return isRecord(seat) && seat.version === version ? seat.character : undefined;
}

/**
 * A seat's link knew the last revision that it had shared, and that revision's file. They now start the trail of its
 * character, under the name that the server gives to all its earlier writes.
 */
function withTrails(docs: Doc[]): Doc[] {
  const links = new Map(
    docs.filter(({ kind }) => kind === "link").map(({ id, about }) => [id, about as Json]),
  );
  return docs.map((doc) => {
    const { role, name, version, place, base = sharedIn(place, version) } = links.get(doc.id) ?? {};
    if (role !== "seat") return doc;
    if (doc.kind === "link") {
      const kept = Object.entries(doc.about).filter(([key]) => !["version", "base", "sent"].includes(key));
      return { ...doc, about: Object.fromEntries(kept) };
    }
    if (doc.kind !== "character") return doc;
    const seen = version ? { earlier: version } : {};
    const versions = isRecord(base) ? [{ lineage: seen, text: JSON.stringify(base), received: true }] : [];
    return { ...doc, about: { ...doc.about, table: name, trail: { seen, versions } } };
  });
}

export const localPrefixes1 = ["unsaved.", "unsaved-document.", "table.", "draft.", "backed-up"];

export interface Storage1 {
  characters: [key: unknown, record: unknown][];
  documents: unknown[];
  /** By their keys, less the prefix that all have. */
  local: Map<string, unknown>;
}

const under = ({ local }: Storage1, prefix: string) =>
  [...local].flatMap(([key, value]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), value] as const] : [],
  );

/** What the databases hold, with the journal's writes made. Those that met another tab's change are given back. */
function replayed(storage: Storage1, journal: boolean) {
  const unreadable: unknown[] = [];
  const writes: Write[] = [];
  const entries = new Map<string, Json>();
  for (const [key, record] of storage.characters) {
    if (isEntry(record) && record.id === key) entries.set(record.id, record);
    else unreadable.push(record);
  }
  for (const [tab, write] of journal ? under(storage, "unsaved.") : []) {
    const { entry, base } = isRecord(write) ? write : ({} as Json);
    if (!isEntry(entry)) continue;
    const present = entries.get(entry.id);
    if (!present || present.writer === entry.writer || [base, entry.text].includes(present.text)) {
      entries.set(entry.id, entry);
      continue;
    }
    const doc = characterOf(entry, entry.id);
    const before = { number: 0, doc: isText(base) ? { ...doc, text: base } : undefined };
    writes.push({ tab, key: keyOf(doc), versions: [before, { number: 1, doc }] });
  }

  const shelves = new Map<string, Kept>();
  for (const record of storage.documents) {
    if (isKept(record)) shelves.set(`${record.shelf}/${record.id}`, record);
    else unreadable.push(record);
  }
  for (const [key, record] of journal ? under(storage, "unsaved-document.") : []) {
    if (isKept(record)) shelves.set(key, record);
    else if (record === null) shelves.delete(key);
  }

  const docs = [...entries].map(([id, entry]) => characterOf(entry, id));
  const kept = [...shelves.values()];
  docs.push(...kept.filter(({ shelf }) => shelf !== "bin").map(shelved));
  const isFree = (doc: Doc) => !docs.some((other) => keyOf(other) === keyOf(doc));
  for (const record of kept) if (record.shelf === "bin") docs.push(fromBin(record, isFree));
  for (const [key, link] of under(storage, "table.")) {
    if (isLink(link)) docs.push(docOf("link", key, "", link));
    else if (link !== undefined) unreadable.push(link);
  }
  docs.push(...unreadable.map((record, at) => damaged(`old-${at}`, record)));
  return { docs: withTrails(tieToSets(docs)), writes, shelves };
}

/** What a backup holds, and a set as it was saved, are versions that other copies descend from. */
function versionsOf(docs: Doc[], { local }: Storage1): Doc[] {
  const marks = new Set([local.get("backed-up")].flat());
  const known = new Map<string, Json>();
  for (const doc of docs) {
    const token = doc.kind === "link" ? String((doc.about as Json).token) : undefined;
    const isBackedUp = marks.has(`${doc.id} ${token?.slice(-4) ?? doc.updated}`);
    if (isBackedUp || doc.kind === "rules")
      known.set(keyOf(doc), {
        ...known.get(keyOf(doc)),
        ...aboutVersion(token ?? doc.text, doc.updated, { backedUp: isBackedUp }),
      });
  }
  return [...known].map(([key, about]) => docOf(versionsKind, key, "", about));
}

/** The rules editor's unsaved changes are the set now. The version that was saved waits in the bin. */
function fromUnsavedSet(id: string, value: Json, saved?: Kept): Doc[] {
  const name = isText(value.name) && value.name.trim() ? value.name : (saved?.name ?? "House rules");
  const updated = (saved?.updated ?? 0) + 1;
  const earlier = saved && shelved({ ...saved, id: `${id}-saved`, name: `${saved.name} (as last saved)` });
  return [
    shelved({ shelf: "rules", id, name, updated, value }),
    ...(earlier ? [{ ...earlier, binned: updated }] : []),
  ];
}

/** A later document replaces an earlier one with its key. `writes` are for the store to merge. */
export function fromStorage1(storage: Storage1): { docs: Doc[]; writes: Write[] } {
  const { docs, writes, shelves } = replayed(storage, true);
  const drafts = under(storage, "draft.").flatMap(([key, value]) => {
    const id = /^rules\.([^.]+)\.rules$/.exec(key)?.[1];
    if (id && isRecord(value)) return fromUnsavedSet(id, value, shelves.get(`rules/${id}`));
    return value === undefined ? [] : [draftOf(key, value)];
  });
  return {
    docs: [...docs, ...versionsOf([...replayed(storage, false).docs, ...docs], storage), ...drafts],
    writes,
  };
}

/** A backup's documents. Whatever cannot be read is passed on as it is, for the reader to name. */
export function fromBackup1(backup: Json): unknown[] {
  if (!Array.isArray(backup.characters)) throw new Error("this backup has lost its list of characters.");
  const listOf = (value: unknown) => [value ?? []].flat() as unknown[];
  const links = Object.entries(isRecord(backup.links) ? backup.links : {});
  const documents = listOf(backup.documents);
  const isReadable = (record: unknown): record is Kept => isKept(record) && record.shelf !== "bin";
  return [
    ...withTrails(
      tieToSets([
        ...backup.characters.map((entry) =>
          isRecord(entry) ? characterOf(entry, isText(entry.id) ? entry.id : "") : characterOf({}, ""),
        ),
        ...documents.filter(isReadable).map(shelved),
        ...links.map(([key, link]) => docOf("link", key, "", isRecord(link) ? link : {})),
        ...listOf(backup.damaged).map((record, at) => damaged(`old-${at}`, record)),
      ]),
    ),
    ...documents.filter((record) => !isReadable(record)),
  ];
}
