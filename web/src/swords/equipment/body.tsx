import type { BodySide } from "../../engine/types";
import type { Row } from "../tables";
import { shapes } from "./body-shapes";

/** The figure faces the reader, so its left is on the right. */
const halves: { side?: BodySide; scale: number }[] = [
  { side: "left", scale: 1 },
  { side: "right", scale: -1 },
];
const whole: typeof halves = [{ scale: 1 }];

interface Props {
  label: string;
  locations: Row[];
  valueAt: (id: string, side?: BodySide) => number;
  /** The values at which the shade deepens. */
  shades: number[];
  picked?: string;
  onPick?: (id: string) => void;
}

/** A figure with a number, and a shade, on each hit location. */
export function Body({ label, locations, valueAt, shades, picked, onPick }: Props) {
  // The picked part is drawn last, so that its outline is whole.
  const parts = [...locations].sort((a, b) => Number(a.id === picked) - Number(b.id === picked));
  return (
    <svg class={onPick ? "body pickable" : "body"} viewBox="-86 0 218 362" role="img" aria-label={label}>
      {parts.map(({ id, name }) => {
        const shape = shapes[id];
        if (!shape) return null;
        const [outline, x, y, paired] = shape;
        return (
          <g
            key={id}
            class={id === picked ? "picked" : undefined}
            data-location={id}
            onClick={onPick && (() => onPick(id))}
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
