// The one store, for every kind of document. It knows no DOM and no global: browser.ts gives the app its own, and a
// test can run many in one process.
//
// Reads come from memory and are signals, so the app works on when storage does not. A change shows at once. Later it
// goes into the journal, which is synchronous and so outlasts a tab that closes, and then into the database, where it
// is merged with whatever another tab has stored meanwhile. Features use it through `of(kind)`: see documents.ts.
import { batch, type Signal, signal, untracked } from "@preact/signals";
import { dequal } from "dequal";
import { type Change, changed, combined, type Doc, keyOf, type Merge } from "./document";
import { type Describe, Documents } from "./documents";
import {
  afterWrite,
  isStored,
  isWrite,
  latestOf,
  rebased,
  type Stored,
  withVersion,
  type Write,
} from "./writes";

export interface Database {
  all(): Promise<[key: string, record: unknown][]>;
  /** Reads and writes one record in one transaction. Undefined stands for no record. */
  update(key: string, change: (present: unknown) => unknown): Promise<void>;
}

export interface Surroundings {
  database: Database;
  /** Tells the other tabs which record has changed. */
  channel: { post(key: string): void; listen(heard: (key: string) => void): void };
  journal: {
    get(key: string): unknown;
    set(key: string, value: unknown): void;
    remove(key: string): void;
    keys(start: string): string[];
  };
  merge: Merge;
  newId: () => string;
  now?: () => number;
  /** Runs the autosave when there is time for it. */
  later?: (save: () => void) => void;
  /** Settles once `merge` can be called. */
  ready?: () => Promise<unknown>;
}

/** Why something exists only in this tab. */
export type Trouble = "full" | "blocked";

const journalPrefix = "journal.";
const journalKeyOf = ({ tab, key }: Write) => `${journalPrefix}${tab}.${key}`;

export class Store {
  readonly merge: Merge;
  readonly newId: () => string;
  readonly now: () => number;

  private readonly tab: string;
  private readonly fault = signal<Trouble>();
  /** What this tab shows. */
  private readonly shown = new Map<string, Signal<Doc | undefined>>();
  /** Changes when a document comes or goes. */
  private readonly census = signal({ shown: this.shown });
  /** What the database had when this tab last looked. */
  private readonly stored = new Map<string, Doc | undefined>();
  /** The keys of changes that are not in the journal yet. */
  private readonly dirty = new Set<string>();
  private readonly journalled = new Map<string, Write>();
  private readonly kinds = new Map<string, Documents<object>>();
  private readonly describers = new Map<string, Describe>();
  private queue: Promise<void> = Promise.resolve();
  private writes = 0;

  constructor(private readonly around: Surroundings) {
    this.merge = around.merge;
    this.newId = around.newId;
    this.now = around.now ?? Date.now;
    this.tab = around.newId();
  }

  get trouble(): Trouble | undefined {
    return this.fault.value;
  }

  get hasUnsaved(): boolean {
    return this.dirty.size + this.journalled.size > 0;
  }

  /** Every document, or those of one kind, with those in the bin. */
  all(kind?: string): Doc[] {
    const start = kind ? `${kind}/` : "";
    return [...this.census.value.shown].flatMap(([key, doc]) =>
      key.startsWith(start) ? (doc.value ?? []) : [],
    );
  }

  /** The documents of one kind. `describe` keeps their particulars up with their text. */
  of<About extends object = object>(kind: string, describe?: Describe<About>): Documents<About> {
    if (describe) this.describers.set(kind, describe as Describe);
    if (!this.kinds.has(kind)) this.kinds.set(kind, new Documents(this, kind));
    return this.kinds.get(kind) as Documents<About>;
  }

  /** Reads what is stored, and finishes the writes of tabs that closed too soon. It never fails: see `trouble`. */
  async open(): Promise<void> {
    const { channel, journal } = this.around;
    channel.listen((key) => void this.inTurn(() => this.sync(key)));
    await this.refresh();
    for (const write of journal.keys(journalPrefix).map((key) => journal.get(key)))
      if (isWrite(write) && write.tab !== this.tab) await this.inTurn(() => this.recover(write));
  }

  /** Reads everything again, as a tab must that was asleep. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const records = new Map(await this.around.database.all());
      const unsaved: string[] = [];
      const damaged: string[] = [];
      batch(() => {
        for (const key of new Set([...records.keys(), ...this.stored.keys()])) {
          const record = records.get(key);
          const doc = isStored(record) && keyOf(record.doc) === key ? record.doc : undefined;
          if (record !== undefined && !doc) damaged.push(key);
          else if (this.dirty.has(key) || this.journalled.has(key)) unsaved.push(key);
          else this.receive(key, this.stored.get(key), doc);
        }
      });
      for (const key of damaged) await this.setAside(key, records.get(key));
      for (const key of unsaved) await this.sync(key);
    });
  }

  /** Journals every change before it returns. It settles when all is written, or `trouble` is set. */
  save(): Promise<void> {
    for (const key of [...this.dirty]) this.record(key);
    // Removals go first, since they may make the room that the rest needs.
    const writes = [...this.journalled.values()].sort((a, b) => +!!latestOf(a).doc - +!!latestOf(b).doc);
    for (const { key } of writes)
      void this.inTurn(() => (this.journalled.has(key) ? this.sync(key) : undefined));
    return this.queue;
  }

  read(key: string): Doc | undefined {
    return this.signalOf(key).value;
  }

