import { characters } from "../../store/characters";
import { Status } from "../status";
import { useSeat } from "./use-seat";

function Standing({ linkKey, hasDraft }: { linkKey: string; hasDraft: boolean }) {
  const { live, place } = useSeat(linkKey, { creating: hasDraft });
  if (live.problem?.isFinal) return <p class="hint">This seat is gone.</p>;
  return <p>{place && <Status seat={place.seat} />}</p>;
}

/** On the home page. It also brings the character's card up to the table's present rules, and its awards in. */
export function SeatStanding({ linkKey }: { linkKey: string }) {
  const hasDraft = !!characters.get(linkKey);
  return <Standing key={hasDraft} linkKey={linkKey} hasDraft={hasDraft} />;
}
