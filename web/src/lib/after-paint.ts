let pending: (() => void) | undefined;

function flush(): void {
  const work = pending;
  pending = undefined;
  work?.();
}

/** Lets a key's own echo be painted before the work that it causes, which then follows at once. */
export function afterPaint(work: () => void): void {
  flush();
  pending = work;
  requestAnimationFrame(() => {
    setTimeout(() => {
      if (pending === work) flush();
    });
  });
}

// Whatever the user does next, leaving included, finds the work done.
for (const event of [
  "keydown",
  "beforeinput",
  "pointerdown",
  "click",
  "blur",
  "visibilitychange",
  "pagehide",
  "beforeprint",
])
  addEventListener(event, flush, { capture: true });
