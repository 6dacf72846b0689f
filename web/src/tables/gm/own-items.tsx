import { useMemo } from "preact/hooks";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import type { Party, Place, Table } from "../api";
import { useAttempt } from "../attempt";
import type { Live } from "../live";
import { tableGames } from "../rules";
import type { OwnItem } from "../rules/table-game";

export const useOwnItems = ({ table, seat }: Place) =>
  useMemo(
    () => (seat.character && tableGames[table.game]?.ownItems?.(seat.character, table.rules)) ?? [],
    [table.version, seat.revision],
  );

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
