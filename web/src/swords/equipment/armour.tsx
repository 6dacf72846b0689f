import { useState } from "preact/hooks";
import { Select } from "../../ui/fields";
import { Part } from "../parts";
import { rowOf, tablesOf } from "../tables";
import type { StepProps } from "../types";
import { BodyDiagram, type DamageType } from "./body-diagram";
import { Wares } from "./shop";

const damageTypes: { id: DamageType; name: string }[] = [
  { id: "cutting", name: "Cutting" },
  { id: "piercing", name: "Piercing" },
  { id: "bludgeoning", name: "Bludgeoning" },
];

/** What is worn on each hit location, and the shop's armour for the one that is picked. */
export function Armour({ session }: StepProps) {
  const { hit_locations, items } = tablesOf(session);
  const armour = session.pick(({ form }) => form.sheet.armour);
  const [against, setAgainst] = useState<DamageType>("cutting");
  const [picked, pick] = useState(hit_locations[0]?.id ?? "");
  const location = rowOf(hit_locations, picked)?.name ?? "";
  const here = armour[picked];
  const holds = ({ covers }: { covers?: string[] }) => !!covers?.includes(location);
  return (
    <>
      <div class="armour">
        <BodyDiagram
          armour={armour}
          locations={hit_locations}
          against={against}
          picked={picked}
          onPick={pick}
        />
        <div class="stack">
          <Select
            label="Armour against"
            value={against}
            options={damageTypes}
            onChange={(id) => setAgainst(id as DamageType)}
          />
          <Select
            label="Hit location"
            value={picked}
            options={hit_locations}
            hint="Or press it on the figure."
            onChange={pick}
          />
          <p role="status">
            {here?.pieces.length
              ? `${here.pieces.join(", ")}: ${damageTypes.map(({ id }) => `${here[id]} ${id}`).join(", ")}.`
              : "Nothing is worn there."}
          </p>
        </div>
      </div>
      <Part title={`Armour for the ${location.toLowerCase()}`}>
        <Wares session={session} noun="pieces" items={items} shelf={{ name: picked, holds }} />
      </Part>
    </>
  );
}
