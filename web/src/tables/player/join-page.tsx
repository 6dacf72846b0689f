import { useState } from "preact/hooks";
import { gameOf } from "../../extensions";
import { navigate } from "../../lib/router";
import { nameOr } from "../../lib/words";
import { characters } from "../../store/characters";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { PageFrame } from "../../ui/page";
import type { Place, Table } from "../api";
import { useAttempt } from "../attempt";
import { NameField, submitting } from "../forms";
import { useLive } from "../live";
import { allRemembered, remember } from "../memory";
import { openAt, RulesFacts, tableGames } from "../rules";
import { Absent } from "../secret-link";
import { unansweredBody, writeLasting } from "../writes";
import { fileIn, openDraft, seatAddress } from "./draft";

const route = "POST seats";

function SeatForm({ table, invitation }: { table: Table; invitation: string }) {
  const unanswered = () => unansweredBody(route, invitation) as { player: string } | undefined;
  const [player, setPlayer] = useState(() => unanswered()?.player ?? "");
  const [start, setStart] = useState("");
  const { busy, run, failure } = useAttempt();
  // A character that was rolled elsewhere does not have this table's dice.
  const own = tableGames[table.game]?.dealt
    ? []
    : characters.all().filter(({ about }) => about.card.game === table.game);
  const sit = async () => {
    const entry = characters.get(start);
    const copy = entry && fileIn(entry);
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
          version: 0,
        });
        openDraft(key, place, copy);
        navigate(seatAddress(key), { replace: true });
      },
    );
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
            ...own.map(({ id, about }) => ({ id, name: `A copy of ${nameOr(about.card.name)}` })),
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
  const taken = allRemembered().filter(
    ({ invitation, place }) => invitation === token || place?.table.id === table.id,
  );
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
