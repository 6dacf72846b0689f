import { ChoiceCards } from "../../ui/cards";
import { Part } from "../parts";
import { rowOf, tablesOf } from "../tables";
import type { StepProps } from "../types";

export function RaceStep({ session }: StepProps) {
  const { races } = tablesOf(session);
  const race = rowOf(races, session.choice("race")?.value);
  const cards = races.map(({ id, name, pcp, tier, modifiers, free_boons, traits }) => {
    const gifts = Object.values(free_boons).map(({ title }) => title);
    const unnamed = traits.length - 3;
    return {
      id,
      name,
      tag: pcp === undefined ? `tier ${tier}` : `tier ${tier} · ${pcp} PCP`,
      body: (
        <>
          <span>{modifiers || "No change to attributes"}</span>
          {gifts.length > 0 && <span>Free boons: {gifts.join(", ")}</span>}
          <span class="hint">
            {traits.slice(0, 3).join(" · ")}
            {unnamed > 0 && ` · ${unnamed} more`}
          </span>
        </>
      ),
    };
  });
  return (
    <>
      <ChoiceCards session={session} field="race" label="Race" cards={cards} />
      {race && race.traits.length + race.notes.length > 0 && (
        <Part title={`${race.name} traits`} hint="The rulebook describes each one.">
          <p>{race.traits.join(" · ")}</p>
          {race.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Part>
      )}
    </>
  );
}
