import { useMemo } from "preact/hooks";
import { ask, openCharacter } from "../../engine/engine";
import type { Reply, View } from "../../engine/types";
import type { Difference } from "../../ui/differences";
import type { JsonFile, Table } from "../api";
import { Sentences } from "../changes";
import { arena } from "./arena";
import { swords } from "./swords";
import type { TableGame } from "./table-game";

const fewChanges = 4;

export const tableGames: Record<string, TableGame> = { swords, arena };

/** Opens a character under the table's rules, and writes them into it for when it is downloaded. */
export const openAt = (table: Table, file: JsonFile): Reply<View> =>
  openCharacter(fileAt(table, file), table.rules);

/** What the table settles is left out of the file, so that the character follows a change. */
export const fileAt = ({ game, rules, defaults }: Table, file: JsonFile): JsonFile => ({
  ...defaults,
  ...file,
  ...tableGames[game]?.settled(rules),
  rules,
});

/** What going from one table's rules to another's does to a character. */
export const changesBetween = (before: Table, after: Table, file: JsonFile): Difference[] =>
  ask<Difference[]>("rule_effects", { before: fileAt(before, file), after: fileAt(after, file) }).result ??
  [];

export function RulesFacts({ table }: { table: Table }) {
  const game = tableGames[table.game];
  const [facts, changes] = useMemo(
    () => [game?.facts(table.rules) ?? [], game?.ruleChanges(undefined, table.rules) ?? []],
    [table.version],
  );
  return (
    <>
      <dl class="table-rules">
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {changes.length > 0 && (
        <details class="table-changes" open={changes.length <= fewChanges}>
          <summary>What differs from the book</summary>
          <Sentences lines={changes} />
        </details>
      )}
    </>
  );
}
