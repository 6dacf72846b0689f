import type { Row } from "../tables";
import type { Protection } from "../types";
import { shades, shapes } from "./body-shapes";

export type DamageType = "cutting" | "piercing" | "bludgeoning";

interface Props {
  armour: Record<string, Protection>;
  locations: Row[];
  against: DamageType;
  picked: string;
  onPick: (id: string) => void;
}

export function BodyDiagram({ armour, locations, against, picked, onPick }: Props) {
  const valueAt = (id: string) => armour[id]?.[against] ?? 0;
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
        const shade = shades.filter((least) => valueAt(id) >= least).length;
        return (
          <g
            key={id}
            class={`shade-${shade}${id === picked ? " picked" : ""}`}
            data-location={id}
            onClick={() => onPick(id)}
          >
            <title>{name}</title>
            {(paired ? [1, -1] : [1]).map((side) => (
              <>
                <path d={outline} transform={`scale(${side} 1)`} />
                <text x={x * side} y={y}>
                  {valueAt(id) || ""}
                </text>
              </>
            ))}
          </g>
        );
      })}
      <text class="caption" x="96" y="350">
        Back
      </text>
    </svg>
  );
}
