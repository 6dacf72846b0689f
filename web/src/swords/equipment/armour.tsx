import { useState } from "preact/hooks";
import { Select } from "../../ui/fields";
import { ShopNote } from "../advice/lazy";
import { useRanked } from "../advice/use-ranked";
import { Part } from "../parts";
import { rowOf, tableOf } from "../tables";
import type { Cover, StepProps } from "../types";
import { BodyDiagram, type DamageType } from "./body-diagram";
import { Wares } from "./shop";

const damageTypes: { id: DamageType; name: string }[] = [
  { id: "cutting", name: "Cutting" },
  { id: "piercing", name: "Piercing" },
  { id: "bludgeoning", name: "Bludgeoning" },
];

const valuesText = (values: Record<DamageType, number>) =>
  damageTypes.map(({ id }) => `${values[id]} ${id}`).join(", ");

function coverText(cover?: Cover): string {
  if (!cover?.pieces.length) return "Nothing is worn there.";
  const exceptions = Object.entries(cover.exceptions).map(
    ([blow, values]) => ` Against ${blow.replace("-", " ")}s: ${valuesText(values)}.`,
  );
  return `${cover.pieces.join(", ")}: ${valuesText(cover)}.${exceptions.join("")}`;
}

/** What is worn on each hit location, and the shop's armour for the one that is picked. */
export function Armour({ session }: StepProps) {
  const hit_locations = tableOf(session, "hit_locations");
  const armour = session.listing("armour");
  const penalty = session.pick(({ form }) => form.sheet.perception_penalty);
  const [against, setAgainst] = useState<DamageType>("cutting");
  const [picked, pick] = useState(hit_locations[0]?.id ?? "");
  const items = useRanked({ session }, tableOf(session, "items"), picked);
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
          <div class="stack tight" role="status">
            {here?.left && here.right ? (
              <>
                <p>Left. {coverText(here.left)}</p>
                <p>Right. {coverText(here.right)}</p>
              </>
            ) : (
              <p>{coverText(here)}</p>
            )}
            {penalty > 0 && <p class="hint">What you wear takes {penalty} from your Perception.</p>}
          </div>
        </div>
      </div>
      <Part title={`Armour for the ${location.toLowerCase()}`}>
        <ShopNote session={session} />
        <Wares session={session} noun="pieces" items={items} shelf={{ name: picked, holds }} />
      </Part>
    </>
  );
}
