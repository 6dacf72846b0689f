import { useMemo } from "preact/hooks";
import { count } from "../lib/words";
import { book, type BookRows } from "../store/book";
import type { Campaign } from "../store/campaign";
import { Button } from "../ui/button";
import { Sentences } from "./changes";
import { changesSince, merged, type Rules } from "./door";

const ruleTables = ["wounds", "arc_prices", "qualities"] as const;

/** Those that the rules have already stay as they are, since the game master may have corrected them. */
function lackedBy(rules: Rules, typed: BookRows): BookRows {
  const known = (rules as { tables?: BookRows }).tables;
  const lacked = ruleTables.map((table) => {
    const rows = Object.entries<object>(typed[table] ?? {}).filter(([id]) => !(id in (known?.[table] ?? {})));
    return [table, rows] as const;
  });
  return Object.fromEntries(
    lacked.flatMap(([table, rows]) => (rows.length > 0 ? [[table, Object.fromEntries(rows)]] : [])),
  );
}

/** Offers a campaign the figures that were typed for any character in this browser. */
export function BookOffer({ campaign: { rules, addRows } }: { campaign: Campaign }) {
  const tables = lackedBy(rules, book());
  const rows = Object.values(tables).flatMap((table) => Object.keys(table)).length;
  const changes = useMemo(() => {
    const after = rows > 0 && merged(rules, { tables }).result;
    return after ? changesSince(rules, after.rules) : [];
  }, [rules, JSON.stringify(tables)]);
  if (changes.length === 0) return null;
  return (
    <details class="card screen-only">
      <summary>{count(rows, "figure")} from the book that these rules lack</summary>
      <div class="stack tight">
        <p>They were typed for a character in this browser. In the rules they reach the whole campaign.</p>
        <Sentences label="What would be added" list={changes} />
        <p>
          <Button icon="plus" onClick={() => addRows(tables)}>
            Add them to the rules
          </Button>
        </p>
      </div>
    </details>
  );
}
