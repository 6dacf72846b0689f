import { untracked } from "@preact/signals";
import { type Change, changed, type Doc, keyOf, type Merge } from "./document";
import { Editing, type Part } from "./editing";

/** Gives the particulars that follow from a document's text. */
export type Describe<About extends object = object> = (doc: Doc<About>) => Partial<About> | undefined;

/** What `Store` does for each kind. */
interface Keeper {
  merge: Merge;
  newId: () => string;
  now: () => number;
  all(kind: string): Doc[];
  read(key: string): Doc | undefined;
  write(key: string, doc: Doc | undefined): void;
  writeLatest(key: string, decide: (doc: Doc) => Change | undefined): Promise<void>;
}

/**
 * The documents of one kind. A component that reads them is drawn again when they change.
 * `about` may come from a backup that someone edited, so check it before you trust it.
 */
export class Documents<About extends object> {
  /** Kept after their pages close, so that undo is still there on coming back. */
  private readonly editings = new Map<string, Editing>();

  constructor(
    private readonly store: Keeper,
    readonly kind: string,
  ) {}

  /** The latest first, without those in the bin. */
  all(): Doc<About>[] {
    return this.allEvenBinned()
      .filter(({ binned }) => !binned)
      .sort((a, b) => b.updated - a.updated);
  }

  allEvenBinned(): Doc<About>[] {
    return this.store.all(this.kind) as Doc<About>[];
  }

  /** Undefined for one in the bin. */
  get(id: string): Doc<About> | undefined {
    const doc = this.evenBinned(id);
    return doc?.binned ? undefined : doc;
  }

  evenBinned(id: string): Doc<About> | undefined {
    return this.store.read(this.keyOf(id)) as Doc<About> | undefined;
  }

  /** One that has this `id` already is replaced. */
  add(given: Partial<Omit<Doc<About>, "kind" | "about">> & { about: About }): Doc<About> {
    const { store, kind } = this;
    const { id = store.newId(), text = "", clashes = [], created = store.now(), updated = created } = given;
    const blank = { kind, id, text, about: {}, clashes, created, updated };
    const doc = changed(store.merge, blank, { about: given.about }, updated);
    store.write(keyOf(doc), doc);
    return doc as Doc<About>;
  }

  /** One atomic write, which is no step of undo. It does nothing to a document that is erased. */
  change(id: string, change: Change<About>): void {
    const doc = this.peek(id);
    if (doc) this.store.write(keyOf(doc), changed(this.store.merge, doc, change, this.store.now()));
  }

  /** The same, decided on the latest version that any tab has stored. `decide` may be called more than once. */
  changeLatest(id: string, decide: (doc: Doc<About>) => Change<About> | undefined): Promise<void> {
    return this.store.writeLatest(this.keyOf(id), (doc) => decide(doc as Doc<About>));
  }

  bin(id: string): void {
    const doc = this.peek(id);
    if (doc) this.store.write(keyOf(doc), { ...doc, binned: this.store.now() });
  }

  /** Takes it out of the bin. */
  restore(id: string): void {
    const doc = this.peek(id);
    if (!doc?.binned) return;
    const restored = { ...doc };
    delete restored.binned;
    this.store.write(keyOf(doc), restored);
  }

  /** For good. What the user deletes goes to the bin instead. */
  erase(id: string): void {
    this.store.write(this.keyOf(id), undefined);
  }

  /** This tab's own edits of a document, or of a part of it, with their undo. */
  editing(id: string, part?: Part): Editing {
    const name = JSON.stringify([id, part?.name]);
    let last: Doc<About> | undefined;
    // What another tab deletes stays open here, and an edit brings it back.
    const read = () => (last = this.evenBinned(id) ?? last);
    const write = (change: Change) => {
      const doc = untracked(read);
      if (!doc) return;
      const next = changed(this.store.merge, doc, change, this.store.now());
      if (next === doc) return;
      delete next.binned;
      this.store.write(keyOf(doc), next);
    };
    const editing = this.editings.get(name) ?? new Editing({ read, write, merge: this.store.merge }, part);
    this.editings.set(name, editing);
    return editing;
  }

  private keyOf(id: string): string {
    return keyOf({ kind: this.kind, id });
  }

  private peek(id: string): Doc<About> | undefined {
    return untracked(() => this.evenBinned(id));
  }
}
