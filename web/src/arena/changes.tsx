import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ask } from "../engine/engine";
import type { ArenaSheet } from "../engine/types";
import type { StepProps } from "./types";

/** What brought this about may be far away on the page, or in a dialog. */
function Changes({ children }: { children: ComponentChildren }) {
  const list = useRef<HTMLSpanElement>(null);
  useEffect(() => list.current?.scrollIntoView({ block: "nearest" }), [children]);
  return (
    <span class="changes" role="status" ref={list}>
      {children}
    </span>
  );
}

/** What the last change of one of these choices did to the roll, in words. Undefined after any other edit. */
export function useChanges({ session }: StepProps, ...choices: (keyof ArenaSheet)[]) {
  const { view, rules } = session;
  const last = useRef(view);
  return useMemo(() => {
    const before = last.current;
    last.current = view;
    const isSame = choices.every((choice) => before.form.sheet[choice] === view.form.sheet[choice]);
    if (!before.details.rolled || isSame) return undefined;
    const request = { before: before.text, after: view.text, before_rules: rules, after_rules: rules };
    const differences = ask("diff", request).result ?? [];
    const effects = differences.filter(({ id }) => id.startsWith("sheet."));
    return (
      <Changes>
        <b>{effects.length > 0 ? "That changed:" : "Your roll is as it was."}</b>
        {effects.map(({ id, text }) => (
          <span key={id}> {text}</span>
        ))}
        {choices.includes("dice") && <i> Your earlier rolls are kept, each with its points.</i>}
      </Changes>
    );
  }, [view.text]);
}
