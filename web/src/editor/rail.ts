import { signal } from "@preact/signals";

/** As in editor.css. */
const query = matchMedia("(min-width: 56rem)");

/** Whether the window has room for the rail. What the other layout would show is not drawn, so no key waits for it. */
export const hasRail = signal(query.matches);
query.addEventListener("change", ({ matches }) => (hasRail.value = matches));
