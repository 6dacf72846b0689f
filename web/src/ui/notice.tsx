import type { ComponentChildren } from "preact";
import { Icon } from "./icon";

const icons = { error: "error", warning: "note", note: "note", good: "check" } as const;

/** A boxed message within a page. */
export const Notice = ({ tone, children }: { tone: keyof typeof icons; children: ComponentChildren }) => (
  <div class={`notice ${tone}`}>
    <Icon name={icons[tone]} />
    <div class="stack tight">{children}</div>
  </div>
);
