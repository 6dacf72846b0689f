import { useState } from "preact/hooks";
import type { Failure, Rolled } from "../../engine/types";
import { useDraft } from "../../store/draft";
import { count } from "../../lib/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { tables } from "../tables";
import type { StepProps } from "../types";

type Problem = Failure["problems"][number];

/** By the box's key, as typed. The engine reads them. */
type Typed = Record<string, string | undefined>;

const otherBoxes = { bonus_points: "Bonus points", health: "Health (optional)", gold: "Gold (optional)" };

function recordedFrom(typed: Typed) {
  const filled = (keys: string[]) =>
    Object.fromEntries(keys.flatMap((key) => (typed[key]?.trim() ? [[key, typed[key]]] : [])));
  return { attributes: filled(Object.keys(tables().attributes)), ...filled(Object.keys(otherBoxes)) };
}

function TypedRollForm({ session, onClose }: StepProps & { onClose: () => void }) {
  // It outlasts the dialog. The next roll starts blank, so that no number is taken over from this one.
  const [typed = {}, setTyped] = useDraft<Typed>("typed-roll");
  const [problems, setProblems] = useState<Problem[]>([]);
  const boxes = [
    ...Object.entries(tables().attributes).map(([id, { name }]) => [id, name] as const),
    ...Object.entries(otherBoxes),
  ];
  const type = (key: string, text: string) => setTyped({ ...typed, [key]: text });
  const submit = (event: Event) => {
    event.preventDefault();
    const edits = [{ field: "recorded", value: recordedFrom(typed) }];
    const { result, error } = session.ask("edit", { edits });
    setProblems(error?.problems ?? []);
    if (!result || !session.replace(result.text)) return;
    setTyped(undefined);
    onClose();
  };
  const labelOf = ({ path }: Problem) => boxes.find(([key]) => path.endsWith(`.${key}`))?.[1];
  return (
    <form class="stack" onSubmit={submit}>
      <p class="hint">Copy the numbers from the game's screen, before you spend any bonus points there.</p>
      <div class="targets">
        {boxes.map(([key, label]) => (
          <label key={key} class="field">
            <span>{label}</span>
            <input
              inputMode="numeric"
              autocomplete="off"
              value={typed[key] ?? ""}
              aria-invalid={problems.some((problem) => labelOf(problem) === label)}
              onInput={(event) => type(key, event.currentTarget.value)}
            />
          </label>
        ))}
      </div>
      <div class="over" role="alert">
        {problems.map((problem) => (
          <p key={problem.path + problem.message}>
            {/^[a-z]/.test(problem.message)
              ? `${labelOf(problem) ?? "That"}: ${problem.message}`
              : problem.message}
          </p>
        ))}
      </div>
      <p>
        <Button submit kind="primary">
          Compare this roll
        </Button>
      </p>
    </form>
  );
}

/** For a player who sits at the game's own creation screen. */
export function TypeRollButton({ session, label }: StepProps & { label: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="quill" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title="A roll from the game" onClose={() => setOpen(false)}>
          <TypedRollForm session={session} onClose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

/** The rolls that were typed in before this one. */
export function TypedRolls({ session, roll }: StepProps & { roll: Rolled }) {
  if (roll.typed_rolls.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="ruled">Other rolls that you typed in</h2>
      <ul class="stack tight">
        {roll.typed_rolls.map(({ recorded, total }) => (
          <li key={JSON.stringify(recorded)} class="row">
            <p class="grow">
              <b>Total {total}</b>{" "}
              <span class="hint">
                {Object.values(recorded.attributes).join(" ")}, and{" "}
                {count(recorded.bonus_points, "bonus point")}
              </span>
            </p>
            <Button
              icon="back"
              label={`Go back to the roll of ${total}`}
              onClick={() => session.set("recorded", recorded)}
            >
              Go back
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
