import { effect, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { navigate } from "../../lib/router";
import { characters } from "../../store/characters";
import { toast } from "../../ui/toast";
import type { Award, Place } from "../api";
import { thisDevice } from "../device";
import type { Live } from "../live";
import { amend, forget, recall, tokenOf } from "../memory";
import { atTable } from "../rules";
import { useLive } from "../use-live";
import { earlierLink, openDraft, seatAddress, seated } from "./draft";
import { SeatSync } from "./seat-sync";

/** Long enough to stay out of the way of typing, and to send a few taps as one. */
const pause = 300;
const retry = 5000;

const tell = (awards: Award[]) =>
  toast(
    awards
      .map(({ text, withdrawn }) => `The game master ${withdrawn ? "takes back" : "gives you"} ${text}.`)
      .join(" "),
  );

/** Runs after each change on either side. Gives the way to stop. */
function keepRunning(sync: SeatSync, live: Live<Place>): () => void {
  const again = setInterval(() => sync.refusal.value && void sync.run(), retry);
  const stop = effect(() => {
    const causes = [characters.get(live.key)?.text, live.value, live.problem];
    const timer = setTimeout(() => void sync.run(), pause, causes);
    return () => clearTimeout(timer);
  });
  return () => {
    clearInterval(again);
    stop();
  };
}

/** A seat with its draft, kept in step with the table. Without `creating`, a missing draft stays missing. */
export function useSeat(key: string, { creating = true } = {}) {
  const live = useLive<Place>(key, "seat");
  const { value, problem } = live;
  const hasDraft = useMemo(() => untracked(() => !!characters.get(key)), [key]);
  // With no draft here, only the server knows what to start from.
  const remembered = useMemo(() => (hasDraft ? recall(key)?.place : undefined), [key]);
  const earlier = value && creating && earlierLink(key, value);
  const place = problem?.isFinal || earlier ? undefined : (value ?? remembered);
  const opened = useMemo(
    () => (place && creating ? openDraft(key, place) : undefined),
    [place?.table.version],
  );
  const sync = useMemo(
    () => new SeatSync({ live, characters: seated, device: thisDevice(), atTable, onAwards: tell }),
    [live],
  );
  useEffect(() => (opened?.result ? keepRunning(sync, live) : undefined), [sync, opened]);
  useEffect(() => {
    if (!value) return;
    amend(earlier || key, {
      name: value.table.name,
      game: value.table.game,
      place: value,
      token: tokenOf(key),
    });
    if (!earlier) return;
    forget(key);
    navigate(seatAddress(earlier), { replace: true });
  }, [value]);
  return { live, place, opened, sync };
}
