import { useEffect, useMemo } from "preact/hooks";
import { Editor } from "../../editor/editor";
import { nameOr } from "../../lib/words";
import { type Entry, roster } from "../../store/roster";
import { Button } from "../../ui/button";
import { DeadEnd } from "../../ui/page";
import type { Place } from "../api";
import { useLive } from "../live";
import { amend, recall } from "../memory";
import { Absent, type LinkProps, secretPage } from "../secret-link";
import { keepWithoutSeat, openDraft, seatAddress } from "./draft";
import { SeatBar } from "./seat-bar";

const Rescue = ({ draft }: { draft: Entry }) => (
  <>
    <p>{nameOr(draft.name)} is safe in this browser, and you can bring a copy to another table.</p>
    <p>
      <Button onClick={() => keepWithoutSeat(draft)}>Keep it as a character of my own</Button>
    </p>
  </>
);

/** `#/seat/KEY/STEP`: the editor, under the table's rules. */
function Seated({ linkKey: key, path: [step] }: LinkProps) {
  const live = useLive<Place>(key, "seat");
  const { value, problem } = live;
  const draft = roster.entries.get(key);
  const remembered = useMemo(() => recall(key)?.place, [key]);
  // With no draft here, only the server knows what to start from.
  const place = problem?.isFinal ? undefined : (value ?? (draft && remembered));
  const opened = useMemo(() => place && openDraft(key, place), [place?.table.version]);
  useEffect(() => {
    if (value) amend(key, { name: value.table.name, game: value.table.game, place: value });
  }, [value]);

  if (!place || !opened) {
    return (
      <Absent problem={problem} linkKey={key}>
        {draft && <Rescue draft={draft} />}
      </Absent>
    );
  }
  if (opened.error) {
    return (
      <DeadEnd title="The table's rules cannot read this character">
        <p>{opened.error.message}</p>
        {draft && <Rescue draft={draft} />}
      </DeadEnd>
    );
  }
  const session = opened.result;
  return (
    <Editor
      session={session}
      base={seatAddress(key)}
      step={step}
      bar={<SeatBar live={live} place={place} session={session} />}
    />
  );
}

export const SeatPage = secretPage("seat", Seated);
