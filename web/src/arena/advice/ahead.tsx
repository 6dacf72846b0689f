import { untracked } from "@preact/signals";
import { useId, useMemo, useState } from "preact/hooks";
import { trailing } from "../../editor/trailing";
import type { StepProps } from "../types";

/** Far enough on to show what the class becomes. */
const levelAtFirst = 10;

/** The figures trail an edit, but follow the slider at once. */
const fileAtRest = trailing((session: StepProps["session"]) => session.view.text);

/** What to expect at a later level. */
export function Ahead({ session }: StepProps) {
  const id = useId();
  const [level, setLevel] = useState(levelAtFirst);
  const file = fileAtRest(session);
  const ahead = useMemo(
    () => untracked(() => session.ask("arena_advice", { level }).result?.ahead),
    [file, level],
  );
  if (!ahead) return null;
  return (
    <section class="stack">
      <h2 class="ruled">Looking ahead</h2>
      <div class="level-slider">
        <label for={id}>At level</label>
        <strong aria-hidden="true">{ahead.level}</strong>
        <input
          id={id}
          type="range"
          min={ahead.lowest}
          max={ahead.highest}
          value={ahead.level}
          onInput={({ currentTarget }) => setLevel(currentTarget.valueAsNumber)}
        />
      </div>
      <dl class="outlook">
        {ahead.figures.map(({ label, value, note }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <strong>{value}</strong> <span class="hint">{note}</span>
            </dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        Each figure is for the usual luck, with the worst and the best beside it. Future points are spent to
        suit the class.
      </p>
    </section>
  );
}
