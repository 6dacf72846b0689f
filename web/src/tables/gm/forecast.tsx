import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import type { Report } from "../../engine/types";
import { Notice } from "../../ui/notice";
import type { JsonFile, Party, Seat, Table } from "../api";
import { Changes } from "../changes";
import { changesBetween, fileAt, tableGames } from "../rules";
import { characterName, handedIn } from "./seats";

/** The table as the server would make it: what the present rules settle stays with the party. */
function tableUnder(table: Table, rules: JsonFile): Table {
  const settled = Object.keys(tableGames[table.game]?.settled(table.rules) ?? {});
  const kept = Object.fromEntries(settled.map((key) => [key, table.rules[key]]));
  return { ...table, rules, defaults: { ...table.defaults, ...kept } };
}

function outlook(before: Table, after: Table, seat: Seat) {
  const file = seat.character ?? {};
  const { result, error } = ask<Report>("check", { character: fileAt(after, file), rules: after.rules });
  return {
    seat,
    fault: error?.message ?? result?.errors[0]?.message,
    changes: changesBetween(before, after, file),
  };
}

/** What rules that are not saved yet would do to those who have handed in. */
export function Forecast({ party, rules }: { party: Party; rules: JsonFile }) {
  const outlooks = useMemo(() => {
    const after = tableUnder(party.table, rules);
    return handedIn(party).map((seat) => outlook(party.table, after, seat));
  }, [party, rules]);
  if (outlooks.length === 0) return null;
  const broken = outlooks.filter(({ fault }) => fault);
  const altered = outlooks.filter(({ changes }) => changes.length > 0);
  return (
    <div role="status" class="stack tight">
      <Notice tone={broken.length > 0 ? "warning" : "good"}>
        {broken.length > 0 ? (
          <>
            <p>
              These rules make someone illegal. No choice is altered: the player is told, and can mend it.
            </p>
            <ul class="plain-list">
              {broken.map(({ seat, fault }) => (
                <li key={seat.number}>
                  {characterName(seat)}: {fault}
                </li>
              ))}
            </ul>
          </>
        ) : (
          <p>Everyone who has handed in is legal under these rules.</p>
        )}
      </Notice>
      {altered.map(({ seat, changes }) => (
        <Changes key={seat.number} title={`What would change for ${characterName(seat)}`} changes={changes} />
      ))}
    </div>
  );
}
