import { openCharacter } from "../../engine/engine";
import type { Reply, View } from "../../engine/types";
import type { JsonFile, Table } from "../api";
import { arena } from "./arena";
import { swords } from "./swords";
import type { TableGame } from "./table-game";

export const tableGames: Record<string, TableGame> = { swords, arena };

/** Opens a character under the table's rules, and writes them into it for when it is downloaded. */
export function openAt({ rules }: Table, character: unknown): Reply<View> {
  const opened = openCharacter(character, rules);
  if (opened.error) return opened;
  return openCharacter({ ...(opened.result.character as JsonFile), rules }, rules);
}

export const RulesFacts = ({ table }: { table: Table }) => (
  <dl class="table-rules">
    {tableGames[table.game]?.facts(table.rules).map(([label, value]) => (
      <div key={label}>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
