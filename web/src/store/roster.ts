// The characters kept in this browser. Reads come from memory, so the app works on when storage does not.
import { batch, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { local } from "../lib/local";

/** A stored character. The fields after `text` only spare the roster from opening every file. */
export interface Entry {
  format: 1;
  id: string;
  text: string;
  game: string;
  name: string;
  summary: string;
  errors: number;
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

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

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

/** Why some characters exist only in this tab. */
type Trouble = "full" | "blocked";

class Roster {
  /** Called when another tab had changed a character, so that this tab's version was saved as a copy. */
  onFork?: (id: string, copy: Entry) => void;

  private readonly kept = signal<ReadonlyMap<string, Entry>>(new Map());
  private readonly unreadable = signal<Damaged[]>([]);
  private readonly fault = signal<Trouble>();
  private database?: IDBPDatabase;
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
      this.database = await openDB("muster", 1, {
        upgrade: (database) => void database.createObjectStore(storeName),
      });
      await this.recover();
      await this.reload();
      this.otherTabs.onmessage = () => void this.reload();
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
    return (this.flushing ??= this.flush().finally(() => (this.flushing = undefined)));
  }

  async remove(key: IDBValidKey): Promise<void> {
    if (typeof key === "string") {
      this.kept.value = new Map([...this.entries].filter(([id]) => id !== key));
      this.settle(key);
    }
    this.unreadable.value = this.damaged.filter((damaged) => damaged.key !== key);
    await this.flushing;
    await this.database?.delete(storeName, key);
    // The room that this made may be what other characters were waiting for.
    await this.flush();
  }

  /** Undoes the removal of a damaged record. */
  async restore({ key, record }: Damaged): Promise<void> {
    await this.database?.put(storeName, record, key);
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
        const stored = await this.store(write);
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
      this.fault.value = this.database ? undefined : "blocked";
      this.otherTabs.postMessage(null);
    } catch (error) {
      this.fault.value = error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /** Never writes over what another tab saved unseen: the entry then gets an id of its own. */
  private async store({ entry, base }: Write): Promise<Entry> {
    if (!this.database) throw new Error("There is no storage.");
    const { store, done } = this.database.transaction(storeName, "readwrite");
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
      try {
        await this.store({ entry: write.entry, base: write.base });
        local.remove(key);
      } catch {
        this.fault.value = "full";
        this.unsaved.set(write.entry.id, { entry: write.entry, base: write.base });
        local.remove(key);
        local.set(`unsaved.${thisTab}.${write.entry.id}`, write);
      }
    }
  }

  private async reload(): Promise<void> {
    if (!this.database) return;
    const { store } = this.database.transaction(storeName);
    const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll() as Promise<unknown[]>]);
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
