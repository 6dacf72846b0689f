import { useMemo, useRef } from "preact/hooks";
import { ask } from "../engine/engine";
import type { StepProps } from "./types";

interface Difference {
  id: string;
  effect: boolean;
  text: string;
}

/** What the last change of this choice did to the roll, in words. Undefined after any other edit. */
export function useChanges({ session }: StepProps, choice: "class" | "gender" | "race") {
  const { view, rules } = session;
  const last = useRef(view);
  return useMemo(() => {
    const before = last.current;
    last.current = view;
    if (!before.details.rolled || before.form.sheet[choice] === view.form.sheet[choice]) return undefined;
    const request = { before: before.text, after: view.text, before_rules: rules, after_rules: rules };
    const effects = ask<Difference[]>("diff", request).result?.filter(({ effect }) => effect) ?? [];
    return (
      <span class="changes" role="status">
        {effects.length > 0
          ? `That changed: ${effects.map(({ text }) => text).join("; ")}.`
          : "Your roll is as it was."}
      </span>
    );
  }, [view.text]);
}