  /** Undefined erases it. */
  write(key: string, doc: Doc | undefined): void {
    if (doc === this.signalOf(key).peek()) return;
    this.dirty.add(key);
    (this.around.later ?? queueMicrotask)(this.autosave);
    this.show(key, doc);
  }

  /** Decides on a change inside the database's transaction, where no other tab can come between. */
  async writeLatest(key: string, decide: (doc: Doc) => Change | undefined): Promise<void> {
    const apply = (doc: Doc) => changed(this.merge, doc, untracked(() => decide(doc)) ?? {}, this.now());
    await this.inTurn(async () => {
      try {
        await this.sync(key, apply);
      } catch (error) {
        const doc = this.signalOf(key).peek();
        if (doc) this.write(key, apply(doc));
        throw error;
      }
    });
  }

  private readonly autosave = () => void this.save();

  private signalOf(key: string): Signal<Doc | undefined> {
    const doc = this.shown.get(key) ?? signal<Doc>();
    this.shown.set(key, doc);
    return doc;
  }

  private show(key: string, doc: Doc | undefined): void {
    const shown = this.signalOf(key);
    batch(() => {
      if (!shown.peek() !== !doc) this.census.value = { shown: this.shown };
      shown.value = doc;
    });
  }

  private inTurn(work: () => Promise<void> | undefined): Promise<void> {
    return (this.queue = this.queue.then(work).catch((error: unknown) => {
      this.fault.value = (error as Partial<Error> | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    }));
  }

  private described(doc: Doc): Doc {
    const about = untracked(() => this.describers.get(doc.kind)?.(doc));
    return about ? changed(this.merge, doc, { about }, doc.updated) : doc;
  }

  private record(key: string): void {
    const shown = this.signalOf(key).peek();
    const earlier = this.journalled.get(key)?.versions ?? [{ number: 0, doc: this.stored.get(key) }];
    const before = earlier.at(-1)?.doc;
    const doc = shown && before && shown.text !== before.text ? this.described(shown) : shown;
    const write = { tab: this.tab, key, versions: withVersion(earlier, { number: ++this.writes, doc }) };
    this.dirty.delete(key);
    this.journalled.set(key, write);
    this.around.journal.set(journalKeyOf(write), write);
    this.show(key, doc);
  }

  /** Makes a write, if there is one, and gives the document as it is then stored. */
  private async commit(key: string, write: () => Write | undefined, apply?: (doc: Doc) => Doc) {
    const outcome: { doc?: Doc; wrote?: boolean } = {};
    await this.around.ready?.();
    await this.around.database.update(key, (record) => {
      const present = isStored(record) ? record : undefined;
      const made = write();
      let next: Stored | undefined = made ? afterWrite(this.merge, present, made) : present;
      if (next) {
        let doc = apply?.(next.doc) ?? next.doc;
        const isNew = ![present?.doc.text, made && latestOf(made).doc?.text].includes(doc.text);
        if (isNew) doc = this.described(doc);
        if (doc !== next.doc) next = { ...next, doc };
      }
      outcome.doc = next?.doc;
      outcome.wrote = next !== present;
      return outcome.wrote ? next : record;
    });
    if (outcome.wrote) this.around.channel.post(key);
    return outcome.doc;
  }

  /** Brings one document in step with the database, both ways. */
  private async sync(key: string, apply?: (doc: Doc) => Doc): Promise<void> {
    const sent: { write?: Write } = {};
    const send = () => {
      if (this.dirty.has(key)) this.record(key);
      return (sent.write = this.journalled.get(key));
    };
    const doc = await this.commit(key, send, apply);
    const from = sent.write ? latestOf(sent.write) : { number: 0, doc: this.stored.get(key) };
    const waiting = this.journalled.get(key);
    if (waiting && waiting === sent.write) {
      this.journalled.delete(key);
      this.around.journal.remove(journalKeyOf(waiting));
    } else if (waiting) {
      this.journalled.set(key, rebased(this.merge, waiting, from, doc));
    }
    this.receive(key, from.doc, doc);
    if (this.journalled.has(key)) this.record(key);
    if (!sent.write || this.journalled.size > 0 || !this.fault.peek()) return;
    this.fault.value = undefined;
    // The trouble may have kept this tab from reading too.
    void this.refresh();
  }

  /** Takes in what is stored. What this tab has changed since `from` stays. */
  private receive(key: string, from: Doc | undefined, doc: Doc | undefined): void {
    this.stored.set(key, doc);
    this.show(key, combined(this.merge, from, this.signalOf(key).peek(), doc));
  }

  private async recover(write: Write): Promise<void> {
    const { journal } = this.around;
    const { key, versions } = write;
    try {
      await this.commit(key, () => write);
    } catch (error) {
      this.write(key, combined(this.merge, versions[0]?.doc, latestOf(write).doc, this.signalOf(key).peek()));
      journal.remove(journalKeyOf(write));
      void this.save();
      throw error;
    }
    // Its tab may be open still, and have written more.
    if (dequal(journal.get(journalKeyOf(write)), write)) journal.remove(journalKeyOf(write));
    await this.sync(key);
  }

  /** A record that cannot be read becomes a document of its own, which stays until the user deletes it. */
  private async setAside(key: string, record: unknown): Promise<void> {
    const [text, now] = [JSON.stringify(record), this.now()];
    const doc = {
      kind: "damaged",
      id: this.newId(),
      text,
      about: {},
      clashes: [],
      created: now,
      updated: now,
    };
    this.write(keyOf(doc), doc);
    await this.sync(keyOf(doc));
    await this.around.database.update(key, (present) => (dequal(present, record) ? undefined : present));
  }
}
