import type { Seat } from "../api";
import { characterName } from "./seats";

/** Each group's rows, with a value or a blank for every seat: not every sheet has every figure. */
function groupsOf(seats: Seat[]) {
  const groups = new Map<string, Map<string, string[]>>();
  seats.forEach(({ summary }, column) => {
    for (const { title, figures } of summary?.groups ?? []) {
      const rows = groups.get(title) ?? new Map<string, string[]>();
      groups.set(title, rows);
      for (const { label, value } of figures) {
        const values = rows.get(label) ?? seats.map(() => "");
        values[column] = value;
        rows.set(label, values);
      }
    }
  });
  return [...groups];
}

function Row({ label, values }: { label: string; values: string[] }) {
  const numbers = values.map((value) => Number(value.replace("−", "-")));
  const highest = Math.max(...numbers);
  const differs = numbers.some((number) => number < highest);
  return (
    <tr>
      <th scope="row">{label}</th>
      {values.map((value, column) => (
        <td>{differs && value && numbers[column] === highest ? <strong>{value}</strong> : value || "–"}</td>
      ))}
    </tr>
  );
}

export const Comparison = ({ seats }: { seats: Seat[] }) => (
  <section class="stack" aria-labelledby="comparison">
    <div class="row ruled">
      <h2 id="comparison" class="grow">
        Side by side
      </h2>
      {seats.length > 1 && <p class="hint">The highest in each row is ringed.</p>}
    </div>
    <div class="comparison" role="group" aria-label="The party's figures" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat.number} scope="col">
                {characterName(seat)} <small>{seat.player}</small>
              </th>
            ))}
          </tr>
        </thead>
        {groupsOf(seats).map(([title, rows]) => (
          <tbody key={title}>
            <tr class="comparison-group">
              <th scope="rowgroup" class="eyebrow">
                {title}
              </th>
              <td colSpan={seats.length} />
            </tr>
            {[...rows].map(([label, values]) => (
              <Row key={label} label={label} values={values} />
            ))}
          </tbody>
        ))}
      </table>
    </div>
  </section>
);
