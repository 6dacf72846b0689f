// A seat's character is built in the roster, under the seat's key. The server has only what was handed in.
import { untracked } from "@preact/signals";
import { dequal } from "dequal";
import type { Reply } from "../../engine/types";
import { gameOf } from "../../extensions";
import { navigate } from "../../lib/router";
import { type Character, characters, keep, storedSession } from "../../store/characters";
import type { Session } from "../../store/session";
import type { JsonFile, Place } from "../api";
import { amend, forget, recall } from "../memory";
import { openAt, tableGames } from "../rules";

export const seatAddress = (key: string) => `#/seat/${key}`;

/** A damaged one is left for the engine to refuse. */
export function fileIn({ text }: { text: string }): JsonFile {
  try {
    return JSON.parse(text) as JsonFile;
  } catch {
    return {};
  }
}

function firstFile(place: Place, start?: JsonFile): JsonFile {
  const { game, defaults } = place.table;
  const blank = () => ({ ...(gameOf(game)?.code.value?.create() as JsonFile | undefined), ...defaults });
  return { game, ...(start ?? blank()), ...tableGames[game]?.dealt?.(place) };
}

/** `start` is a character to begin from, at a new seat. */
export const openDraft = (key: string, place: Place, start?: JsonFile) =>
  untracked((): Reply<Session> => {
    const { table, seat } = place;
    const saved = characters.get(key);
    const begun = saved ? fileIn(saved) : seat.character;
    const { result, error } = openAt(table, begun ?? firstFile(place, start));
    if (error) {
      const verdict = { tone: "over", text: "The table's rules cannot read it" } as const;
      if (saved) characters.change(key, { about: { card: { ...saved.about.card, errors: 1, verdict } } });
      return { error };
    }
    if (!saved) amend(key, { version: seat.revision, base: seat.character });
    if (begun?.rules && !recall(key)?.earlierRules && !dequal(begun.rules, table.rules))
      amend(key, { earlierRules: begun.rules as JsonFile });
    return storedSession(keep(result, { id: key, address: seatAddress(key) }), table.rules);
  });

/** Makes an ordinary character of the draft of a seat that is gone. */
export function keepWithoutSeat({ id }: Character): void {
  characters.change(id, { about: { address: undefined } });
  forget(id);
  navigate(`#/character/${id}`, { replace: true });
}
