import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../lib/router";
import { characters } from "../../store/characters";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import type { Place, Table } from "../api";
import { useAttempt } from "../attempt";
import type { ServerError } from "../connection";
import { NameField, submitting } from "../forms";
import { allRemembered, remember } from "../memory";
import { openAt } from "../rules";
import { Absent } from "../secret-link";
import { StartFrom, Summons } from "../summons";
import { connection, useLive } from "../use-live";
import { unansweredBody, writeLasting } from "../writes";
import { openDraft, seatAddress } from "./draft";

const route = "POST seats";

function SeatForm({ table, invitation }: { table: Table; invitation: string }) {
  const unanswered = () => unansweredBody(route, invitation) as { player: string } | undefined;
  const [player, setPlayer] = useState(() => unanswered()?.player ?? "");
  const [start, setStart] = useState("");
  const { busy, run, failure } = useAttempt();
  const sit = async () => {
    const copy = characters.get(start)?.text;
    const unreadable = copy && openAt(table, copy).error;
    if (unreadable) throw new Error(`This table's rules cannot read that character. ${unreadable.message}`);
    // A seat may be waiting under the name that was first sent.
    const body = unanswered() ?? { player };
    await writeLasting<Place & { seat_token: string }>(
      route,
      invitation,
      body,
      ({ seat_token: token, ...place }) => {
        const key = remember({
          role: "seat",
          token,
          name: table.name,
          game: table.game,
          place,
          invitation,
        });
        openDraft(key, place, copy);
        navigate(seatAddress(key), { replace: true });
      },
    );
  };
  return (
    <form class="stack" onSubmit={submitting(() => run(sit))}>
      <NameField label="Your own name, for the game master" value={player} onInput={setPlayer} />
      <StartFrom game={table.game} value={start} onChange={setStart} />
      {failure}
      <Button kind="primary" submit disabled={busy}>
        Take a seat
      </Button>
    </form>
  );
}

/** The seats that this browser has at the table, without those that are gone. Undefined until that is known. */
function useSeatsAt(table: Table | undefined, invitation: string) {
  const [taken, setTaken] = useState<ReturnType<typeof allRemembered>>();
  useEffect(() => {
    if (!table) return;
    const known = allRemembered().filter(
      (link) => link.invitation === invitation || link.place?.table.id === table.id,
    );
    const checks = known.map((link) =>
      connection.call("GET seat", link.token, {}).then(
        () => [link],
        (error: unknown) => ((error as ServerError).isFinal ? [] : [link]),
      ),
    );
    void Promise.all(checks).then((found) => setTaken(found.flat()));
  }, [table?.id, invitation]);
  return taken;
}

/** `#/join/TOKEN`. */
export function JoinPage({ path: [token = ""] }: { path: string[] }) {
  const { value, problem } = useLive<{ table: Table }>(token, "invitation");
  const taken = useSeatsAt(value?.table, token);
  if (!value || !taken || problem?.isFinal) {
    return (
      <Absent problem={problem} linkKey={token}>
        <p>
          If you have a seat already, it is under Your campaigns on the home page. Otherwise ask your game
          master.
        </p>
      </Absent>
    );
  }
  const { table } = value;
  const form = <SeatForm table={table} invitation={token} />;
  return (
    <Summons table={table} call="You are called to the table">
      {taken.map(({ key, place }) => (
        <Notice key={key} tone="note">
          <p>You already have a seat here, as {place?.seat.player}.</p>
          <p>
            <a class="button primary" href={seatAddress(key)}>
              Go to your seat
            </a>
          </p>
        </Notice>
      ))}
      {taken.length > 0 ? (
        <details>
          <summary>Take another seat</summary>
          {form}
        </details>
      ) : (
        form
      )}
    </Summons>
  );
}
