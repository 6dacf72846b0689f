// Named documents that are kept beside the roster, in this browser and in its backups: sets of rules, say.
import { signal } from "@preact/signals";
import { local } from "../lib/local";
import { afterPaint } from "../lib/after-paint";
import { Database, type Trouble, troubleOf } from "./database";
import { newId } from "./ids";

/** `value` is any JSON. It may come from a backup that someone edited, so check it before you trust it. */
export interface Kept<T = unknown> {
  shelf: string;
  id: string;
  name: string;
  updated: number;
  value: T;
}

export function isKept(record: unknown): record is Kept {
  const kept = record as Partial<Kept> | null | undefined;
  return (
    [kept?.shelf, kept?.id, kept?.name].every((part) => typeof part === "string") &&
    Number.isFinite(kept?.updated) &&
    kept?.value !== undefined
  );
}

const storeName = "documents";
const journal = "unsaved-document.";
const keyOf = ({ shelf, id }: Pick<Kept, "shelf" | "id">) => `${shelf}/${id}`;

/** Every shelf. Reads come from memory, and a component that reads is drawn again when they change. */
class Shelves {
  readonly trouble = signal<Trouble>();

  private readonly documents = signal<ReadonlyMap<string, Kept>>(new Map());
  private readonly database = new Database("muster-shelves", storeName);
  /** Null stands for a removal. */
  private readonly unsaved = new Map<string, Kept | null>();
  private readonly otherTabs = new BroadcastChannel("muster.shelves");

  get all(): Kept[] {
    return [...this.documents.value.values()];
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  async open(): Promise<void> {
    for (const key of local.keys(journal)) {
      const record = local.get(key);
      if (record === null || isKept(record)) this.unsaved.set(key.slice(journal.length), record);
    }
    this.otherTabs.onmessage = () => void this.reload();
    await this.reload();
    await this.save();
  }

  get(shelf: string, id: string): Kept | undefined {
    return this.documents.value.get(keyOf({ shelf, id }));
  }

  put(kept: Kept): void {
    this.change(keyOf(kept), kept);
  }

  /** For good. What the user deletes goes to the bin instead: see bin.ts. */
  erase(kept: Pick<Kept, "shelf" | "id">): void {
    this.change(keyOf(kept), null);
  }

  /** Writes at once what would have followed the paint. It never fails: see `trouble`. */
  async save(): Promise<void> {
    const writes = [...this.unsaved];
    if (writes.length === 0) return;
    // The database may not finish a write as the tab closes. This one is synchronous, and is replayed.
    for (const [key, kept] of writes) local.set(journal + key, kept);
    // Removals go first, since they may make the room that the rest needs.
    writes.sort(([, a], [, b]) => Number(!!a) - Number(!!b));
    try {
      for (const [key, kept] of writes) {
        await this.database.use<unknown>(async (database) => {
          if (this.unsaved.get(key) !== kept) return;
          return kept ? database.put(storeName, kept, key) : database.delete(storeName, key);
        });
        if (this.unsaved.get(key) !== kept) continue;
        this.unsaved.delete(key);
        local.remove(journal + key);
      }
      this.trouble.value = undefined;
      this.otherTabs.postMessage(null);
    } catch (error) {
      this.trouble.value = troubleOf(error);
    }
  }

  private readonly saveLater = () => void this.save();

  private change(key: string, kept: Kept | null): void {
    this.unsaved.set(key, kept);
    this.show(this.documents.peek());
    afterPaint(this.saveLater);
  }

  private show(stored: Iterable<readonly [string, Kept]>): void {
    const documents = new Map(stored);
    for (const [key, kept] of this.unsaved) {
      if (kept) documents.set(key, kept);
      else documents.delete(key);
    }
    this.documents.value = documents;
  }

  private async reload(): Promise<void> {
    try {
      const records = await this.database.use<unknown[]>((database) => database.getAll(storeName));
      this.show(records.filter(isKept).map((kept) => [keyOf(kept), kept] as const));
    } catch {
      this.trouble.value = "blocked";
      this.show(this.documents.peek());
    }
  }
}

export const shelves = new Shelves();

/** One feature's documents. `name` is stored with them, so it never changes. */
export const shelf = <T>(name: string) => ({
  /** The latest first. */
  all: () =>
    (shelves.all.filter((kept) => kept.shelf === name) as Kept<T>[]).sort((a, b) => b.updated - a.updated),
  get: (id: string) => shelves.get(name, id) as Kept<T> | undefined,
  /** Adds a document, or with an `id` replaces it. */
  put(document: { id?: string; name: string; value: T }): Kept<T> {
    const kept = { ...document, id: document.id ?? newId(), shelf: name, updated: Date.now() };
    shelves.put(kept);
    return kept;
  },
});
