import { useMemo, useRef } from "preact/hooks";
import { ask } from "../engine/engine";
import type { Difference } from "../ui/differences";
import type { StepProps } from "./types";

/** What the last change of this choice did to the roll, in words. Undefined after any other edit. */
export function useChanges({ session }: StepProps, choice: "class" | "gender" | "race") {
  const { view, rules } = session;
  const last = useRef(view);
  return useMemo(() => {
    const before = last.current;
    last.current = view;
    if (!before.details.rolled || before.form.sheet[choice] === view.form.sheet[choice]) return undefined;
    const request = { before: before.text, after: view.text, before_rules: rules, after_rules: rules };
    const differences = ask<Difference[]>("diff", request).result ?? [];
    const effects = differences.filter(({ id }) => id.startsWith("sheet."));
    return (
      <span class="changes" role="status">
        <b>{effects.length > 0 ? "That changed:" : "Your roll is as it was."}</b>
        {effects.map(({ id, text }) => (
          <span key={id}> {text}</span>
        ))}
      </span>
    );
  }, [view.text]);
}
