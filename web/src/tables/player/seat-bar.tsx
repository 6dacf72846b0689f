import { useEffect, useMemo, useState } from "preact/hooks";
import { absolute } from "../../lib/router";
import type { Session } from "../../store/session";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import type { Place } from "../api";
import { useAttempt } from "../attempt";
import type { Live } from "../live";
import { amend, recall, tokenOf } from "../memory";
import { openAt, RulesFacts } from "../rules";
import { Note, standingOf, Status } from "../status";
import { seatAddress } from "./draft";

function showSeat(key: string, { table, seat }: Place): void {
  showDialog(
    table.name,
    <>
      <p>
        You have seat {seat.number}, as {seat.player}. The game master sets the rules.
      </p>
      <RulesFacts table={table} />
      <CopyField label="Your seat's link" text={absolute(seatAddress(tokenOf(key)))} />
      <p class="hint">
        Keep it to yourself. On another device it opens this seat, with the character as you last handed it
        in.
      </p>
    </>,
  );
}

const advice = {
  building: "Only you see this character until you hand it in.",
  waiting: "The game master has it. The verdict will show here.",
  approved: "You are ready to play.",
  returned: "Change it, and hand it in again.",
  illegal: "The rules have changed since you handed it in. Mend it, and hand it in again.",
};

interface Props {
  live: Live<Place>;
  place: Place;
  session: Session;
}

/** Above every step: where the character stands with the game master, and the way to hand it in. */
export function SeatBar({ live, place, session }: Props) {
  const { table, seat } = place;
  const { text } = session.view;
  const { busy, run, failure, clear } = useAttempt();
  const handed = useMemo(
    () => seat.character && openAt(table, seat.character).result?.text,
    [table.version, seat.version],
  );
  const unchanged = text === handed;

  // A hand-in from another device is replaced only once the player has been told of it.
  const [known, setKnown] = useState(() => recall(live.key)?.version ?? seat.version);
  const acknowledge = (version: number) => {
    amend(live.key, { version });
    setKnown(version);
  };
  useEffect(() => {
    if (unchanged) acknowledge(seat.version);
  }, [unchanged, seat.version]);
  const overtaken = seat.version !== known && !unchanged && !busy;
  useEffect(clear, [text]);

  const handIn = async () => {
    const answer = await live.send("PUT seat/character", { version: known, character: text });
    acknowledge(answer.seat.version);
  };
  const standing = standingOf(seat);
  const edited = seat.version > 0 && !unchanged;
  return (
    <section class="card seat-bar stack tight" aria-label="Your seat">
      <div class="row">
        <p class="grow seat-table">{table.name}</p>
        <Button
          kind="quiet"
          icon="note"
          label="The table's rules and your link"
          onClick={() => showSeat(live.key, place)}
        />
        {(!unchanged || standing === "returned" || standing === "illegal") && (
          <Button kind="primary" disabled={busy} onClick={() => run(handIn)}>
            {seat.version > 0 ? "Hand in again" : "Hand in"}
          </Button>
        )}
      </div>
      <p role="status" aria-label="Verdict">
        <Status seat={seat} />{" "}
        <span class="hint">
          {edited && standing !== "illegal" ? "Your changes since then are not handed in." : advice[standing]}
        </span>
      </p>
      <Note seat={seat} from="The game master writes:" />
      {overtaken && (
        <Notice tone="warning">
          <p>A different version was handed in from another device.</p>
          <div class="row">
            {handed && <Button onClick={() => session.replace(handed)}>Use that one</Button>}
            <Button onClick={() => acknowledge(seat.version)}>Keep this one</Button>
          </div>
        </Notice>
      )}
      {failure ?? (live.problem && <p class="hint open">{live.problem.message} You can go on building.</p>)}
    </section>
  );
}
