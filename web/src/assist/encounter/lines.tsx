import { useMemo, useState } from "preact/hooks";
import { ask } from "../../engine/engine";
import { count } from "../../lib/words";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { RulesPicker } from "../../workshop/rules-picker";
import { mostMembers, refusalOf, update, withLine, withSettings } from "./drawing";
import { type Encounter, encounters, type Line, type Saved } from "./saved";

type Table = Record<string, { name: string }> | undefined;
type Tables = Record<"editions" | "roles" | "races" | "power_levels", Table>;

const optionsOf = (table: Table) => Object.entries(table ?? {}).map(([id, { name }]) => ({ id, name }));

/** Offers to take the change back where it costs a member that the GM kept. */
function changeLine({ id, value: before }: Saved, index: number, changes: Partial<Line>): void {
  update(id, (encounter) => withLine(encounter, index, changes));
  const keptIn = (encounter?: Encounter) => encounter?.members.filter(({ kept }) => kept).length ?? 0;
  const lost = keptIn(before) - keptIn(encounters.get(id)?.value);
  if (lost > 0)
    toast(`That removed ${count(lost, "NPC")} that you kept.`, {
      label: "Undo",
      run: () => update(id, () => before),
    });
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

function LineFields({
  saved,
  line,
  index,
  tables,
}: {
  saved: Saved;
  line: Line;
  index: number;
  tables?: Tables;
}) {
  const { lines, members } = saved.value;
  const room = mostMembers - lines.reduce((sum, other) => sum + other.count, 0);
  const isShort = members.filter((member) => member.line === index).length < line.count;
  const refusal = isShort
    ? (refusalOf(saved.value, index) ?? "These rules allow only some of them.")
    : undefined;
  const place = lines.slice(0, index + 1).filter((other) => other.count > 0).length;
  const select = (label: string, key: "role" | "power_level" | "race", table: Table, blank: string) => (
    <Select
      label={label}
      value={line[key]}
      options={[{ id: "", name: blank }, ...optionsOf(table)]}
      onChange={(id) => changeLine(saved, index, { [key]: id })}
    />
  );
  return (
    <div class="encounter-line" role="group" aria-label={`Kind ${place}`}>
      <CountField
        value={line.count}
        most={line.count + room}
        onChange={(count) => changeLine(saved, index, { count })}
      />
      {select("Role", "role", tables?.roles, "Any")}
      {select("Power level", "power_level", tables?.power_levels, "The usual")}
      {select("Race", "race", tables?.races, "Mostly human")}
      <Button
        kind="quiet"
        icon="trash"
        label={`Remove kind ${place}`}
        onClick={() => changeLine(saved, index, { count: 0 })}
      />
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
  const tables = useMemo(() => ask<Tables>("tables", { game: "swords", rules }).result, [rules]);
  const settle = (settings: Parameters<typeof withSettings>[1]) =>
    update(saved.id, (encounter) => withSettings(encounter, settings));
  const isFull = lines.reduce((sum, line) => sum + line.count, 0) >= mostMembers;
  return (
    <section class="stack" aria-label="Who is in it">
      {lines.map(
        (line, index) => line.count > 0 && <LineFields key={index} {...{ saved, line, index, tables }} />,
      )}
      <p>
        <Button icon="plus" disabled={isFull} onClick={() => changeLine(saved, lines.length, { count: 1 })}>
          Add another kind
        </Button>
        {isFull && <span class="hint"> An encounter holds at most {mostMembers}.</span>}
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
                onInput={({ currentTarget }) => settle({ seed: currentTarget.value })}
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
