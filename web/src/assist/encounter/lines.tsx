import { useMemo, useState } from "preact/hooks";
import { ask } from "../../engine/engine";
import type { EncounterChange, EncounterLine, SwordsTables } from "../../engine/types";
import { count } from "../../lib/words";
import { newId } from "../../store/ids";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { RulesPicker } from "../../workshop";
import { change, offerUndo } from "./changing";
import { encounterIn, membersOf, type Saved } from "./saved";

type Table = Record<string, object | null> | undefined;

const optionsOf = (table: Table) =>
  Object.entries(table ?? {}).flatMap(([id, row]) =>
    row && "name" in row ? { id, name: String(row.name) } : [],
  );

/** Says so, and offers to take it back, where a change costs members who were kept or had been in a fight. */
function changeGroup({ id, value }: Saved, wanted: EncounterChange, burst?: object): void {
  const step = change(id, wanted, burst);
  const now = step && encounterIn(step.after);
  if (!now) return;
  const staying = new Set(membersOf(now).map((member) => member.id));
  const gone = membersOf(value).filter((member) => !staying.has(member.id));
  const kept = gone.filter((member) => member.kept).length;
  const played = gone.filter(
    ({ character }) => typeof character === "object" && "condition" in character,
  ).length;
  if (kept > 0) offerUndo(id, step, `That removed ${count(kept, "NPC")} that you kept.`);
  else if (played > 0) offerUndo(id, step, `That removed ${count(played, "NPC")} who had been in a fight.`);
}

/** A number takes effect when it is whole: on the way from 12 to 15, typing passes through 1. */
function CountField({
  value,
  most,
  onChange,
}: {
  value: number;
  most: number;
  onChange: (count: number) => void;
}) {
  const [refused, setRefused] = useState<string>();
  return (
    <label class="field">
      <span>How many</span>
      <input
        key={value}
        type="number"
        inputMode="numeric"
        min={1}
        max={most}
        defaultValue={value}
        aria-invalid={!!refused}
        onChange={({ currentTarget: { valueAsNumber: typed } }) => {
          const fits = Number.isInteger(typed) && typed >= 1 && typed <= most;
          setRefused(fits ? undefined : `From 1 to ${most}.`);
          if (fits) onChange(typed);
        }}
      />
      {refused && (
        <span class="hint over" role="alert">
          {refused}
        </span>
      )}
    </label>
  );
}

interface LineProps {
  saved: Saved;
  line: EncounterLine;
  /** From 1. */
  place: number;
  /** How many more members the encounter can hold. */
  room: number;
  refusal?: string;
  tables?: SwordsTables;
}

function LineFields({ saved, line, place, room, refusal, tables }: LineProps) {
  const { id, role, power_level, race } = line;
  const wanted = line.members.length + line.missing;
  const setCount = (count: number) => changeGroup(saved, { do: "line", line: id, count });
  const select = (label: string, key: "role" | "power_level" | "race", table: Table, blank: string) => (
    <Select
      label={label}
      value={line[key]}
      options={[{ id: "", name: blank }, ...optionsOf(table)]}
      onChange={(chosen) =>
        changeGroup(saved, { do: "line", line: id, kind: { role, power_level, race, [key]: chosen } })
      }
    />
  );
  return (
    <div class="encounter-line" role="group" aria-label={`Kind ${place}`}>
      <CountField value={wanted} most={wanted + room} onChange={setCount} />
      {select("Role", "role", tables?.roles, "Any")}
      {select("Power level", "power_level", tables?.power_levels, "The usual")}
      {select("Race", "race", tables?.races, "Mostly human")}
      <Button kind="quiet" icon="trash" label={`Remove kind ${place}`} onClick={() => setCount(0)} />
      {refusal && (
        <div role="alert">
          <Notice tone="warning">
            <p>{refusal}</p>
          </Notice>
        </div>
      )}
    </div>
  );
}

/** Who is in the group, and by which seed and rules they are drawn. */
export function Lines({ saved }: { saved: Saved }) {
  const { lines, rules, seed } = saved.value;
  const tables = useMemo(() => ask("tables", { game: "swords", rules }).result, [JSON.stringify(rules)]);
  const { text } = saved.doc;
  const notes = useMemo(() => ask("encounter", { encounter: text, notes: true }).result, [text]);
  const seeding = useMemo(() => ({}), []);
  const settle = (settings: { seed?: string; rules?: object }, burst?: object) =>
    changeGroup(saved, { do: "settle", ...settings }, burst);
  const room = notes?.room ?? 0;
  const isFull = notes?.room === 0;
  return (
    <section class="stack" aria-label="Who is in it">
      {lines.map((line, at) => (
        <LineFields
          key={line.id}
          {...{ saved, line, room, tables }}
          place={at + 1}
          refusal={notes?.missing[line.id]}
        />
      ))}
      <p>
        <Button
          icon="plus"
          disabled={isFull}
          onClick={() => change(saved.id, { do: "line", line: newId(), count: 1 })}
        >
          Add another kind
        </Button>
        {isFull && <span class="hint"> The encounter is full.</span>}
      </p>
      <details class="stack">
        <summary>Seed and rules</summary>
        <div class="stack">
          <div class="encounter-settings">
            <label class="field">
              <span>Seed</span>
              <input
                value={seed}
                maxLength={200}
                autocomplete="off"
                onInput={({ currentTarget }) => settle({ seed: currentTarget.value }, seeding)}
              />
            </label>
            <Select
              label="Edition"
              value={rules.edition ?? Object.keys(tables?.editions ?? {})[0] ?? ""}
              options={optionsOf(tables?.editions)}
              onChange={(edition) => settle({ rules: { ...rules, edition } })}
            />
          </div>
          <RulesPicker rules={rules} onChange={(chosen) => settle({ rules: chosen })} />
          <p class="hint">A change here draws everyone again, except those you keep.</p>
        </div>
      </details>
    </section>
  );
}
