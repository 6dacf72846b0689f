import { useMemo } from "preact/hooks";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import type { JsonFile, Party, Place, Table } from "../api";
import { useAttempt } from "../attempt";
import type { Live } from "../live";
import { tableGames } from "../rules";
import type { OwnItem } from "../rules/table-game";

export const useOwnItems = ({ table, seat }: Place) =>
  useMemo(
    () => (seat.character && tableGames[table.game]?.ownItems?.(seat.character, table.rules)) ?? [],
    [table.version, seat.revision],
  );

/** Other `rules` with the players' items that the table's have and they lack, and the names of those. */
export function withAdopted({ table, seats }: Party, wanted: JsonFile) {
  const itemsOf = (character: JsonFile, under: JsonFile) =>
    tableGames[table.game]?.ownItems?.(character, under) ?? [];
  const kept = { rules: wanted, names: [] as string[] };
  for (const { character } of wanted === table.rules ? [] : seats) {
    if (!character) continue;
    for (const [at, { adopted }] of itemsOf(character, table.rules).entries()) {
      const item = adopted ? itemsOf(character, kept.rules)[at] : undefined;
      if (!item || item.adopted) continue;
      try {
        kept.rules = item.adopt();
        kept.names.push(item.name);
      } catch {
        // These rules cannot have it. It is the player's own again, and their card says so.
      }
    }
  }
  return kept;
}

interface Props {
  live: Live<Party>;
  seen: Place;
  onAdopted: (table: Table) => void;
}

/** What the player typed in, whose numbers no rule has checked. */
export function OwnItems({ live, seen, onAdopted }: Props) {
  const items = useOwnItems(seen).filter(({ adopted }) => !adopted);
  const { busy, run, failure } = useAttempt();
  if (items.length === 0) return null;
  const adopt = async (item: OwnItem) => {
    const { version, name } = seen.table;
    onAdopted((await live.send("PUT table", { version, name, rules: item.adopt() })).table);
    toast(`${item.name} is now in the table's rules, and in everyone's shop.`);
  };
  return (
    <Notice tone="warning">
      <p>{seen.seat.player} typed these in, with their prices and numbers:</p>
      <ul class="stack tight" aria-label="The player's own items">
        {items.map((item) => (
          <li>
            <p>
              <strong>{item.name}</strong> <span class="hint">{item.summary}</span>
            </p>
            <Button
              label={`Add to the table's rules: ${item.name}`}
              disabled={busy}
              onClick={() => run(() => adopt(item))}
            >
              Add to the table's rules
            </Button>
          </li>
        ))}
      </ul>
      {failure}
    </Notice>
  );
}
