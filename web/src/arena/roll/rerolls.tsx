import type { Rolled } from "../../engine/types";
import { count } from "../../lib/words";
import { Button } from "../../ui/button";
import { Locked } from "../../ui/cards";
import type { StepProps } from "../types";
import { TypeRollButton } from "./typed-roll";

/** The whole roll in a few lines, so that a phone shows it together with the button that rerolls it. */
export function Glance({ session, roll }: StepProps & { roll: Rolled }) {
  return (
    <div class="card roll-glance" aria-hidden="true">
      <dl>
        {roll.attributes.map(({ id, name, value }) => (
          <div key={id}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        {count(session.view.form.budgets.bonus?.total ?? 0, "bonus point")}. The total beats{" "}
        {roll.standing?.beats.text} of rolls with the {session.view.form.sheet.dice} dice.
      </p>
    </div>
  );
}

/** At the limit the button still asks the engine, whose refusal gives the reason. */
export function Rerolls({ session, roll }: StepProps & { roll: Rolled }) {
  const field = session.number("rerolls");
  if (!field) return null;
  const { value, max, reason } = field;
  const limited = "max_rerolls" in (session.view.form.rules as object);
  return (
    <div class="row rerolls" data-field="rerolls">
      <Button
        repeats
        kind={value < max ? "primary" : "plain"}
        icon="dice"
        onClick={() => session.set("rerolls", value + 1)}
      >
        {value + 1 < roll.rolls ? "Next roll" : "Roll again"}
      </Button>
      <Button
        repeats
        kind="quiet"
        icon="back"
        disabled={value === 0}
        onClick={() => session.set("rerolls", Math.min(value - 1, max))}
      >
        Previous roll
      </Button>
      <span class="hint">
        Roll {value + 1}
        {value + 1 < roll.rolls && ` of ${roll.rolls}`}
        {limited && value < max && `, with ${count(max - value, "reroll")} left`}
      </span>
      {value >= max && reason && <Locked reason={reason} />}
    </div>
  );
}

export const TypedRerolls = ({ session }: StepProps) => (
  <div class="row" data-field="recorded">
    <TypeRollButton session={session} label="Type in another roll" />
    <Button kind="quiet" icon="dice" onClick={() => session.set("recorded", null)}>
      Use Muster's dice instead
    </Button>
  </div>
);
