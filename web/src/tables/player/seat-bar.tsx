import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import type { Place } from "../api";
import { BrokenRules, useAttempt } from "../attempt";
import { homesOf } from "../homes";
import { tokenOf } from "../memory";
import { RulesFacts } from "../rules";
import { Note, standingOf, Status } from "../status";
import type { Courier } from "./courier";
import { seatAddress } from "./draft";
import { RulesNews } from "./rules-news";

function showSeat(key: string, place: Place): void {
  const { table, seat } = place;
  showDialog(
    table.name,
    <>
      <p>
        You have seat {seat.number}, as {seat.player}. The game master sets the rules.
      </p>
      <RulesFacts table={table} />
      <CopyField label="Your seat's link" text={`${homesOf(place)[0] ?? ""}${seatAddress(tokenOf(key))}`} />
      <p class="hint">
        Keep it to yourself. On another device it opens this seat, with the character as the game master has
        it.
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

/** Above every step: where the character stands with the game master, and the way to hand it in. */
export function SeatBar({ courier, place }: { courier: Courier; place: Place }) {
  const { live, session } = courier;
  const { table, seat } = place;
  const { busy, run, failure, clear } = useAttempt();
  useEffect(() => computed(() => session.view.text).subscribe(clear), [session]);
  const standing = standingOf(seat);
  const edited = seat.version > 0 && courier.unhanded.value;
  const refusal = courier.refusal.value;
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
        {(edited || (standing !== "waiting" && standing !== "approved")) && !courier.overtaken.value && (
          <Button kind="primary" disabled={busy} onClick={() => run(() => courier.handIn())}>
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
      <RulesNews linkKey={live.key} place={place} session={session} />
      {courier.overtaken.value && (
        <Notice tone="warning">
          <p>This character has been changed both here and on another device.</p>
          <div class="row">
            <Button onClick={() => courier.takeTheirs()}>Use that one</Button>
            <Button onClick={() => courier.keepOurs()}>Keep this one</Button>
          </div>
        </Notice>
      )}
      {refusal && (
        <Notice tone="warning">
          <p>{refusal.message}</p>
          {refusal.report && <BrokenRules report={refusal.report} />}
        </Notice>
      )}
      {failure ?? (live.problem && <p class="hint open">{live.problem.message} You can carry on here.</p>)}
    </section>
  );
}
