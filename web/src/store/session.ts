import { ask } from "../engine/engine";
import type { ChoiceField, Edit, Failure, NumberField, Reply, Shapes, View } from "../engine/types";
import { Observable } from "../lib/observable";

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

const undoLimit = 500;

/** One character being edited, with its undo. It knows nothing of storage: see autosave.ts. */
export class Session<S extends Shapes = Shapes> extends Observable {
  refusal?: Refusal;
  /** Further arguments for every request, such as a mode of editing. */
  mode: object = {};
  private past: Moment[] = [];
  private future: Moment[] = [];
  /** The groups of fields that the screen has read since the last edit. The next answer holds only those. */
  private groupsRead = new Set<string>();
  private burst?: { name: object; view: View<S>; past: Moment[]; future: Moment[] };

  /** `rules`, as a GM's table sets them, replace the character's own and cannot be edited. */
  constructor(
    public view: View<S>,
    readonly rules?: unknown,
  ) {
    super();
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  number(name: string): NumberField | undefined {
    const field = this.field(name);
    return field && "max" in field ? field : undefined;
  }

  choice(name: string): ChoiceField | undefined {
    const field = this.field(name);
    return field && "options" in field ? field : undefined;
  }

  /** Any operation of the door, on this character under its rules. */
  ask<T>(op: string, args: object = {}): Reply<T> {
    return ask(op, { character: this.view.text, rules: this.rules, ...this.mode, ...args });
  }

  set(field: string, value: unknown, options?: EditOptions): boolean {
    return this.edit([{ field, value }], options);
  }

  /** Makes the edits as one step of undo, all or none. The editor shows a refusal. */
  edit(edits: Edit[], { burst, force }: EditOptions = {}): boolean {
    if (burst && this.burst?.name === burst) {
      ({ view: this.view, past: this.past, future: this.future } = this.burst);
    } else {
      this.burst = burst && { name: burst, view: this.view, past: this.past, future: this.future };
    }
    const field_groups = [...this.groupsRead];
    this.groupsRead.clear();
    return this.advance(this.ask("edit", { edits, force, field_groups }), edits);
  }

  /** Takes a whole new file, as JSON or text, as one step of undo. */
  replace(character: unknown): boolean {
    this.burst = undefined;
    return this.advance(this.ask("edit", { character }), []);
  }

  setMode(mode: object): void {
    const before = this.now;
    this.mode = mode;
    this.burst = undefined;
    this.advance(this.ask("edit"), [], before);
  }

  undo(): void {
    this.travel(this.past.at(-1), this.past.slice(0, -1), [...this.future, this.now]);
  }

  redo(): void {
    this.travel(this.future.at(-1), [...this.past, this.now], this.future.slice(0, -1));
  }

  dismissRefusal(): void {
    this.refusal = undefined;
    this.changed();
  }

  private get now(): Moment {
    return { text: this.view.text, mode: this.mode };
  }

  private field(name: string): NumberField | ChoiceField | undefined {
    const [group = name] = name.split(".", 1);
    this.groupsRead.add(group);
    const { view } = this;
    if (view.field_groups?.includes(group) === false) {
      view.form.fields = this.ask<View>("edit").result?.form.fields ?? view.form.fields;
      delete view.field_groups;
    }
    return view.form.fields[name];
  }

  private advance({ result, error }: Reply<View<S>>, edits: Edit[], before = this.now): boolean {
    this.refusal = error && { edits, failure: error };
    if (result && result.text !== this.view.text) {
      this.past = [...this.past.slice(1 - undoLimit), before];
      this.future = [];
    }
    this.view = result ?? this.view;
    this.changed();
    return !error;
  }

  private travel(moment: Moment | undefined, past: Moment[], future: Moment[]): void {
    if (!moment) return;
    const { result, error } = ask<View<S>>("edit", {
      character: moment.text,
      rules: this.rules,
      ...moment.mode,
    });
    this.burst = undefined;
    this.refusal = error && { edits: [], failure: error };
    if (result) [this.view, this.mode, this.past, this.future] = [result, moment.mode, past, future];
    this.changed();
  }
}
