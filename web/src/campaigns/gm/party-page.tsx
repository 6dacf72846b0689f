import { useMemo } from "preact/hooks";
import { Encounters } from "../../assist";
import { Sheet } from "../../editor/sheet";
import { gameOf } from "../../extensions";
import { count } from "../../lib/words";
import { SafetyNotice } from "../../roster/safety-notice";
import type { Session } from "../../store/session";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Notice } from "../../ui/notice";
import { SharedRolls } from "../../ui/shared-rolls";
import { BookOffer } from "../../workshop";
import type { Party } from "../api";
import { BrokenRules } from "../attempt";
import { RulesFacts, tableGames } from "../rules";
import { standingOf, Status } from "../status";
import { showAwards } from "./award-dialog";
import { Comparison } from "./comparison";
import { type Gm, GmFrame } from "./frame";
import { Glance } from "./glance";
import { Invitation, SecretLink, showOnPhone } from "./links";
import { SeatCard } from "./seat-card";
import { downloadParty, handedIn, useSessions } from "./seats";
import { campaignAt } from "./table-campaign";

type Sessions = ReadonlyMap<number, Session | undefined>;

function tally({ seats }: Party): string {
  const having = (standing: string) => seats.filter((seat) => standingOf(seat) === standing).length;
  return [
    `${having("approved")} of ${seats.length} approved`,
    having("waiting") > 0 && `${having("waiting")} to look at`,
    having("illegal") > 0 && `${having("illegal")} now illegal`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Seats({ sessions, ...gm }: Gm & { sessions: Sessions }) {
  const { seats, seats_dealt, table } = gm.party;
  const removed = seats_dealt - seats.length;
  const game = tableGames[table.game];
  const screen = seats.some(({ character }) => character) && game?.screen;
  return (
    <section class={screen ? "stack has-screen" : "stack screen-only"} aria-labelledby="party">
      <div class="row ruled screen-only">
        <h2 id="party" class="grow">
          The party
        </h2>
        <p class="hint" role="status">
          {seats.length > 0 && tally(gm.party)}
        </p>
        {screen && (
          <Button icon="plus" label="Award arc points or money" onClick={() => showAwards(gm.live)}>
            Award
          </Button>
        )}
      </div>
      {screen && <Glance screen={screen} seats={seats} sessions={sessions} />}
      {seats.length > 0 ? (
        <ul class="seat-cards">
          {seats.map((seat) => (
            <SeatCard key={seat.number} {...gm} seat={seat} session={sessions.get(seat.number)} />
          ))}
        </ul>
      ) : (
        <p class="empty">Nobody has taken a seat yet. Players appear here as they join.</p>
      )}
      {screen && <p class="hint">{screen.legend}</p>}
      {game?.dealsDice && seats_dealt > 0 && (
        <p class="hint">
          Dice have been dealt to {count(seats_dealt, "seat")}
          {removed > 0 && `, of which you removed ${removed}`}. Each new seat gets new dice, so there should
          be one for each player.
        </p>
      )}
    </section>
  );
}

/** Drawn only when the page is printed. */
function Sheets({ party, sessions }: { party: Party; sessions: Sessions }) {
  const sheets = handedIn(party).map((seat) => ({ seat, session: sessions.get(seat.number) }));
  return (
    <div class="party-sheets">
      {sheets.map(({ seat, session }) => (
        <div key={seat.number}>
          <p class="hint">
            Played by {seat.player} · <Status seat={seat} />
          </p>
          {session ? <Sheet session={session} /> : seat.report && <BrokenRules report={seat.report} />}
        </div>
      ))}
    </div>
  );
}

/** `unsent` says why the table lacks an encounter. */
export function PartyPage({ unsent, ...gm }: Gm & { unsent?: string }) {
  const { live, party, base } = gm;
  const { table } = party;
  const characters = handedIn(party);
  const sessions = useSessions(party);
  const campaign = useMemo(() => campaignAt(live, party), [party]);
  const gathering = characters.length === 0;
  return (
    <GmFrame live={live} title={table.name}>
      <div class="table-head">
        <div class="stack tight grow">
          <p class="eyebrow">{gameOf(table.game)?.name}</p>
          <h1>{table.name}</h1>
        </div>
        <div class="row screen-only">
          {!gathering && (
            <>
              <Button icon="print" onClick={() => print()}>
                Print the party
              </Button>
              <Button icon="download" label="Download the party" onClick={() => void downloadParty(party)}>
                Download
              </Button>
            </>
          )}
          <Button icon="link" onClick={() => showOnPhone(gm)}>
            To my phone
          </Button>
          <a class="button" href={`${base}/settings`}>
            <Icon name="quill" />
            Rules and links
          </a>
        </div>
        <RulesFacts table={table} />
      </div>
      {gathering && <Invitation party={party} />}
      {party.seats_dealt === 0 && (
        <div class="screen-only">
          <Notice tone="warning">
            <p>
              This second link is for you alone. There are no accounts, so keep it somewhere safe: from any
              other browser it is the only way back to this table.
            </p>
            <SecretLink {...gm} />
          </Notice>
        </div>
      )}
      <Seats {...gm} sessions={sessions} />
      {tableGames[table.game]?.screen && (
        <>
          {party.rolls && (
            <section class="card screen-only" aria-label="Rolls">
              <SharedRolls rolls={party.rolls} />
            </section>
          )}
          <Encounters campaign={campaign} />
          {unsent && <Notice tone="warning">An encounter is only in this browser. {unsent}</Notice>}
          <BookOffer campaign={campaign} />
        </>
      )}
      {!gathering && (
        <>
          <Comparison seats={characters} />
          <Invitation party={party} />
          <Sheets party={party} sessions={sessions} />
        </>
      )}
      <div class="screen-only">
        <SafetyNotice />
      </div>
    </GmFrame>
  );
}
