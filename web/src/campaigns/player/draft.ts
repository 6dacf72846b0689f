// A seat's character is built in the roster, under the seat's key.
import { untracked } from "@preact/signals";
import { dequal } from "dequal";
import type { Reply, View } from "../../engine/types";
import { gameOf } from "../../extensions";
import { navigate } from "../../lib/router";
import { store } from "../../store/browser";
import { asAnother, type Character, characters, keep, storedSession } from "../../store/characters";
import { parsed } from "../../store/document";
import type { Session } from "../../store/session";
import type { JsonFile, Place } from "../api";
import { allRemembered, amend, forget, recall } from "../memory";
import { openAt } from "../rules";
import { firstTrail, type Seated, theirsIn } from "./seat-sync";

export const seatAddress = (key: string) => `#/seat/${key}`;

export const seated = store.of<Seated>("character");

function blankAt({ table, seat }: Place): Reply<View> {
  const { game, defaults } = table;
  return openAt(
    table,
    { game, ...(gameOf(game)?.code.value?.create() as JsonFile | undefined), ...defaults },
    seat.state,
  );
}

/** `start` is the text of a character to begin from, at a new seat. */
export const openDraft = (key: string, place: Place, start?: string) =>
  untracked((): Reply<Session> => {
    const { table } = place;
    // One in the bin may hold play that was never sent.
    const saved = characters.evenBinned(key);
    const begun = saved ? parsed(saved.text) : theirsIn(place);
    const { result, error } = (begun ?? start) ? openAt(table, begun ?? start) : blankAt(place);
    if (error) {
      const verdict = { tone: "over", text: "The table's rules cannot read it" } as const;
      if (saved) characters.change(key, { about: { card: { ...saved.about.card, errors: 1, verdict } } });
      return { error };
    }
    if (begun?.rules && !recall(key)?.earlierRules && !dequal(begun.rules, table.rules))
      amend(key, { earlierRules: begun.rules as JsonFile });
    const view = begun ? result : asAnother(result);
    const isNew = !begun && !start && gameOf(table.game)?.code.value?.beginsPlanning;
    const character = keep(view, {
      id: key,
      address: seatAddress(key),
      table: table.name,
      ...(isNew && { planning: true }),
    });
    if (!saved) {
      // Another device may be starting too, and from a blank one, whatever this one has copied.
      const blank = start ? blankAt(place).result : view;
      const text = JSON.stringify({ ...parsed(blank?.text ?? ""), id: parsed(view.text).id });
      seated.change(key, { about: { trail: firstTrail(place, text), fetched: start ? undefined : true } });
    }
    return storedSession(character, table.rules);
  });

/** The key under which this browser has the same seat by an older link, with play that may not have been sent. */
export const earlierLink = (key: string, { table, seat }: Place) =>
  untracked(() =>
    allRemembered().find(
      ({ key: other, place }) =>
        other !== key &&
        !characters.evenBinned(key) &&
        !!characters.evenBinned(other) &&
        dequal(
          [place?.table.id, place?.seat.number, place?.seat.player],
          [table.id, seat.number, seat.player],
        ),
    ),
  )?.key;

/** Makes an ordinary character of the draft of a seat that is gone. */
export function keepWithoutSeat({ id }: Character): void {
  characters.change(id, { about: { address: undefined, table: undefined } });
  seated.change(id, { about: { trail: undefined } });
  forget(id);
  navigate(`#/character/${id}`, { replace: true });
}
