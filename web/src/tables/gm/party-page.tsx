import { useMemo } from "preact/hooks";
import { Sheet } from "../../editor/sheet";
import { gameOf } from "../../extensions";
import { download, fileName } from "../../lib/files";
import { count } from "../../lib/words";
import { CharacterPicture } from "../../roster/character-card";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Menu, type MenuItem } from "../../ui/menu";
import { Notice } from "../../ui/notice";
import type { Party, Seat } from "../api";
import { BrokenRules } from "../attempt";
import { RulesFacts } from "../rules";
import { standingOf, Status } from "../status";
import { Comparison } from "./comparison";
import { type Gm, GmFrame } from "./frame";
import { Invitation, SecretLink } from "./links";
import { characterName, downloadParty, fileOf, handedIn, removeSeat, sessionOf } from "./seats";

function SeatCard({ seat, ...gm }: Gm & { seat: Seat }) {
  const { table } = gm.party;
  const { character, report, summary } = seat;
  const name = character ? characterName(seat) : seat.player;
  const save = () => download(fileName(name, "json"), fileOf(table, seat));
  const actions = (): MenuItem[] => [
    ...(character ? [{ label: "Download the file", icon: "download" as const, run: save }] : []),
    { label: "Remove the seat", icon: "trash", run: () => removeSeat(gm, seat) },
  ];
  return (
    <li class={`card character seat-card ${standingOf(seat)}`}>
      <CharacterPicture game={character ? table.game : ""} name={name} text={JSON.stringify(character)} />
      <div class="grow stack tight">
        <div>
          <h3>{character ? <a href={`${gm.base}/seats/${seat.number}`}>{name}</a> : name}</h3>
          <p class="hint">
            {character ? `Seat ${seat.number}, played by ${seat.player}` : `Seat ${seat.number}`}
          </p>
        </div>
        {summary?.subtitle && <p>{summary.subtitle}</p>}
        <p>
          <Status seat={seat} />
        </p>
        {report?.valid === false && <BrokenRules report={report} />}
      </div>
      <Menu label={`Actions for seat ${seat.number}`} items={actions} />
    </li>
  );
}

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

function Seats(gm: Gm) {
  const { seats, seats_dealt, table } = gm.party;
  const removed = seats_dealt - seats.length;
  return (
    <section class="stack screen-only" aria-labelledby="party">
      <div class="row ruled">
        <h2 id="party" class="grow">
          The party
        </h2>
        <p class="hint" role="status">
          {seats.length > 0 && tally(gm.party)}
        </p>
      </div>
      {seats.length > 0 ? (
        <ul class="characters">
          {seats.map((seat) => (
            <SeatCard key={seat.number} {...gm} seat={seat} />
          ))}
        </ul>
      ) : (
        <p class="empty">Nobody has taken a seat yet. Players appear here as they join.</p>
      )}
      {table.game === "arena" && seats_dealt > 0 && (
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
function Sheets({ party }: { party: Party }) {
  const sheets = useMemo(
    () => handedIn(party).map((seat) => ({ seat, session: sessionOf(party.table, seat) })),
    [party],
  );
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

export function PartyPage(gm: Gm) {
  const { live, party, base } = gm;
  const { table } = party;
  const characters = handedIn(party);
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
      <Seats {...gm} />
      {!gathering && (
        <>
          <Comparison seats={characters} />
          <Invitation party={party} />
          <Sheets party={party} />
        </>
      )}
    </GmFrame>
  );
}
