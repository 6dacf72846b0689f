// The versions of a document that have left this browser or come into it: by link, by file, or in a backup.
// When one comes back changed, one of these is the base of the merge.
import { untracked } from "@preact/signals";
import { type Doc, isRecord, keyOf, parsed } from "./document";
import type { Store } from "./store";

interface Version {
  text: string;
  at: number;
  backedUp?: boolean;
  /** For one that is backed up: that it also went to or came from someone. */
  shared?: boolean;
  /** For one that was taken as an update: the mark of the text that the document had before. */
  over?: string;
}

/** By their marks. */
type Known = Record<string, Version | undefined>;

export const versionsKind = "versions";

/** Backups have an allowance of their own, so that many of them do not crowd out the one link that was sent. */
const alwaysKept = 6;
/** Older versions stay while they are small, as those of a set of rules are that characters have copies of. */
const roomForMore = 200_000;

/** A short name for a text, by which a backup says what it descends from. */
export function markOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}

export const aboutVersion = (
  text: string,
  at: number,
  { backedUp, shared, over }: Partial<Version>,
): Known => ({
  [markOf(text)]: {
    text,
    at,
    ...(backedUp && { backedUp }),
    ...(shared && { shared }),
    ...(over && { over }),
  },
});

/** Whether it went to or came from someone, and not only into a backup. */
export const isShared = ({ backedUp, shared }: Version) => !backedUp || !!shared;

/** Every value in a file, with its path. A list's entries go by their ids, so that a shift is no difference. */
function leavesOf(value: unknown, path = "", leaves = new Set<string>()): Set<string> {
  if (Array.isArray(value))
    for (const entry of value)
      leavesOf(entry, `${path}/${isRecord(entry) ? JSON.stringify(entry.stack ?? entry.id) : ""}`, leaves);
  else if (isRecord(value))
    for (const [key, inner] of Object.entries(value)) leavesOf(inner, `${path}/${key}`, leaves);
  else leaves.add(`${path}=${JSON.stringify(value)}`);
  return leaves;
}

type Named = Pick<Doc, "kind" | "id">;

export class Versions {
  private readonly records;

  constructor(private readonly store: Store) {
    this.records = store.of<Known>(versionsKind);
  }

  /** The latest first. */
  of(doc: Named): (Version & { mark: string })[] {
    return Object.entries(this.records.get(keyOf(doc))?.about ?? {})
      .flatMap(([mark, version]) => (version ? [{ ...version, mark }] : []))
      .sort((a, b) => b.at - a.at);
  }

  note(doc: Named, text: string, { backedUp = false, over }: Partial<Version> = {}): void {
    const mark = markOf(text);
    const known = untracked(() => this.of(doc));
    const earlier = known.find((version) => version.mark === mark);
    const isBackedUp = backedUp || !!earlier?.backedUp;
    const shared = !backedUp || (!!earlier && isShared(earlier));
    const at = Math.max(this.store.now(), (known[0]?.at ?? 0) + 1);
    const rivals = known.filter((version) => version.mark !== mark && isShared(version) === shared);
    let size = 0;
    const surplus = rivals.filter(
      (version, place) =>
        (size += version.text.length) > (shared ? roomForMore : 0) && place >= alwaysKept - 1,
    );
    const dropped = Object.fromEntries(surplus.map((version) => [version.mark, undefined]));
    const marks = { backedUp: isBackedUp, shared: isBackedUp && shared, over: over ?? earlier?.over };
    const about = { ...dropped, ...aboutVersion(text, at, marks) };
    if (known.length > 0) this.records.change(keyOf(doc), { about });
    else this.records.add({ id: keyOf(doc), about });
  }

  /** `doc` is as it was before the update. */
  noteUpdate(doc: Doc, text: string): void {
    this.note(doc, text, { over: markOf(doc.text) });
  }

  /**
   * The base for a file or link that arrives. One that is new here follows the last update or something later,
   * though it may look more like an earlier version, as when it lifts a ban. An update that was undone does not count.
   */
  baseFor(doc: Doc, text: string): string | undefined {
    const present = markOf(doc.text);
    const known = this.of(doc).filter(({ over }) => over !== present);
    if (known.some((version) => version.text === text)) return text;
    const update = known.findIndex(({ over }) => over);
    return this.nearest(doc, text, update < 0 ? known : known.slice(0, update + 1));
  }

  isBackedUp(doc: Named, text: string): boolean {
    return this.of(doc).some((version) => version.backedUp && version.text === text);
  }

  /** The first of a backup's marks that is known here. */
  common(doc: Named, marks: unknown[]): string | undefined {
    const known = new Map<unknown, string>(this.of(doc).map(({ mark, text }) => [mark, text]));
    return marks.map((mark) => known.get(mark)).find((text) => text !== undefined);
  }

  /** A file or link does not say what it descends from. That is taken to be the version that it differs least from. */
  nearest(doc: Named, text: string, among = this.of(doc)): string | undefined {
    const theirs = leavesOf(parsed(text));
    const distances = among.map((version) => {
      const ours = leavesOf(parsed(version.text));
      const shared = [...ours].filter((leaf) => theirs.has(leaf)).length;
      return { text: version.text, distance: ours.size + theirs.size - 2 * shared };
    });
    return distances.sort((a, b) => a.distance - b.distance)[0]?.text;
  }

  forget(doc: Named): void {
    this.records.erase(keyOf(doc));
  }
}
