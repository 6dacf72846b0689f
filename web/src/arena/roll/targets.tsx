import { useMemo, useState } from "preact/hooks";
import { ask } from "../../engine/engine";
import type { ArenaAttribute, Failure, Rolled, View } from "../../engine/types";
import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import type { StepProps } from "../types";

/** By attribute, as typed. The engine reads them. */
type Typed = Record<string, string>;

/** Targets are no part of the character, but they last while the player looks at other steps. */
const remembered = new WeakMap<object, Typed>();

function reasonFor({ problems, message }: Failure, attributes: ArenaAttribute[]): string {
  const reasons = problems.map((problem) => {
    const name = attributes.find(({ id }) => problem.path.endsWith(`.${id}`))?.name;
    return name ? `${name}: ${problem.message}` : capitalised(problem.message);
  });
  return reasons.join(" ") || message;
}

export function Targets({ session, roll }: StepProps & { roll: Rolled }) {
  const [typed, setTyped] = useState(remembered.get(session) ?? {});
  const [outcome, setOutcome] = useState<{ text: string; of: View }>();
  const { race, gender, dice } = session.view.form.sheet;
  const at_least = Object.fromEntries(Object.entries(typed).filter(([, text]) => text.trim()));
  const odds = useMemo(
    () =>
      Object.keys(at_least).length > 0 ? ask("arena_odds", { race, gender, dice, at_least }) : undefined,
    [race, gender, dice, typed],
  );
  const type = (id: string, text: string) => {
    const next = { ...typed, [id]: text };
    remembered.set(session, next);
    setTyped(next);
    setOutcome(undefined);
  };
  const search = () => {
    const { result, error } = session.ask("arena_search", { at_least });
    if (result) session.replace(result.text);
    const text = error
      ? reasonFor(error, roll.attributes)
      : `Found, and kept as roll ${session.view.form.sheet.rerolls + 1} with the points that it needs spent.`;
    setOutcome({ text, of: session.view });
  };
  // A search ends on dice of its own, and a table accepts only those that it dealt.
  const maySearch = roll.may_search && session.rules === undefined;
  return (
    <section class="stack">
      <h2 class="ruled">Odds for targets</h2>
      <div class="targets" role="group" aria-label="Targets">
        {roll.attributes.map(({ id, name, value }) => (
          <label key={id} class="field">
            <span>
              {name} <span class="unseen">target</span>
            </span>
            <input
              inputMode="numeric"
              autocomplete="off"
              placeholder={`now ${value}`}
              value={typed[id] ?? ""}
              aria-invalid={odds?.error?.problems.some(({ path }) => path.endsWith(`.${id}`))}
              onInput={(event) => type(id, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
      <div class="row">
        <p class={odds?.error ? "grow odds over" : "grow odds"} role="status" aria-label="Odds">
          {odds?.error
            ? reasonFor(odds.error, roll.attributes)
            : (odds?.result.summary ?? "Enter the least that you would accept, counting bonus points.")}{" "}
          {outcome?.of === session.view && <strong>{outcome.text}</strong>}
        </p>
        {maySearch && (
          <Button repeats icon="search" disabled={!odds?.result?.probability} onClick={search}>
            Roll until I get this
          </Button>
        )}
      </div>
      {!maySearch && !session.view.form.sheet.recorded && (
        <p class="hint">Under these rules you make each roll yourself.</p>
      )}
    </section>
  );
}
