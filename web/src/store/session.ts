import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import { askAnything, type EditRequest, HeldCharacter, type PartKind } from "../engine/held";
import { OnScreen } from "../engine/on-screen";
import type { ChoiceField, Edit, Failure, NumberField, Reply, Shapes, View } from "../engine/types";
import type { ArgumentsOf, Exactly, OfSession, Operation, ResultOf } from "../engine/types";
import { steady } from "../lib/steady";
import type { Editing } from "./editing";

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

interface State<S extends Shapes> {
  view: View<S>;
  mode: object;
  /** The stored file that `view` shows. The engine may write it otherwise, as it does under a table's rules. */
  stored: string;
}

const modeOf = (planning: unknown) => (planning === true ? { plan: true } : {});

/**
 * One character being edited. Its `editing`, if it is stored, saves it, has its undo, and brings in other versions.
 * All that it shows is a signal: a component is drawn again when what it read has changed.
 */
export class Session<S extends Shapes = Shapes> {
  private readonly state: Signal<State<S>>;
  private readonly shown: ReadonlySignal<View<S>>;
  private readonly refused = signal<Refusal>();
  private readonly held: HeldCharacter<S>;
  private readonly fields = new OnScreen((name) => this.part("fields", name));
  private readonly listings = new OnScreen((name) => this.part("listings", name));
  private burst?: { name: object; start: State<S>; last: string };
  private readonly stop?: () => void;

  /** `rules`, as a GM's table sets them, replace the character's own and cannot be edited. */
  constructor(
    view: View<S>,
    readonly rules?: unknown,
    readonly editing?: Editing,
  ) {
    this.state = signal({ view, mode: {}, stored: untracked(() => editing?.text) ?? view.text });
    this.shown = computed(() => this.state.value.view);
    this.held = new HeldCharacter(rules, () => ({
      fields: this.fields.names,
      listings: this.listings.names,
    }));
    if (editing) this.stop = effect(() => this.follow(editing.text, editing.about.planning === true));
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
    return this.editing?.canUndo ?? false;
  }

  get canRedo(): boolean {
    return this.editing?.canRedo ?? false;
  }

  /** Plain data from the view. A component that reads it is drawn again only when its content changes. */
  pick<T>(select: (view: View<S>) => T): T {
    return steady(() => select(this.view)).value;
  }

  number(name: string): NumberField | undefined {
    const field = this.fields.get(name) as NumberField | ChoiceField | undefined;
    return field && "max" in field ? field : undefined;
  }

  choice(name: string): ChoiceField | undefined {
    const field = this.fields.get(name) as NumberField | ChoiceField | undefined;
    return field && "options" in field ? field : undefined;
  }

  /** One of the long lists that a view leaves out. */
  listing<Name extends keyof NonNullable<S["listings"]> & string>(
    name: Name,
  ): NonNullable<S["listings"]>[Name] {
    return this.listings.get(name) as NonNullable<S["listings"]>[Name];
  }

  /** Any operation of the door, on this character under its rules. */
  ask<Op extends Operation, const Args extends ArgumentsOf<Op, OfSession> = never>(
    op: Op,
    given?: Exactly<Args, Op>,
  ): Reply<ResultOf<Op, Args>> {
    const { view, mode, rules } = this;
    const args: object = given ?? {};
    if ("character" in args || "rules" in args || "before" in args)
      return askAnything(op, { character: view.text, rules, ...mode, ...args });
    return this.held.ask(view, mode, op, { ...mode, ...args });
  }

  set(field: string, value: unknown, options?: EditOptions): boolean {
    return this.edit([{ field, value }], options);
  }

  /** Makes the edits as one step of undo, all or none. A refusal changes nothing, and the editor shows it. */
  edit(edits: Edit[], { burst, force }: EditOptions = {}): boolean {
    const going = burst && this.burst?.name === burst ? this.burst : undefined;
    const start = going?.start ?? this.state.peek();
    const made = this.advance(start, { edits, force }, { base: going?.last, burst });
    if (made !== undefined) this.burst = burst && { name: burst, start, last: made };
    return made !== undefined;
  }

  /** Takes back a spell of typing, for a value such as a number, of which the first digits mean nothing. */
  takeBack(burst: object): void {
    if (this.burst?.name !== burst) return;
    const { start } = this.burst;
    this.burst = undefined;
    batch(() => {
      this.state.value = start;
      this.editing?.takeBack(burst);
    });
  }

  /** Takes a whole new file, as JSON or text, that was made from the present one. It is one step of undo, with any new `mode`. */
  replace(character: unknown, mode?: object): boolean {
    this.burst = undefined;
    return this.advance(this.state.peek(), { character }, { mode }) !== undefined;
  }

  /** Takes a file that was made from `base` some time ago, as one step of undo. What has changed since stays. */
  propose(base: string, proposed: string): boolean {
    if (!this.editing || base === this.state.peek().view.text) return this.replace(proposed);
    this.burst = undefined;
    return !!this.editing.edit({ merge: { base, theirs: proposed } });
  }

  setMode(mode: object): void {
    this.burst = undefined;
    this.advance(this.state.peek(), {}, { mode });
  }

  undo(): void {
    this.burst = undefined;
    this.editing?.undo();
  }

  redo(): void {
    this.burst = undefined;
    this.editing?.redo();
  }

  /** Stops following the store. */
  close(): void {
    this.stop?.();
  }

  dismissRefusal(): void {
    this.refused.value = undefined;
  }

  private part(kind: PartKind, name: string): unknown {
    return this.held.part(this.view, this.state.peek().mode, kind, name);
  }

  /** The view after any edits of `from`, or of another file. Undefined for a refusal, which it shows. */
  private open(from: View, mode: object, args: EditRequest): View<S> | undefined {
    const { result, error } = this.held.edit(from, { ...mode, ...args });
    this.refused.value = error && { edits: args.edits ?? [], failure: error };
    return result;
  }

  /** Shows what the store has, where that came from undo, another tab or a table. */
  private follow(stored: string, planning: boolean): void {
    const now = this.state.peek();
    if (stored === now.stored && planning === "plan" in now.mode) return;
    const mode = modeOf(planning);
    const view = this.open(now.view, mode, { character: stored });
    if (view) this.state.value = { view, mode, stored };
  }

  /** Gives the file that it made of `start`. The store merges that in, as a change since `base`. */
  private advance(
    start: State<S>,
    args: EditRequest,
    { mode = start.mode, base = start.stored, burst }: { mode?: object; base?: string; burst?: object } = {},
  ): string | undefined {
    return batch(() => {
      const view = this.open(start.view, mode, args);
      if (!view) return undefined;
      const stored = view.text === start.view.text ? start.stored : view.text;
      this.state.value = { view, mode, stored };
      // Undo brings the mode back too, since planning would otherwise rewrite the file that it restores.
      const about = { planning: "plan" in mode || undefined };
      this.editing?.edit({ merge: { base, theirs: stored }, about }, { burst });
      if (this.editing) untracked(() => this.follow(this.editing?.text ?? stored, "plan" in mode));
      return stored;
    });
  }
}
