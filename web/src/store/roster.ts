// The characters kept in this browser. Reads come from memory, so the app works on when storage does not.
import { batch, signal } from "@preact/signals";
import type { IDBPDatabase } from "idb";
import type { Verdict } from "../engine/verdict";
import { local } from "../lib/local";
import { Database, type Trouble, troubleOf } from "./database";
import { newId } from "./ids";

export { newId };

/** What is known of a character beyond its file. It lasts through edits, and goes into backups. */
export interface Particulars {
  /** Whether the PCP follow the choices. */
  planning?: boolean;
  /** Where it came from, as "From a share link". */
  origin?: string;
  /** What an import inferred or left out. */
  notes?: string[];
  created?: number;
}

/** A stored character. The fields after `text` only spare the roster from opening every file. */
export interface Entry extends Particulars {
  format: 1;
  id: string;
  text: string;
  game: string;
  name: string;
  summary: string;
  errors: number;
  verdict?: Verdict;
  updated: number;
  /** Where it is edited, if not in the plain editor: its seat at a GM's table. */
  address?: string;
  /** The tab that saved it. */
  writer?: string;
}

/** A record that is not an Entry. It is never removed unless the user asks. */
export interface Damaged {
  key: IDBValidKey;
  record: unknown;
}

/** `base` is the text that the writer last knew to be stored. */
interface Write {
  entry: Entry;
  base?: string;
}

export function isEntry(record: unknown): record is Entry {
  const entry = record as Partial<Entry> | null | undefined;
  return (
    entry?.format === 1 &&
    [entry.id, entry.text, entry.game, entry.name, entry.summary].every((part) => typeof part === "string") &&
    [entry.errors, entry.updated].every(Number.isFinite)
  );
}

const storeName = "characters";
const thisTab = newId();

class Roster {
  /** Called when another tab had changed a character, so that this tab's version was saved as a copy. */
  onFork?: (id: string, copy: Entry) => void;

  private readonly kept = signal<ReadonlyMap<string, Entry>>(new Map());
  private readonly unreadable = signal<Damaged[]>([]);
  private readonly fault = signal<Trouble>();
  private readonly database = new Database("muster", storeName);
  private readonly unsaved = new Map<string, Write>();
  private readonly otherTabs = new BroadcastChannel("muster.roster");
  private flushing?: Promise<void>;

  get entries(): ReadonlyMap<string, Entry> {
    return this.kept.value;
  }

  get damaged(): Damaged[] {
    return this.unreadable.value;
  }

  get trouble(): Trouble | undefined {
    return this.fault.value;
  }

  async open(): Promise<void> {
    try {
      await this.recover();
      await this.reload();
      this.otherTabs.onmessage = () => void this.reload().catch(() => (this.fault.value = "blocked"));
    } catch {
      this.fault.value = "blocked";
    }
  }

  isSaved(id: string): boolean {
    return !this.unsaved.has(id);
  }

  /** Takes effect at once. The promise settles when the write has succeeded or `trouble` is set. */
  put(character: Entry): Promise<void> {
    const entry = { ...character, writer: thisTab };
    const waiting = this.unsaved.get(entry.id);
    const write = { entry, base: waiting ? waiting.base : this.kept.peek().get(entry.id)?.text };
    this.unsaved.set(entry.id, write);
    // The database may not finish a write as the tab closes. This one is synchronous, and is replayed.
    local.set(`unsaved.${thisTab}.${entry.id}`, write);
    this.kept.value = new Map(this.kept.peek()).set(entry.id, entry);
    return this.retry();
  }

  /** Writes what is not saved yet. */
  retry(): Promise<void> {
    return (this.flushing ??= this.flush().finally(() => (this.flushing = undefined)));
  }

  async remove(key: IDBValidKey): Promise<void> {
    if (typeof key === "string") {
      this.kept.value = new Map([...this.entries].filter(([id]) => id !== key));
      this.settle(key);
    }
    this.unreadable.value = this.damaged.filter((damaged) => damaged.key !== key);
    await this.flushing;
    await this.database.use((database) => database.delete(storeName, key)).catch(() => undefined);
    // The room that this made may be what other characters were waiting for.
    await this.retry();
  }

  /** Undoes the removal of a damaged record. Its key may since have gone to a character, so it gets another. */
  async restore(record: unknown): Promise<void> {
    await this.database.use((database) => database.add(storeName, record, newId()));
    await this.reload();
  }

  private settle(id: string): void {
    this.unsaved.delete(id);
    local.remove(`unsaved.${thisTab}.${id}`);
  }

  private async flush(): Promise<void> {
    try {
      // An entry that is put again meanwhile moves to the end of the map, so this loop meets it again.
      for (const [id, write] of this.unsaved) {
        const stored = await this.database.use((database) => this.store(database, write));
        const latest = this.unsaved.get(id);
        if (stored.id !== id) {
          this.settle(id);
          await this.reload();
          this.onFork?.(id, stored);
        } else if (latest && latest !== write) {
          this.unsaved.delete(id);
          this.unsaved.set(id, { ...latest, base: stored.text });
        } else {
          this.settle(id);
        }
      }
      this.fault.value = undefined;
      this.otherTabs.postMessage(null);
    } catch (error) {
      this.fault.value = troubleOf(error);
    }
  }

  /** Never writes over what another tab saved unseen: the entry then gets an id of its own. */
  private async store(database: IDBPDatabase, { entry, base }: Write): Promise<Entry> {
    const { store, done } = database.transaction(storeName, "readwrite");
    const write = async () => {
      const present: unknown = await store.get(entry.id);
      const replaceable =
        present === undefined ||
        (isEntry(present) && (present.writer === entry.writer || [base, entry.text].includes(present.text)));
      const stored = replaceable ? entry : { ...entry, id: newId(), address: undefined };
      await store.put(stored, stored.id);
      return stored;
    };
    return (await Promise.all([write(), done]))[0];
  }

  /** Finishes the writes of tabs that closed too soon. */
  private async recover(): Promise<void> {
    for (const key of local.keys("unsaved.")) {
      const write = local.get(key) as Partial<Write> | null | undefined;
      if (!isEntry(write?.entry)) continue;
      const left = { entry: write.entry, base: write.base };
      try {
        await this.database.use((database) => this.store(database, left));
        local.remove(key);
      } catch (error) {
        this.fault.value = troubleOf(error);
        this.unsaved.set(left.entry.id, left);
        this.kept.value = new Map(this.kept.peek()).set(left.entry.id, left.entry);
        local.remove(key);
        local.set(`unsaved.${thisTab}.${write.entry.id}`, write);
      }
    }
  }

  private async reload(): Promise<void> {
    const [keys, records] = await this.database.use((database) => {
      const { store } = database.transaction(storeName);
      return Promise.all([store.getAllKeys(), store.getAll() as Promise<unknown[]>]);
    });
    const entries = new Map<string, Entry>();
    const damaged: Damaged[] = [];
    keys.forEach((key, at) => {
      const record = records[at];
      if (isEntry(record) && record.id === key) entries.set(record.id, record);
      else damaged.push({ key, record });
    });
    for (const [id, { entry }] of this.unsaved) entries.set(id, entry);
    batch(() => {
      this.kept.value = entries;
      this.unreadable.value = damaged;
    });
  }
}

export const roster = new Roster();
