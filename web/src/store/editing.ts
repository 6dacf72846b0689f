// One tab's edits of one document. Undo is a merge, so it takes back the edit alone, whatever has come in since.
import { batch, computed, signal, untracked } from "@preact/signals";
import { type Change, type Clash, type Doc, isRecord, type Merge, mergeTexts } from "./document";

type Particulars = Record<string, unknown>;

/** A character inside a document, such as an NPC of an encounter. It has particulars and an undo of its own. */
export interface Part {
  name: string;
  read(text: string): string | undefined;
  write(text: string, part: string): string;
}

interface Place {
  read: () => Doc | undefined;
  write: (change: Change) => void;
  merge: Merge;
}

export interface Step {
  before: string;
  after: string;
  /** The particulars that the edit named, as they were before it. */
  about: Particulars;
  burst?: object;
}

const undoLimit = 500;

export class Editing {
  private readonly past = signal<Step[]>([]);
  private readonly future = signal<Step[]>([]);
  private readonly hasPast = computed(() => this.past.value.length > 0);
  private readonly hasFuture = computed(() => this.future.value.length > 0);
  private readonly whole = computed(() => this.place.read()?.text ?? "");
  private readonly own = computed(() => (this.part ? this.part.read(this.whole.value) : this.whole.value));
  private readonly unsettled = computed(() => this.place.read()?.clashes);

  constructor(
    private readonly place: Place,
    private readonly part?: Part,
  ) {}

  /** Empty for a part that is gone. */
  get text(): string {
    return this.own.value ?? "";
  }

  get about(): Particulars {
    const about = (this.place.read()?.about ?? {}) as Particulars;
    const own = this.part ? about[this.part.name] : about;
    return isRecord(own) ? own : {};
  }

  /** Those of the whole document. */
  get clashes(): Clash[] {
    return this.unsettled.value ?? [];
  }

  get canUndo(): boolean {
    return this.hasPast.value;
  }

  get canRedo(): boolean {
    return this.hasFuture.value;
  }

  /** A change of text is a step of undo, and is given back. Edits in a row with one `burst` make one step. */
  edit(change: Change<Particulars>, { burst }: { burst?: object } = {}): Step | undefined {
    return this.atOnce(() => {
      const made = this.apply(this.part ? this.inWhole(this.part, change) : change, change.about);
      if (made.before === made.after) return undefined;
      const last = this.past.value.at(-1);
      const continues = !!burst && last?.burst === burst && last.after === made.before;
      const step = continues ? { ...last, after: made.after } : { ...made, burst };
      const earlier = this.past.value.slice(continues ? 0 : 1 - undoLimit, continues ? -1 : undefined);
      this.past.value = step.before === step.after ? earlier : [...earlier, step];
      this.future.value = [];
      return step;
    });
  }

  settle(clash: Clash, side: "ours" | "theirs"): void {
    this.edit({ settle: { clash, side } });
  }

  /** Takes back the last step, or the given one whatever came after it. */
  undo(step = this.past.peek().at(-1)): void {
    this.atOnce(() => {
      if (!step || !this.past.value.includes(step)) return;
      this.past.value = this.past.value.filter((other) => other !== step);
      this.future.value = [...this.future.value, this.reverse(step)];
    });
  }

  redo(): void {
    this.atOnce(() => {
      const step = this.future.value.at(-1);
      if (!step) return;
      this.future.value = this.future.value.slice(0, -1);
      this.past.value = [...this.past.value, this.reverse(step)];
    });
  }

  /** Takes back a burst, leaving nothing to redo. */
  takeBack(burst: object): void {
    this.atOnce(() => {
      for (let step = this.past.value.at(-1); step?.burst === burst; step = this.past.value.at(-1)) {
        this.past.value = this.past.value.slice(0, -1);
        this.reverse(step);
      }
    });
  }

  private atOnce<T>(work: () => T): T {
    return untracked(() => batch(work));
  }

  private reverse({ before, after, about }: Step): Step {
    return this.apply({ merge: { base: after, theirs: before } }, about);
  }

  /** `change` is to the whole document, and `about` to the particulars of what is edited. */
  private apply(change: Change, about: Particulars = {}): Step {
    const [before, known] = [this.whole.value, this.about];
    const names = Object.keys(about);
    const differs = names.some((name) => known[name] !== about[name]);
    const particulars = this.part ? { [this.part.name]: { ...known, ...about } } : about;
    this.place.write({ ...change, about: differs ? particulars : undefined });
    const earlier = Object.fromEntries(names.map((name) => [name, known[name]]));
    return { before, after: this.whole.value, about: earlier };
  }

  private inWhole(part: Part, { text, merge, settle }: Change): Change {
    const whole = this.whole.value;
    if (this.own.value === undefined) return { settle };
    const ours = text ?? this.text;
    const withOurs = text === undefined ? whole : part.write(whole, text);
    if (!merge) return { text: withOurs, settle };
    const { base, theirs } = merge;
    const merged = mergeTexts(this.place.merge, "character", base, ours, theirs);
    if (merged.clashes.length === 0) return { text: part.write(whole, merged.text) };
    // A clash is settled on the whole document, so it has to be found there.
    const wholeBase = base === undefined ? undefined : part.write(whole, base);
    return { text: withOurs, merge: { base: wholeBase, theirs: part.write(whole, theirs) } };
  }
}
