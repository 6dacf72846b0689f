import { useEffect, useMemo, useState } from "preact/hooks";
import { Sheet } from "../../editor/sheet";
import { useDraft } from "../../store/draft";
import { navigate } from "../../lib/router";
import { characterActions } from "../../roster/actions";
import { Button } from "../../ui/button";
import { Menu } from "../../ui/menu";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import type { Place, Seat } from "../api";
import { BrokenRules, useAttempt } from "../attempt";
import { Pending, SeatChanges } from "../changes";
import { Note, Status } from "../status";
import { Behind } from "./behind";
import { BackToParty, type Gm, GmFrame } from "./frame";
import { reissueSeatLink } from "./links";
import { OwnItems } from "./own-items";
import { characterName, removeSeat, sessionOf, stampOf } from "./seats";

function Findings({ seat: { report } }: { seat: Seat }) {
  if (!report) return null;
  return (
    <>
      <Notice tone={report.valid ? "good" : "error"}>
        <p>{report.valid ? "Legal under the table's rules." : "It breaks the table's rules:"}</p>
        {!report.valid && <BrokenRules report={report} />}
      </Notice>
      {report.warnings.length > 0 && (
        <ul class="plain-list hint" aria-label="Worth knowing">
          {report.warnings.map(({ message }) => (
            <li>{message}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** The note starts blank: the last verdict's is shown above, and is not sent again. */
function Verdict({ live, base, seen: { table, seat } }: Gm & { seen: Place }) {
  const [note = "", setNote] = useDraft<string>(`note-${seat.number}`);
  const { busy, run, failure, clear } = useAttempt();
  useEffect(clear, [seat.version, table.version]);
  const give = (status: "approved" | "returned") =>
    run(async () => {
      const verdict = { version: seat.version, table_version: table.version, status, note };
      await live.send(`PUT table/seats/${seat.number}/verdict`, verdict);
      setNote(undefined);
      toast(`${characterName(seat)} is ${status}.`);
      navigate(base);
    });
  return (
    <>
      <label class="field">
        <span>Note for {seat.player}</span>
        <textarea rows={3} value={note} onInput={(event) => setNote(event.currentTarget.value)} />
      </label>
      {failure}
      <div class="row">
        {seat.report?.valid && (
          <Button kind="primary" icon="check" disabled={busy} onClick={() => give("approved")}>
            Approve
          </Button>
        )}
        <Button icon="undo" disabled={busy} onClick={() => give("returned")}>
          Return it
        </Button>
      </div>
    </>
  );
}

/** What is shown follows only play, so that a verdict is on the version that the game master read. */
export function ReviewPage({ seat: latest, ...gm }: Gm & { seat: Seat }) {
  const now = { table: gm.party.table, seat: latest };
  const [opened, setOpened] = useState<Place>(now);
  const change =
    (latest.version !== opened.seat.version && `${latest.player} has sent a new version.`) ||
    (now.table.version !== opened.table.version && "The table's rules have been changed.");
  const seen = change ? opened : now;
  const { seat, table } = seen;
  const session = useMemo(() => sessionOf(table, seat), [table.version, stampOf(seat)]);
  const title = seat.character ? characterName(seat) : seat.player;
  return (
    <GmFrame live={gm.live} title={title}>
      <BackToParty {...gm} />
      <div class="review">
        <div class="card stack screen-only">
          <div class="row">
            <div class="grow">
              <p class="eyebrow">
                Seat {seat.number}
                {seat.version > 1 && ` · version ${seat.version}`}
              </p>
              <h1>From {seat.player}</h1>
            </div>
            <Menu
              label="Download, print and more"
              items={() => [
                ...(session ? characterActions(session.view) : []),
                { label: "Print the sheet", icon: "print", run: () => print() },
                {
                  label: "Make a new link for this seat",
                  icon: "link",
                  run: () => reissueSeatLink(gm, seat),
                },
                { label: "Remove the seat", icon: "trash", run: () => removeSeat(gm, seat) },
              ]}
            />
          </div>
          <p>
            <Status seat={seat} />
          </p>
          {change && (
            <div role="alert">
              <Notice tone="warning">
                <p>{change}</p>
                <p>
                  <Button onClick={() => setOpened(now)}>Show the latest</Button>
                </p>
              </Notice>
            </div>
          )}
          <Note seat={seat} from="You wrote:" />
          <Pending seat={seat} />
          <Behind seat={latest} />
          <Findings seat={seat} />
          <OwnItems live={gm.live} seen={seen} onAdopted={(table) => setOpened({ table, seat })} />
          <SeatChanges seat={seat} />
          {seat.character && <Verdict {...gm} seen={seen} />}
        </div>
        {session && <Sheet session={session} />}
      </div>
    </GmFrame>
  );
}
