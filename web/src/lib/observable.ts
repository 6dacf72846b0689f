import { useLayoutEffect, useReducer } from "preact/hooks";

/** State that lives outside the components. */
export class Observable {
  private readonly listeners = new Set<() => void>();

  /** Gives the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of [...this.listeners]) listener();
  }
}

export class Cell<T> extends Observable {
  constructor(public value: T) {
    super();
  }

  set(value: T): void {
    if (value === this.value) return;
    this.value = value;
    this.changed();
  }
}

/** Draws the component again whenever `source` changes. */
export function useObserved<T extends Observable>(source: T): T {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => redraw(undefined)), [source]);
  return source;
}
