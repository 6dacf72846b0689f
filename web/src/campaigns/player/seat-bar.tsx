import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Session } from "../../store/session";
import { Button } from "../../ui/button";
import { CopyField } from "../../ui/copy-field";
import { showDialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { useWarning } from "../../ui/toast";
import type { Place } from "../api";
import { useAttempt } from "../attempt";
import { Pending } from "../changes";
import { homesOf } from "../homes";
import type { Live } from "../live";
import { tokenOf } from "../memory";
import { RulesFacts } from "../rules";
import { Note, standingOf, Status } from "../status";
import { seatAddress } from "./draft";
import { RulesNews } from "./rules-news";
import type { SeatSync } from "./seat-sync";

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
        Keep it to yourself. On another device it opens this seat and its character. If you lose it, the game
        master can make you a new one.
      </p>
    </>,
  );
}

const advice = {
  building: "Only you see this character until you hand it in.",
  waiting: "The game master has it. The verdict will show here.",
  approved: "You are ready to play.",
  returned: "Change it, and hand it in again.",
  illegal: "The game master sees that it breaks the rules. Your play still reaches them.",
};

interface Props {
  live: Live<Place>;
  sync: SeatSync;
  session: Session;
  place: Place;
}

/** Its own part, since it follows every edit while the server is out of reach. */
function BehindWarning({ live, sync, session, place }: Props) {
  const isCutOff = !!live.problem && !!place.seat.character && !sync.isShared(place, session.view.text);
  const reason = isCutOff ? "The table's server does not answer." : sync.refusal.value;
  useWarning(reason && `The game master does not see your latest changes. ${reason}`);
  return null;
}

/** Above every step: where the character stands with the game master, and the way to hand it in. */
export function SeatBar(props: Props) {
  const { live, sync, session, place } = props;
  const { table, seat } = place;
  const { busy, run, failure, clear } = useAttempt();
  useEffect(() => computed(() => session.view.text).subscribe(clear), [session]);
  // A hand-in whose answer was lost shows itself so.
  useEffect(clear, [seat.version]);
  const handIn = () => {
    // Planning may have fitted the PCP to new rules, or to a merge, on the screen alone.
    if ("plan" in session.mode) session.editing?.edit({ text: session.view.text });
    return sync.handIn();
  };
  const standing = standingOf(seat);
  const mayHandIn = !!seat.unhanded || seat.status === "building" || seat.status === "returned";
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
        {mayHandIn && (
          <Button kind="primary" disabled={busy} onClick={() => run(handIn)}>
            {seat.version > 0 ? "Hand in again" : "Hand in"}
          </Button>
        )}
      </div>
      <p role="status" aria-label="Verdict">
        <Status seat={seat} />{" "}
        <span class="hint">
          {seat.unhanded ? "Your changes of creation are not handed in." : advice[standing]}
        </span>
      </p>
      <Note seat={seat} from="The game master writes:" />
      <Pending seat={seat} first={3} />
      <RulesNews linkKey={live.key} place={place} session={session} />
      {sync.isFull.value && (
        <Notice tone="warning">
          <p>
            An award waits for you, and your journal has no room for it. Fold its old entries, under Journal.
          </p>
        </Notice>
      )}
      <BehindWarning {...props} />
      {failure ?? (live.problem && <p class="hint open">{live.problem.message} You can carry on here.</p>)}
    </section>
  );
}
