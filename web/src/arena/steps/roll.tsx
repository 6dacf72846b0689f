import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button";
import { ChoiceCards } from "../../ui/cards";
import { Notice } from "../../ui/notice";
import { Ahead } from "../advice/ahead";
import { CardButton } from "../advice/card";
import { Judgement } from "../advice/judgement";
import { useChanges } from "../changes";
import { Missing } from "../missing";
import { Attributes } from "../roll/attributes";
import { Chart } from "../roll/chart";
import { Glance, Rerolls, TypedRerolls } from "../roll/rerolls";
import { Targets } from "../roll/targets";
import { TypedRolls, TypeRollButton } from "../roll/typed-roll";
import { Vitals } from "../roll/vitals";
import { tables } from "../tables";
import type { StepProps } from "../types";

const Dice = ({ session }: StepProps) => (
  <section class="stack">
    <h2 class="ruled">Dice</h2>
    <p class="hint">Each kind of dice has its own rolls, and keeps the points that you spent on them.</p>
    <ChoiceCards
      session={session}
      field="dice"
      label="Dice"
      cards={Object.entries(tables().dice).map(([id, { name, note }]) => ({ id, name, body: note }))}
    />
  </section>
);

function DiceSentence({ session }: StepProps) {
  const dice = session.choice("dice");
  if (dice?.value !== "documented" || !dice.options.original?.enabled) return null;
  return (
    <div class="row dice-sentence">
      <p class="hint grow">These are the documented dice, which roll higher than the real game's.</p>
      <Button onClick={() => session.set("dice", "original")}>Use the game's dice</Button>
    </div>
  );
}

const AtTheGame = ({ session }: StepProps) => (
  <section class="stack">
    <h2 class="ruled">Rolling in the game itself?</h2>
    <div class="row">
      <p class="hint grow">Learn how its roll compares, and the odds of a better one.</p>
      <TypeRollButton session={session} label="Type in a roll" />
      <CardButton session={session} />
    </div>
  </section>
);

export function RollStep({ session }: StepProps) {
  const { details, form } = session.view;
  const { recorded } = form.sheet;
  const changes = useChanges({ session }, "dice", "recorded");
  const typed = JSON.stringify(session.view.character.recorded);
  const shown = useRef(typed);
  // A roll is typed in, or gone back to, from far below its numbers and its ranking.
  useEffect(() => {
    if (typed && typed !== shown.current) scrollTo(0, 0);
    shown.current = typed;
  }, [typed]);
  if (!details.rolled) {
    return (
      <>
        <Missing session={session} needs={["class", "race"]} what="The roll depends" />
        <Dice session={session} />
      </>
    );
  }
  if (!details.standing)
    return (
      <>
        <Notice tone="note">{details.origin} The sheet has them all.</Notice>
        <Ahead session={session} />
      </>
    );
  return (
    <>
      <Glance session={session} roll={details} />
      {recorded ? <TypedRerolls session={session} /> : <Rerolls session={session} roll={details} />}
      <Judgement session={session} />
      {details.origin && <p class="hint">{details.origin}</p>}
      {!recorded && changes}
      {!recorded && <DiceSentence session={session} />}
      <div class="roll">
        <Attributes session={session} attributes={details.attributes} />
        <Chart session={session} standing={details.standing} />
        <Vitals sheet={form.sheet} health={details.health} />
      </div>
      <Targets session={session} roll={details} />
      <Ahead session={session} />
      {!recorded && <Dice session={session} />}
      {/* A table that sets the rules also deals the dice. */}
      {!recorded && session.rules === undefined && <AtTheGame session={session} />}
      {session.rules === undefined && <TypedRolls session={session} roll={details} />}
    </>
  );
}
