import { count } from "../../lib/words";
import { Button } from "../../ui/button";
import { ChoiceCards, Locked } from "../../ui/cards";
import { Missing } from "../missing";
import { Attributes } from "../roll/attributes";
import { Chart } from "../roll/chart";
import { Targets } from "../roll/targets";
import { Vitals } from "../roll/vitals";
import { tables } from "../tables";
import type { StepProps } from "../types";

/** At the limit the button still asks the engine, whose refusal gives the reason. */
function Rerolls({ session }: StepProps) {
  const field = session.number("rerolls");
  if (!field) return null;
  const { value, max, reason } = field;
  const limited = "max_rerolls" in (session.view.form.rules as object);
  return (
    <div class="row rerolls" data-field="rerolls">
      <Button
        kind={value < max ? "primary" : "plain"}
        icon="dice"
        onClick={() => session.set("rerolls", value + 1)}
      >
        Roll again
      </Button>
      <Button
        kind="quiet"
        icon="back"
        disabled={value === 0}
        onClick={() => session.set("rerolls", Math.min(value - 1, max))}
      >
        Previous roll
      </Button>
      <span class="hint">
        Roll {value + 1}
        {limited && value < max && `, with ${count(max - value, "reroll")} left`}
      </span>
      {value >= max && reason && <Locked reason={reason} />}
    </div>
  );
}

const Dice = ({ session }: StepProps) => (
  <section class="stack">
    <h2 class="ruled">Dice</h2>
    <p class="hint">
      The game does not roll quite as its documentation says. Changing the dice changes the roll.
    </p>
    <ChoiceCards
      session={session}
      field="dice"
      label="Dice"
      cards={Object.entries(tables().dice).map(([id, { name, note }]) => ({ id, name, body: note }))}
    />
  </section>
);

export function RollStep({ session }: StepProps) {
  const { details } = session.view;
  if (!details.rolled) {
    return (
      <>
        <Missing session={session} needs={["class", "race"]} what="The roll depends" />
        <Dice session={session} />
      </>
    );
  }
  return (
    <>
      <Rerolls session={session} />
      <div class="roll">
        <Chart session={session} standing={details.standing} />
        <Attributes session={session} attributes={details.attributes} />
        <Vitals sheet={session.view.form.sheet} health={details.health} />
      </div>
      <Targets session={session} roll={details} />
      <Dice session={session} />
    </>
  );
}
