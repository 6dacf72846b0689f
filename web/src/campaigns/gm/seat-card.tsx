import { download, fileName } from "../../lib/files";
import { CharacterPicture } from "../../roster/character-card";
import type { Session } from "../../store/session";
import { Menu, type MenuItem } from "../../ui/menu";
import type { Seat } from "../api";
import { BrokenRules } from "../attempt";
import { Pending } from "../changes";
import { tableGames } from "../rules";
import type { GameScreen } from "../rules/table-game";
import { standingOf, Status } from "../status";
import { showAwards } from "./award-dialog";
import { Behind } from "./behind";
import type { Gm } from "./frame";
import { reissueSeatLink } from "./links";
import { useOwnItems } from "./own-items";
import { characterName, fileOf, removeSeat } from "./seats";

function Underway({ seat: { awards = [], player } }: { seat: Seat }) {
  const texts = awards.filter(({ arrived, withdrawn }) => !arrived && !withdrawn).map(({ text }) => text);
  if (texts.length === 0) return null;
  return (
    <p class="hint">
      On its way to {player}: {texts.join("; ")}
    </p>
  );
}

export const Vitals = ({ screen, session }: { screen: GameScreen; session: Session }) => (
  <>
    <dl class="screen-vitals">
      {screen.vitals(session).map(({ label, value, alarming }) => (
        <div key={label} class={alarming ? "alarming" : undefined}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
    <screen.Details session={session} />
  </>
);

export function SeatCard({ seat, session, ...gm }: Gm & { seat: Seat; session?: Session }) {
  const { table } = gm.party;
  const { character, report, summary } = seat;
  const screen = tableGames[table.game]?.screen;
  const name = character ? characterName(seat) : seat.player;
  const own = useOwnItems({ table, seat }).flatMap(({ name, adopted }) => (adopted ? [] : [name]));
  const save = () => download(fileName(name, "json"), fileOf(table, seat));
  const award = () => showAwards(gm.live, seat);
  const actions = (): MenuItem[] => [
    ...(character && screen
      ? [{ label: "Award arc points or money", icon: "plus" as const, run: award }]
      : []),
    ...(character ? [{ label: "Download the file", icon: "download" as const, run: save }] : []),
    { label: "Make a new link for this seat", icon: "link", run: () => reissueSeatLink(gm, seat) },
    { label: "Remove the seat", icon: "trash", run: () => removeSeat(gm, seat) },
  ];
  return (
    <li class={`card seat-card ${standingOf(seat)}`} id={`seat-${seat.number}`}>
      <div class="character">
        {!screen && (
          <CharacterPicture game={character ? table.game : ""} name={name} text={JSON.stringify(character)} />
        )}
        <div class="grow">
          <h3>{character ? <a href={`${gm.base}/seats/${seat.number}`}>{name}</a> : name}</h3>
          <p class="hint">
            {character ? `Seat ${seat.number}, played by ${seat.player}` : `Seat ${seat.number}`}
          </p>
          {summary?.subtitle && <p class="hint">{summary.subtitle}</p>}
          <p>
            <Status seat={seat} />{" "}
            {seat.rule_changes && <span class="seat-status warning">Changed by new rules</span>}
          </p>
        </div>
        <Menu label={`Actions for seat ${seat.number}`} items={actions} />
      </div>
      <Behind seat={seat} />
      <Pending seat={seat} first={3} />
      {report?.valid === false && <BrokenRules report={report} />}
      {screen && session && <Vitals screen={screen} session={session} />}
      {!!seat.arc?.noted && (
        <p class="hint">
          Arc points so far: {seat.arc.awarded} from you, and {seat.arc.noted} noted by {seat.player}
        </p>
      )}
      {own.length > 0 && <p class="hint">The player's own: {own.join(", ")}</p>}
      <Underway seat={seat} />
    </li>
  );
}
