import { ChoiceCards } from "../../ui/cards";
import { chosenIn, Part } from "../parts";
import { Rules } from "../rule-notes";
import { rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";

/** Keeps each modifier on a line with what it modifies. */
const unbroken = (modifiers: string) => modifiers.replaceAll(" +", "\u00a0+").replaceAll(" -", "\u00a0−");

export function RaceStep({ session }: StepProps) {
  const races = tableOf(session, "races");
  const race = rowOf(races, chosenIn({ session }, "race"));
  const cards = races.map(({ id, name, pcp, tier, modifiers, free_boons, traits }) => {
    const gifts = Object.values(free_boons).map(({ title }) => title);
    return {
      id,
      name,
      tag: pcp === undefined ? `tier ${tier}` : `tier ${tier} · ${pcp} PCP`,
      body: (
        <>
          <span>{unbroken(modifiers) || "No change to attributes"}</span>
          {gifts.length > 0 && <span>Free boons: {gifts.join(", ")}</span>}
          <span class="hint">{traits.join(" · ")} </span>
        </>
      ),
    };
  });
  return (
    <>
      <ChoiceCards session={session} field="race" label="Race" cards={cards} />
      {race && race.notes.length + race.traits.length > 0 && (
        <Part title={`${race.name} rules`} hint="The rulebook describes each trait in full.">
          {race.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          <Rules session={session} rules={race.traits.map((name) => ({ name }))} />
        </Part>
      )}
    </>
  );
}
