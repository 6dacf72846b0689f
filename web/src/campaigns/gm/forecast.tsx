import { useMemo } from "preact/hooks";
import { Notice } from "../../ui/notice";
import type { JsonFile, Party, Seat, Table } from "../api";
import { Changes } from "../changes";
import { changesUnder } from "../rules";
import { characterName, faultsOf, handedIn } from "./seats";

function outlook(table: Table, rules: JsonFile, seat: Seat) {
  const { character } = seat;
  return {
    seat,
    fault: faultsOf({ table, character, rules })[0],
    changes: changesUnder(table, rules, character),
  };
}

/** What rules that are not saved yet would do to those who have handed in. */
export function Forecast({ party, rules }: { party: Party; rules: JsonFile }) {
  const outlooks = useMemo(
    () => handedIn(party).map((seat) => outlook(party.table, rules, seat)),
    [party, rules],
  );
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
