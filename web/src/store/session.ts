import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from "@preact/signals";
import type { ChoiceField, Edit, Failure, NumberField, Reply, Shapes, View } from "../engine/types";
import type { ArgumentsOf, Exactly, OfSession, Operation, ResultOf } from "../engine/types";
import { steady } from "../lib/steady";
import { FieldSignals } from "./fields";
import { LentTables } from "./lent-tables";
import { LongParts } from "./long-parts";

export interface EditOptions {
  /**
   * Names one spell of typing. Its edits each start from the character as it was before the first, so the
   * values that typing passes through leave no trace, and one undo takes back the whole.
   */
  burst?: object;
  /** Makes the edit even where the form forbids it. */
  force?: boolean;
}

/** An edit that the engine would not make, and why. */
export interface Refusal {
  edits: Edit[];
  failure: Failure;
}

/** A step of undo. It has the mode, since planning would otherwise rewrite the file that undo brings back. */
interface Moment {
  text: string;
  mode: object;
}

interface State<S extends Shapes> {
  view: View<S>;
  mode: object;
  past: Moment[];
  future: Moment[];
}

const undoLimit = 500;

const momentOf = ({ view, mode }: State<Shapes>): Moment => ({ text: view.text, mode });

/**
 * One character being edited, with its undo. It knows nothing of storage: see autosave.ts.
 * All that it shows is a signal: a component is drawn again when what it read has changed.
 */
export class Session<S extends Shapes = Shapes> {
  private readonly state: Signal<State<S>>;
  private readonly shown: ReadonlySignal<View<S>>;
  private readonly refused = signal<Refusal>();
  private readonly fields: FieldSignals;
  private readonly engine = new LentTables();
  private readonly longParts = new LongParts((shown) => this.whole(shown));
  private readonly wholes = new WeakMap<View, View>();
  private burst?: { name: object; start: State<S> };

  /** `rules`, as a GM's table sets them, replace the character's own and cannot be edited. */
  constructor(
    view: View<S>,
    readonly rules?: unknown,
  ) {
    this.state = signal({ view, mode: {}, past: [], future: [] });
    this.shown = computed(() => this.state.value.view);
    this.fields = new FieldSignals(this.shown, (shown) => this.whole(shown).form.fields);
  }

  /** It changes with every edit. `pick`, `number` and `choice` follow less. */
  get view(): View<S> {
    return this.shown.value;
  }

  /** Further arguments for every request, such as a mode of editing. */
  get mode(): object {
    return computed(() => this.state.value.mode).value;
  }

  /** Why the last edit was not made. */
  get refusal(): Refusal | undefined {
    return this.refused.value;
  }

  get canUndo(): boolean {
    return computed(() => this.state.value.past.length > 0).value;
  }

  get canRedo(): boolean {
    return computed(() => this.state.value.future.length > 0).value;
  }

  /** Plain data from the view. A component that reads it is drawn again only when its content changes. */
  pick<T>(select: (view: View<S>) => T): T {
    return steady(() => select(this.view)).value;
  }

  number(name: string): NumberField | undefined {
    const field = this.fields.get(name);
    return field && "max" in field ? field : undefined;
  }

  choice(name: string): ChoiceField | undefined {
    const field = this.fields.get(name);
    return field && "options" in field ? field : undefined;
  }

  /** Any operation of the door, on this character under its rules. */
  ask<Op extends Operation, const Args extends ArgumentsOf<Op, OfSession> = never>(
    op: Op,
    args?: Exactly<Args, Op>,
  ): Reply<ResultOf<Op, Args>>;
  ask<T>(op: string, args?: object): Reply<T>;
  ask<T>(op: string, args: object = {}): Reply<T> {
    return this.engine.ask(
      op,
      { character: this.view.text, rules: this.rules, ...this.mode, ...args },
      this.view,
    );
  }

  set(field: string, value: unknown, options?: EditOptions): boolean {
    return this.edit([{ field, value }], options);
  }

  /** Makes the edits as one step of undo, all or none. A refusal changes nothing, and the editor shows it. */
  edit(edits: Edit[], { burst, force }: EditOptions = {}): boolean {
    const start = burst && this.burst?.name === burst ? this.burst.start : this.state.peek();
    if (!this.advance(start, { edits, force })) return false;
    this.burst = burst && { name: burst, start };
    return true;
  }

  /** Takes back a spell of typing, for a value such as a number, of which the first digits mean nothing. */
  takeBack(burst: object): void {
    if (this.burst?.name === burst) this.state.value = this.burst.start;
  }

  /** Takes a whole new file, as JSON or text, as one step of undo. */
  replace(character: unknown): boolean {
    this.burst = undefined;
    return this.advance(this.state.peek(), { character });
  }

  setMode(mode: object): void {
    this.burst = undefined;
    this.advance(this.state.peek(), {}, mode);
  }

  undo(): void {
    const now = this.state.peek();
    this.travel(now.past.at(-1), now.past.slice(0, -1), [...now.future, momentOf(now)]);
  }

  redo(): void {
    const now = this.state.peek();
    this.travel(now.future.at(-1), [...now.past, momentOf(now)], now.future.slice(0, -1));
  }

  dismissRefusal(): void {
    this.refused.value = undefined;
  }

  /** A view with all that its edit left out. */
  private whole(view: View): View {
    const whole =
      this.wholes.get(view) ??
      this.engine.ask<View>("edit", { character: view.text, rules: this.rules }, view).result;
    if (!whole) throw new Error("The engine could not read this character again.");
    this.wholes.set(view, whole);
    return whole;
  }

  /** Asks for the view of a moment, after any edits. `next` makes the new state of it. */
  private show({ text, mode }: Moment, args: { edits?: Edit[] }, next: (view: View<S>) => State<S>): boolean {
    const request = {
      character: text,
      rules: this.rules,
      field_groups: [...this.fields.wanted, ...this.longParts.wanted],
      ...mode,
      ...args,
    };
    const { result, error } = untracked(() => this.engine.ask<View<S>>("edit", request, this.view));
    if (result) this.longParts.watch(result);
    batch(() => {
      this.refused.value = error && { edits: args.edits ?? [], failure: error };
      if (result) this.state.value = next(result);
    });
    return !error;
  }

  private advance(start: State<S>, args: object, mode = start.mode): boolean {
    return this.show({ text: start.view.text, mode }, args, (view) =>
      view.text === start.view.text
        ? { ...start, view, mode }
        : { view, mode, past: [...start.past.slice(1 - undoLimit), momentOf(start)], future: [] },
    );
  }

  private travel(moment: Moment | undefined, past: Moment[], future: Moment[]): void {
    if (!moment) return;
    this.burst = undefined;
    this.show(moment, {}, (view) => ({ view, mode: moment.mode, past, future }));
  }
}
