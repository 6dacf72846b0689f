import type { Session } from "../../store/session";
import type { Seat } from "../api";
import type { GameScreen } from "../rules/table-game";
import { characterName } from "./seats";

interface Props {
  screen: GameScreen;
  seats: Seat[];
  sessions: ReadonlyMap<number, Session | undefined>;
}

/** The whole party on one screen of a phone, where the cards are a long way down. */
export function Glance({ screen, seats, sessions }: Props) {
  const rows = seats.flatMap((seat) => {
    const session = sessions.get(seat.number);
    return session ? [{ seat, vitals: screen.vitals(session) }] : [];
  });
  if (rows.length < 2) return null;
  return (
    <table class="glance screen-only" aria-label="The party at a glance">
      <thead>
        <tr>
          <td />
          {rows[0]?.vitals.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ seat, vitals }) => (
          <tr key={seat.number}>
            <th scope="row">
              <button
                type="button"
                onClick={() => document.getElementById(`seat-${seat.number}`)?.scrollIntoView()}
              >
                {characterName(seat)}
                {!seat.in_touch && <small class="hint"> out of touch</small>}
              </button>
            </th>
            {vitals.map(({ label, value, alarming }) => (
              <td key={label} class={alarming ? "alarming" : undefined}>
                {value}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
