import type { ReadonlySignal } from "@preact/signals";
import { steady } from "../lib/steady";

/** A signal for each field, or each listing, by name. It knows which are being shown, and an edit asks for those. */
export class OnScreen {
  private readonly signals = new Map<string, ReadonlySignal<unknown>>();
  private readonly watched = new Set<string>();

  constructor(private readonly read: (name: string) => unknown) {}

  get names(): string[] {
    return [...this.watched];
  }

  get(name: string): unknown {
    let part = this.signals.get(name);
    if (!part) {
      part = steady(() => this.read(name), {
        watched: () => this.watched.add(name),
        unwatched: () => this.watched.delete(name),
      });
      this.signals.set(name, part);
    }
    return part.value;
  }
}
