import type { Difference } from "../engine/types";
import "./differences.css";

export type { Difference };

/** One line of the engine's list. A side that lacks it is "". */
export function byGroup(list: Difference[]): [string, Difference[]][] {
  const groups = new Map<string, Difference[]>();
  for (const line of list) {
    const lines = groups.get(line.group);
    if (lines) lines.push(line);
    else groups.set(line.group, [line]);
  }
  return [...groups];
}

/** A list this short is read at a glance, and needs no headings and no folding. */
const fewLines = 6;

const Sentences = ({ lines }: { lines: Difference[] }) => (
  <ul>
    {lines.map(({ id, text }) => (
      <li key={id}>{text}</li>
    ))}
  </ul>
);

function Grouped({ lines }: { lines: Difference[] }) {
  if (lines.length <= fewLines) return <Sentences lines={lines} />;
  return (
    <dl>
      {byGroup(lines).map(([group, members]) => (
        <div key={group}>
          <dt>{group}</dt>
          <dd>
            <Sentences lines={members} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What an action changed: the choices, and then what they do to the sheet, which `folded` shows only on request. */
export function Differences({ list, folded }: { list: Difference[]; folded?: boolean }) {
  const choices = list.filter(({ effect }) => !effect);
  const effects = list.filter(({ effect }) => effect);
  if (list.length === 0) return <p>Nothing differs.</p>;
  return (
    <div class="differences">
      {choices.length > 0 && <Grouped lines={choices} />}
      {effects.length > 0 && (
        <details open={!folded && (choices.length === 0 || effects.length <= fewLines)}>
          <summary>On the sheet ({effects.length})</summary>
          <Grouped lines={effects} />
        </details>
      )}
    </div>
  );
}
