import type { ReadonlySignal } from "@preact/signals";
import type { Form, View } from "../engine/types";
import { steady } from "../lib/steady";

type Field = Form["fields"][string];

/**
 * A signal for each field of a character's form. Writing out every field is most of the cost of an edit, so an
 * edit asks only for those that something on the screen follows, and the rest are fetched if they are read.
 */
export class FieldSignals {
  private readonly signals = new Map<string, ReadonlySignal<Field | undefined>>();
  private readonly watched = new Set<string>();

  constructor(
    private readonly view: ReadonlySignal<View>,
    private readonly fetchAll: (view: View) => Form["fields"],
  ) {}

  /** For the `field_groups` of an edit. */
  get wanted(): string[] {
    return [...this.watched];
  }

  get(name: string): Field | undefined {
    let field = this.signals.get(name);
    if (!field) {
      field = steady(() => this.lookUp(this.view.value, name), {
        watched: () => this.watched.add(name),
        unwatched: () => this.watched.delete(name),
      });
      this.signals.set(name, field);
    }
    return field.value;
  }

  private lookUp(view: View, name: string): Field | undefined {
    if (view.field_groups?.includes(name) !== false) return view.form.fields[name];
    return this.fetchAll(view)[name];
  }
}
