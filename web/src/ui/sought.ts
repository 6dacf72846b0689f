// Leading from an error to its field.
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const sought = signal({ field: "" });

/** Lets a part of a step that hides fields, as tabs and filters do, uncover the one that is sought. */
export function useSought(uncover: (field: string) => void): void {
  useLayoutEffect(() => {
    const earlier = sought.peek();
    return sought.subscribe((now) => {
      if (now !== earlier) uncover(now.field);
    });
  });
}

/** Focuses a field's control, or failing that the nearest thing that holds it: "boons[0]" for "boons[0].rank". */
function focusField(field: string): void {
  for (let path = field; path; path = path.replace(/(^|[.[])[^.[]*$/, "")) {
    const element = document.querySelector(`main [data-field="${CSS.escape(path)}"]`);
    if (!element) continue;
    element.closest("details")?.setAttribute("open", "");
    const control = ["input, select, textarea", "[aria-pressed=true]", "button"]
      .map((selector) => element.querySelector<HTMLElement>(selector))
      .find(Boolean);
    control?.focus({ preventScroll: true });
    (control ?? element).scrollIntoView({ block: "center" });
    element.animate({ boxShadow: ["0 0 0 6px #e2b95b", "0 0 0 6px transparent"] }, 1400);
    return;
  }
  document.querySelector<HTMLElement>("main h1")?.focus();
}

/** Call it just after going to the field's step. Each frame lets the page draw what was asked of it. */
export function showField(field: string): void {
  requestAnimationFrame(() => {
    sought.value = { field };
    requestAnimationFrame(() => focusField(field));
  });
}
