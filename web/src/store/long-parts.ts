import type { View } from "../engine/types";

const holderOf = (view: View, name: string) =>
  (name.startsWith("sheet.") ? view.form.sheet : view.details) as Record<string, unknown>;

/**
 * The long parts of a view, such as the armour at each hit location, are on few screens. An edit asks for those that
 * were read since the last one, and any other is fetched if it is read.
 */
export class LongParts {
  private read = new Set<string>();

  constructor(private readonly fetchWhole: (view: View) => View) {}

  /** For the `field_groups` of an edit. */
  get wanted(): string[] {
    return [...this.read];
  }

  watch(view: View): void {
    this.read = new Set();
    for (const name of view.long_parts ?? []) {
      const key = name.slice(name.indexOf(".") + 1);
      let value = holderOf(view, name)[key];
      Object.defineProperty(holderOf(view, name), key, {
        get: () => {
          this.read.add(name);
          return (value ??= holderOf(this.fetchWhole(view), name)[key]);
        },
      });
    }
  }
}
