const pending = new Set<() => void>();

function flush(): void {
  for (const work of pending) {
    pending.delete(work);
    work();
  }
}

/** Does `work` once the next frame is painted, or as the page is left. Asking twice before then does it once. */
export function afterPaint(work: () => void): void {
  pending.add(work);
  // A hidden page paints nothing.
  if (document.hidden) queueMicrotask(flush);
  else requestAnimationFrame(() => setTimeout(flush));
}

for (const event of ["visibilitychange", "beforeunload", "pagehide"])
  addEventListener(event, flush, { capture: true });
