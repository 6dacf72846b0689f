import { Body } from "../equipment/body";
import { tableOf } from "../tables";
import type { StepProps } from "../types";

/** The percentages at which the shade deepens. */
const shades = [1, 15, 35];

/** The body, with the chance in a hundred that a blow wounds at each hit location. */
export function WeakSpots({ session, spots }: StepProps & { spots: Record<string, number> }) {
  const locations = tableOf(session, "hit_locations");
  const percentAt = (id: string) => Math.round((spots[id] ?? 0) * 100);
  const open = locations
    .filter(({ id }) => percentAt(id) > 0)
    .map(({ id, name }) => `${name} ${percentAt(id)}%`);
  return (
    <div class="weak-spots">
      <Body
        label={`The chance of a wound: ${open.join(", ") || "none"}`}
        locations={locations}
        valueAt={percentAt}
        shades={shades}
      />
    </div>
  );
}
