// The first frame after a number is stepped has only the value, the budgets and the limits, which are written straight
// to the page. All that Preact draws follows in the next, since laying it out would keep the answer waiting.
import { effect } from "@preact/signals";
import { options, type RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint } from "./after-paint";

let held: (() => void)[] | undefined;

options.debounceRendering = (draw) => (held ? held.push(draw) : queueMicrotask(draw));

function release(): void {
  const waiting = held ?? [];
  held = undefined;
  for (const draw of waiting) draw();
}

// No control may act on what it showed before the last edit.
for (const event of ["keydown", "pointerdown", "click", "beforeinput", "beforeprint"])
  addEventListener(event, release, { capture: true });

/** `edit` says whether it was made. A refusal is drawn at once. */
export function answerFirst(edit: () => boolean): boolean {
  held ??= [];
  afterPaint(release);
  const isMade = edit();
  if (!isMade) queueMicrotask(release);
  return isMade;
}

/** Gives a ref, and calls `write` on its element whenever a signal that `write` read changes. */
export function useFirstFrame<T extends Element>(write: (element: T) => void): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() =>
    effect(() => {
      if (ref.current) write(ref.current);
    }),
  );
  return ref;
}

/** Keeps the class "locked" on an element. */
export const useLock = <T extends Element>(isLocked: () => boolean) =>
  useFirstFrame<T>((element) => element.classList.toggle("locked", isLocked()));

export function setAttribute(element: Element, name: string, value?: string | number | boolean): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** For an element that holds only text. */
export function setText(element: Element, text: string): void {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}
