import { computed, type ReadonlySignal } from "@preact/signals";
import { dequal } from "dequal/lite";

/** A computed signal of plain data, which counts as changed only when its content does. */
export function steady<T>(compute: () => T, options?: Parameters<typeof computed<T>>[1]): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const next = compute();
    return dequal(last, next) ? last : (last = next);
  }, options);
}
