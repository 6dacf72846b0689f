import { shades, shapes } from "../swords";
import { type ArmourValues, type BodySide, type PlayProps, type Spot } from "./types";

interface Props extends PlayProps {
  against: keyof ArmourValues;
  onPick: (spot: Spot) => void;
}

/** The character faces the player, so its right side is on the left. */
const mirrors: [BodySide | undefined, number][] = [
  ["left", 1],
  ["right", -1],
];

/** The armour on each side of each location, and a mark for each wound. */
export function Body({ session, against, onPick }: Props) {
  const armour = session.listing("armour");
  const wounds = session.pick(({ form }) => form.sheet.condition.wounds);
  return (
    <svg
      class="play-body"
      viewBox="-86 0 218 362"
      role="img"
      aria-label={`The body, with its armour against ${against}`}
    >
      {Object.entries(armour).flatMap(([location, cover]) => {
        const shape = shapes[location];
        if (!shape) return [];
        const [outline, x, y, paired] = shape;
        return (paired ? mirrors : [[undefined, 1] as const]).map(([side, mirror]) => {
          const value = ((side && cover[side]) ?? cover)[against];
          const hurt = wounds.some(
            (wound) => wound.location === location && (!wound.side || !side || wound.side === side),
          );
          return (
            <g
              key={`${location} ${mirror}`}
              class={`armoured-${shades.filter((least) => value >= least).length}${hurt ? " wounded" : ""}`}
              data-spot={side ? `${side} ${location}` : location}
              onClick={() => onPick({ location, side })}
            >
              <path d={outline} transform={`scale(${mirror} 1)`} />
              <text x={x * mirror} y={y}>
                {value || ""}
              </text>
            </g>
          );
        });
      })}
      <g class="captions">
        <text x="-62" y="50">
          Right
        </text>
        <text x="62" y="50">
          Left
        </text>
        <text x="96" y="350">
          Back
        </text>
      </g>
    </svg>
  );
}
