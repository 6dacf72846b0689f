import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { steady } from "../lib/steady";
import { useSought } from "./sought";

export interface Tab {
  name: string;
  /** How many things are chosen there. A function, so that a change draws the badge alone. */
  count?: () => number;
  /** Matches the fields that it holds, so that an error can lead to them. */
  fields?: RegExp;
  content: ComponentChildren;
}

function Badge({ count }: { count: () => number }) {
  const shown = steady(count).value;
  return shown > 0 ? <span class="badge">{shown}</span> : null;
}

/** The parts of a long step, one at a time. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  const [shown, show] = useState(0);
  useSought((field) => {
    const holder = tabs.findIndex(({ fields }) => fields?.test(field));
    if (holder >= 0) show(holder);
  });
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent) => {
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: -1 }[key];
    if (wanted === undefined) return;
    const next = (wanted + tabs.length) % tabs.length;
    show(next);
    (currentTarget as HTMLElement).querySelectorAll("button")[next]?.focus();
  };
  return (
    <div class="stack tabbed">
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ name, count }, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={index === shown}
            tabIndex={index === shown ? 0 : -1}
            onClick={() => show(index)}
          >
            {name} {count && <Badge count={count} />}
          </button>
        ))}
      </div>
      <div key={shown} class="stack loose" role="tabpanel" aria-label={tabs[shown]?.name}>
        {tabs[shown]?.content}
      </div>
    </div>
  );
}
