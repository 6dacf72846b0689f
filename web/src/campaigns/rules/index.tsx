import { useMemo } from "preact/hooks";
import { ask, openCharacter } from "../../engine/engine";
import type { AtTable, Reply, View } from "../../engine/types";
import type { Difference } from "../../ui/differences";
import type { JsonFile, Table } from "../api";
import { Sentences } from "../changes";
import { arena } from "./arena";
import { swords } from "./swords";
import type { TableGame } from "./table-game";

const fewChanges = 4;

export const tableGames: Record<string, TableGame> = { swords, arena };

/** A character's file as it is kept at the table. */
export const atTable = (request: AtTable) => ask("at_table", request);

/** Opens a character under the table's rules, and writes them into it for when it is downloaded. */
export function openAt(table: Table, character: unknown, dealt?: number): Reply<View> {
  const { result, error } = atTable({ table, character, dealt });
  return error ? { error } : openCharacter(result.text, table.rules);
}

/** What going from the table's rules to others does to a character. */
export function changesUnder(table: Table, rules: JsonFile, character: unknown): Difference[] {
  const [before, after] = [undefined, rules].map(
    (under) => atTable({ table, character, rules: under }).result?.text,
  );
  return (before && after && ask("diff", { kind: "effects", before, after }).result) || [];
}

export function RulesFacts({ table }: { table: Table }) {
  const game = tableGames[table.game];
  const [facts, changes] = useMemo(
    () => [game?.facts(table.rules) ?? [], game?.ruleChanges(undefined, table.rules) ?? []],
    [table.version],
  );
  return (
    <>
      <dl class="table-rules">
        {facts
          .filter(([, value]) => value !== table.name || changes.length > 0)
          .map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {changes.length > 0 && (
        <>
          <details class="table-changes screen-only" open={changes.length <= fewChanges}>
            <summary>What differs from the book</summary>
            <Sentences lines={changes} />
          </details>
          <div class="table-changes table-changes-printed">
            <p class="eyebrow">What differs from the book</p>
            <Sentences lines={changes} />
          </div>
        </>
      )}
    </>
  );
}
