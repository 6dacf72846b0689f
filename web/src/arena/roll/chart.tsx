import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import type { RollStanding, Totals } from "../../engine/types";
import { sure } from "../tables";
import type { StepProps } from "../types";

const [width, height, top, floor] = [260, 118, 24, 98];
/** Totals rarer than this share of the commonest would be bars too low to see. */
const visibleShare = 0.002;
const tickEvery = 20;

/** A bar for each total, with those that this roll beats filled in. */
function Bars({ totals, total }: { totals: Totals; total: number }) {
  const all = Object.entries(totals.probabilities).map(([value, chance]) => ({
    value: Number(value),
    chance,
  }));
  const peak = Math.max(...all.map(({ chance }) => chance));
  const bars = all.filter(({ chance }) => chance > peak * visibleShare);
  const values = [total, ...bars.map(({ value }) => value)];
  const [first, last] = [Math.min(...values), Math.max(...values)];
  const margin = 14;
  const pitch = (width - 2 * margin) / (last - first);
  const x = (value: number) => margin + (value - first) * pitch;
  const path = (beaten: boolean) =>
    bars
      .filter(({ value }) => value < total === beaten)
      .map(({ value, chance }) => `M${x(value)} ${floor}v${(chance / peak) * (top - floor)}`)
      .join("");
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`How often each total is rolled. The average is ${Math.round(totals.mean)}.`}
    >
      <path class="beaten" d={path(true)} stroke-width={pitch * 0.72} />
      <path class="unbeaten" d={path(false)} stroke-width={pitch * 0.72} />
      <path class="axis" d={`M0 ${floor}H${width}`} />
      {all
        .filter(({ value }) => value % tickEvery === 0 && value >= first && value <= last)
        .map(({ value }) => (
          <text key={value} x={x(value)} y={height - 4}>
            {value}
          </text>
        ))}
      <g class="this-roll" style={{ translate: `${x(total)}px` }}>
        <path d={`M0 ${floor + 3}V${top - 6}`} />
        <text y={top - 11}>{total}</text>
      </g>
    </svg>
  );
}

export function Chart({ session, standing }: StepProps & { standing: RollStanding }) {
  const { race, gender, dice } = session.view.form.sheet;
  const bars = useMemo(() => {
    const totals = sure(ask("arena_odds", { race, gender, dice }));
    return <Bars totals={totals} total={standing.total} />;
  }, [race, gender, dice, standing.total]);
  return (
    <figure class="card roll-chart">
      <h2 class="eyebrow">How it compares</h2>
      {bars}
      <figcaption>
        <p role="status">{standing.text}.</p>
        <p class="hint">{standing.better_text}</p>
      </figcaption>
    </figure>
  );
}
