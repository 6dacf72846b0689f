import type { Row } from "../tables";
import type { BodySide, SwordsListings } from "../../engine/types";
import { shades, shapes } from "./body-shapes";

export type DamageType = "cutting" | "piercing" | "bludgeoning";

/** The figure faces the reader, so its left is on the right. */
const halves: { side?: BodySide; scale: number }[] = [
  { side: "left", scale: 1 },
  { side: "right", scale: -1 },
];
const whole: typeof halves = [{ scale: 1 }];

interface Props {
  armour: SwordsListings["armour"];
  locations: Row[];
  against: DamageType;
  picked: string;
  onPick: (id: string) => void;
}

export function BodyDiagram({ armour, locations, against, picked, onPick }: Props) {
  const valueAt = (id: string, side?: BodySide) =>
    ((side && armour[id]?.[side]) ?? armour[id])?.[against] ?? 0;
  const covered = locations
    .filter(({ id }) => valueAt(id) > 0)
    .map(({ id, name }) => `${name} ${valueAt(id)}`);
  // The picked part is drawn last, so that its outline is whole.
  const parts = [...locations].sort((a, b) => Number(a.id === picked) - Number(b.id === picked));
  return (
    <svg
      class="body"
      viewBox="-86 0 218 362"
      role="img"
      aria-label={`Armour against ${against}: ${covered.join(", ") || "none"}`}
    >
      {parts.map(({ id, name }) => {
        const shape = shapes[id];
        if (!shape) return null;
        const [outline, x, y, paired] = shape;
        return (
          <g
            key={id}
            class={id === picked ? "picked" : undefined}
            data-location={id}
            onClick={() => onPick(id)}
          >
            <title>{name}</title>
            {(paired ? halves : whole).map(({ side, scale }) => (
              <g key={scale} class={`shade-${shades.filter((least) => valueAt(id, side) >= least).length}`}>
                <path d={outline} transform={`scale(${scale} 1)`} />
                <text x={x * scale} y={y}>
                  {valueAt(id, side) || ""}
                </text>
              </g>
            ))}
          </g>
        );
      })}
      <text class="caption" x="-62" y="60">
        Right
      </text>
      <text class="caption" x="62" y="60">
        Left
      </text>
      <text class="caption" x="96" y="350">
        Back
      </text>
    </svg>
  );
}
