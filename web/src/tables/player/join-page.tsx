import { useState } from "preact/hooks";
import { gameOf } from "../../extensions";
import { navigate } from "../../lib/router";
import { nameOr } from "../../lib/words";
import { roster } from "../../store/roster";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { PageFrame } from "../../ui/page";
import { call, type Place, type Table } from "../api";
import { useAttempt } from "../attempt";
import { NameField, submitting } from "../forms";
import { useLive } from "../live";
import { allRemembered, remember } from "../memory";
import { openAt, RulesFacts } from "../rules";
import { Absent } from "../secret-link";
import { openDraft, seatAddress } from "./draft";

function SeatForm({ table, invitation }: { table: Table; invitation: string }) {
  const [player, setPlayer] = useState("");
  const [start, setStart] = useState("");
  const { busy, run, failure } = useAttempt();
  // A character that was rolled elsewhere does not have this table's dice.
  const own =
    table.game === "arena" ? [] : [...roster.entries.values()].filter(({ game }) => game === table.game);
  const sit = async () => {
    const unreadable = start && openAt(table, roster.entries.get(start)?.text).error;
    if (unreadable) throw new Error(`This table's rules cannot read that character. ${unreadable.message}`);
    const { seat_token: token, ...place } = await call<Place & { seat_token: string }>(
      "POST seats",
      invitation,
      { player },
    );
    const key = remember({
      role: "seat",
      token,
      name: table.name,
      game: table.game,
      place,
      invitation,
      version: 0,
    });
    openDraft(key, place, roster.entries.get(start)?.text);
    navigate(seatAddress(key), { replace: true });
  };
  return (
    <form class="stack" onSubmit={submitting(() => run(sit))}>
      <NameField label="Your own name, for the game master" value={player} onInput={setPlayer} />
      {own.length > 0 && (
        <Select
          label="Start from"
          value={start}
          options={[
            { id: "", name: "A new character" },
            ...own.map(({ id, name }) => ({ id, name: `A copy of ${nameOr(name)}` })),
          ]}
          onChange={setStart}
        />
      )}
      {failure}
      <Button kind="primary" submit disabled={busy}>
        Take a seat
      </Button>
    </form>
  );
}

/** `#/join/TOKEN`. */
export function JoinPage({ path: [token = ""] }: { path: string[] }) {
  const { value, problem } = useLive<{ table: Table }>(token, "invitation");
  if (!value || problem?.isFinal) {
    return (
      <Absent problem={problem} linkKey={token}>
        <p>
          If you have a seat already, it is under Your tables on the home page. Otherwise ask your game
          master.
        </p>
      </Absent>
    );
  }
  const { table } = value;
  const taken = allRemembered().filter(({ invitation }) => invitation === token);
  const form = <SeatForm table={table} invitation={token} />;
  return (
    <PageFrame title={table.name}>
      <div class="card summons stack loose">
        <div class="stack tight summons-head">
          <p class="eyebrow">You are called to the table</p>
          <h1>{table.name}</h1>
          <p class="intro">{gameOf(table.game)?.name}</p>
        </div>
        <RulesFacts table={table} />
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
      </div>
    </PageFrame>
  );
}
