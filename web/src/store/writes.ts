// A tab's write, as it waits in the journal, and what it does to the database. Any tab may make it, any number of
// times: a record notes each tab's last write, so that it counts once.
import { combined, type Doc, isDoc, isRecord, type Merge } from "./document";

export interface Version {
  /** Rises with each write of a tab. */
  number: number;
  /** Missing for a document that is erased, or not made yet. */
  doc?: Doc;
}

export interface Write {
  tab: string;
  key: string;
  /** What the tab last knew to be stored, then what it made of that. The last is the one to write. */
  versions: Version[];
}

/** A record of the database. */
export interface Stored {
  doc: Doc;
  /** The number of the last write of each tab, the latest last. */
  written: [tab: string, number: number][];
}

const tabsRemembered = 30;

export const isStored = (record: unknown): record is Stored =>
  isRecord(record) &&
  isDoc(record.doc) &&
  Array.isArray(record.written) &&
  record.written.every((entry) => Array.isArray(entry));

export const isWrite = (record: unknown): record is Write =>
  isRecord(record) &&
  typeof record.tab === "string" &&
  typeof record.key === "string" &&
  Array.isArray(record.versions) &&
  record.versions.every((version) => isRecord(version) && (version.doc === undefined || isDoc(version.doc)));

export const latestOf = ({ versions }: Write): Version => versions.at(-1) ?? { number: 0 };

/** In characters of text. Versions pile up only while the database is slow, full or blocked. */
const roomForVersions = 400_000;

/** The earlier versions stay, since one of them may be in the database by the time that this one is written. */
export function withVersion(versions: Version[], latest: Version): Version[] {
  const most = Math.ceil(roomForVersions / ((latest.doc?.text.length ?? 0) + 4000));
  return [...versions.slice(0, 1), ...versions.slice(1).slice(-most), latest];
}

/** What is left of a write once its version `from` is stored, where it became `doc`. */
export function rebased(merge: Merge, write: Write, from: Version, doc: Doc | undefined): Write {
  const later = write.versions
    .filter(({ number }) => number > from.number)
    .map((version) => ({ ...version, doc: combined(merge, from.doc, version.doc, doc) }));
  return { ...write, versions: [{ number: from.number, doc }, ...later] };
}

export function afterWrite(merge: Merge, present: Stored | undefined, write: Write): Stored | undefined {
  const { tab, versions } = write;
  const written = present?.written ?? [];
  const done = new Map(written).get(tab) ?? 0;
  const latest = latestOf(write);
  if (done >= latest.number) return present;
  const base = versions.find(({ number }) => number === done) ?? versions[0];
  const doc = combined(merge, base?.doc, latest.doc, present?.doc);
  const others = written.filter(([other]) => other !== tab).slice(1 - tabsRemembered);
  return doc && { doc, written: [...others, [tab, latest.number]] };
}
