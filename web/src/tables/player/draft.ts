// A seat's character is built in the roster, under the seat's key. The server has only what was handed in.
import { openCharacter } from "../../engine/engine";
import type { Reply } from "../../engine/types";
import { gameOf } from "../../extensions";
import { navigate } from "../../lib/router";
import { addressOf, keep, storedSession } from "../../store/autosave";
import { type Entry, roster } from "../../store/roster";
import type { Session } from "../../store/session";
import type { JsonFile, Place } from "../api";
import { forget } from "../memory";
import { openAt, tableGames } from "../rules";

export const seatAddress = (key: string) => `#/seat/${key}`;

function firstFile(place: Place, start?: string): JsonFile {
  const { game, rules } = place.table;
  const file = openCharacter(start ?? gameOf(game)?.code.value?.create() ?? { game }, rules).result
    ?.character;
  return { game, ...(file as JsonFile | undefined), ...tableGames[game]?.startingChoices(place) };
}

/** `start` is a character to begin from, at a new seat. */
export function openDraft(key: string, place: Place, start?: string): Reply<Session> {
  const saved = roster.entries.get(key);
  const address = seatAddress(key);
  const { result, error } = openAt(
    place.table,
    saved?.text ?? place.seat.character ?? firstFile(place, start),
  );
  if (error) return { error };
  const current = saved?.text === result.text && saved.address === address;
  return storedSession(current ? saved : keep(result, { id: key, address }), place.table.rules);
}

/** Makes an ordinary character of the draft of a seat that is gone. */
export function keepWithoutSeat(draft: Entry): void {
  const own = { ...draft, address: undefined };
  void roster.put(own);
  forget(draft.id);
  navigate(addressOf(own), { replace: true });
}
