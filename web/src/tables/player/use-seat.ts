import { untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { characters } from "../../store/characters";
import type { Place } from "../api";
import { useLive } from "../live";
import { amend, recall } from "../memory";
import { Courier } from "./courier";
import { openDraft } from "./draft";

/** A seat with its draft, kept in step with the table. Without `creating`, a missing draft stays missing. */
export function useSeat(key: string, { creating = true } = {}) {
  const live = useLive<Place>(key, "seat");
  const { value, problem } = live;
  const hasDraft = useMemo(() => untracked(() => !!characters.get(key)), [key]);
  // With no draft here, only the server knows what to start from.
  const remembered = useMemo(() => (hasDraft ? recall(key)?.place : undefined), [key]);
  const place = problem?.isFinal ? undefined : (value ?? remembered);
  const opened = useMemo(
    () => (place && creating ? openDraft(key, place) : undefined),
    [place?.table.version],
  );
  const courier = useMemo(() => place && opened?.result && new Courier(live, opened.result, place), [opened]);
  useEffect(() => courier?.start(), [courier]);
  useEffect(() => {
    if (value) amend(key, { name: value.table.name, game: value.table.game, place: value });
  }, [value]);
  return { live, place, opened, courier };
}
