import { ChoiceCards } from "../../ui/cards";
import { Origins, Rank } from "../advice/origins";
import { useChanges } from "../changes";
import { Portrait } from "../portrait";
import { tables } from "../tables";
import type { StepProps } from "../types";
import { WherePlayed } from "../where-played";

const Bases = ({ values }: { values: Record<string, number> }) => (
  <span class="bases">
    {Object.entries(tables().attributes).map(([id, { name }]) => (
      <span key={id} style={{ "--share": `${values[id]}%` }}>
        {name} <b>{values[id]}</b>{" "}
      </span>
    ))}
  </span>
);

export function ProvinceStep({ session }: StepProps) {
  const { race, gender, portrait, home_city } = session.view.form.sheet;
  const changes = useChanges({ session }, "race");
  return (
    <div class="provinces stack">
      <WherePlayed session={session} />
      <Origins session={session} />
      <ChoiceCards
        session={session}
        field="race"
        label="Province"
        cards={Object.entries(tables().races).map(([id, row]) => ({
          id,
          name: row.province,
          body: (
            <>
              <span class="people">
                <Portrait race={id} gender={gender} portrait={portrait} />
                <span class="eyebrow">{row.name}</span> <span>{row.trait}</span>{" "}
                <Rank session={session} race={id} />{" "}
                {id === race && home_city && <em>Your home is {home_city.name}.</em>}
              </span>
              <Bases values={gender === "female" ? row.female : row.male} />
              {id === race && changes}
            </>
          ),
        }))}
      />
    </div>
  );
}
