// What the first two releases stored, in the browser and in backups, as documents. All of this is pure.
import { type Doc, isRecord, keyOf, parsed } from "../document";
import { aboutVersion, versionsKind } from "../versions";
import type { Write } from "../writes";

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
  return docOf(kind, id, JSON.stringify(isKnown ? { ...value, id, name } : { name, value }), {}, updated);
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

export const localPrefixes1 = ["unsaved.", "unsaved-document.", "table.", "draft.", "backed-up"];

export interface Storage1 {
  characters: [key: unknown, record: unknown][];
  documents: unknown[];
  /** By their keys, less the prefix that all have. */
  local: Map<string, unknown>;
}

/** `writes` are the journal's, where another tab had changed the character: the store merges those. */
export function fromStorage1({ characters, documents, local }: Storage1): { docs: Doc[]; writes: Write[] } {
  const under = (prefix: string) =>
    [...local].flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value] as const] : [],
    );
  const docs = new Map<string, Doc>();
  const put = (doc: Doc) => void docs.set(keyOf(doc), doc);
  const putDamaged = (record: unknown) => put(damaged(`old-${docs.size}`, record));
  const writes: Write[] = [];

  const entries = new Map<string, Json>();
  for (const [key, record] of characters) {
    if (isEntry(record) && record.id === key) entries.set(record.id, record);
    else putDamaged(record);
  }
  for (const [tab, write] of under("unsaved.")) {
    const { entry, base } = isRecord(write) ? write : ({} as Json);
    if (!isEntry(entry)) continue;
    const present = entries.get(entry.id);
    if (!present || present.writer === entry.writer || [base, entry.text].includes(present.text)) {
      entries.set(entry.id, entry);
      continue;
    }
    const doc = characterOf(entry, entry.id);
    const before = isText(base) ? { ...doc, text: base } : undefined;
    writes.push({
      tab,
      key: keyOf(doc),
      versions: [
        { number: 0, doc: before },
        { number: 1, doc },
      ],
    });
  }
  for (const [id, entry] of entries) put(characterOf(entry, id));

  const shelves = new Map<string, Kept>();
  for (const record of documents) {
    if (isKept(record)) shelves.set(`${record.shelf}/${record.id}`, record);
    else putDamaged(record);
  }
  for (const [key, record] of under("unsaved-document.")) {
    if (isKept(record)) shelves.set(key, record);
    else if (record === null) shelves.delete(key);
  }
  const kept = [...shelves.values()];
  for (const record of kept) if (record.shelf !== "bin") put(shelved(record));
  for (const record of kept) if (record.shelf === "bin") put(fromBin(record, (doc) => !docs.has(keyOf(doc))));
  for (const [key, link] of under("table.")) {
    if (isLink(link)) put(docOf("link", key, "", link));
    else if (link !== undefined) putDamaged(link);
  }
  for (const doc of tieToSets([...docs.values()])) put(doc);

  // What a backup holds is a version that it and this browser have in common.
  const marks = new Set([local.get("backed-up")].flat());
  for (const doc of [...docs.values()]) {
    const about = doc.about as Json;
    if (doc.kind === "link" && marks.has(`${doc.id} ${String(about.token).slice(-4)}`))
      put(docOf(versionsKind, keyOf(doc), "", aboutVersion(String(about.token), 0, true)));
    else if (marks.has(`${doc.id} ${doc.updated}`))
      put(docOf(versionsKind, keyOf(doc), "", aboutVersion(doc.text, doc.updated, true)));
    // A set, as it was saved, is what its characters copied.
    else if (doc.kind === "rules") put(docOf(versionsKind, keyOf(doc), "", aboutVersion(doc.text, doc.updated)));
  }

  for (const [key, value] of under("draft.")) {
    const id = /^rules\.([^.]+)\.rules$/.exec(key)?.[1];
    if (id && isRecord(value)) {
      // The rules editor's unsaved changes are the set now. The version that was saved waits in the bin.
      const saved = shelves.get(`rules/${id}`);
      const name = isText(value.name) && value.name.trim() ? value.name : (saved?.name ?? "House rules");
      const updated = (saved?.updated ?? 0) + 1;
      put(shelved({ shelf: "rules", id, name, updated, value }));
      if (saved)
        put({
          ...shelved({ ...saved, id: `${id}-saved`, name: `${saved.name} (as last saved)` }),
          binned: updated,
        });
    } else if (value !== undefined) put(draftOf(key, value));
  }
  return { docs: [...docs.values()], writes };
}

/** A backup's documents. Whatever cannot be read is passed on as it is, for the reader to name. */
export function fromBackup1(backup: Json): unknown[] {
  if (!Array.isArray(backup.characters)) throw new Error("this backup has lost its list of characters.");
  const listOf = (value: unknown) => [value ?? []].flat() as unknown[];
  const links = Object.entries(isRecord(backup.links) ? backup.links : {});
  const documents = listOf(backup.documents);
  const isReadable = (record: unknown): record is Kept => isKept(record) && record.shelf !== "bin";
  return [
    ...tieToSets([
      ...backup.characters.map((entry) =>
        isRecord(entry) ? characterOf(entry, isText(entry.id) ? entry.id : "") : characterOf({}, ""),
      ),
      ...documents.filter(isReadable).map(shelved),
      ...links.map(([key, link]) => docOf("link", key, "", isRecord(link) ? link : {})),
      ...listOf(backup.damaged).map((record, at) => damaged(`old-${at}`, record)),
    ]),
    ...documents.filter((record) => !isReadable(record)),
  ];
}
