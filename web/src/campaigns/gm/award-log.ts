// The game master's own copy of the latest awards. A server that was restored from a backup gets them back from it.
import { dequal } from "dequal";
import type { Documents } from "../../store/documents";
import type { Award, JsonFile, Party, Seat } from "../api";
import type { Live } from "../live";

interface Logged {
  id: string;
  seat: number;
  /** A restored server may deal the seat's number to someone else. */
  player: string;
  entry: JsonFile;
  withdrawn: boolean;
}

export interface AwardLog {
  /** The run of the server that is known to have them all. */
  run?: string;
  awards: Logged[];
}

const longest = 500;

/** Its encounter is the record of it: that takes it back, and gives it to a restored server. */
export const isFromFight = ({ id }: Pick<Award, "id">) => id.startsWith("fight-");

/** As `PUT table/awards` takes it. */
const termsOf = (
  { id, entry: { arc, amount, note, date }, withdrawn }: Omit<Award, "number" | "text" | "arrived">,
  seats: number[],
) => ({
  id,
  seats,
  arc,
  money: amount,
  note,
  date,
  withdrawn,
});

/** By its id, which no restore gives to another award. */
export const takeBack = (live: Live<Party>, award: Award, seats: Seat[]) =>
  live.send("PUT table/awards", {
    awards: [
      termsOf(
        { ...award, withdrawn: true },
        seats.map(({ number }) => number),
      ),
    ],
  });

function noted(known: Logged[], { seats }: Party): Logged[] {
  const all = new Map(known.map((award) => [`${award.seat} ${award.id}`, award]));
  for (const { number: seat, player, awards = [] } of seats) {
    for (const { id, entry, withdrawn } of awards.filter((award) => !isFromFight(award))) {
      const key = `${seat} ${id}`;
      all.set(key, { id, seat, player, entry, withdrawn: withdrawn || !!all.get(key)?.withdrawn });
    }
  }
  return [...all.values()].slice(-longest);
}

/** Notes what the party shows, and gives a server that has started again whatever it may have lost. */
export async function keepAwards(
  live: Live<Party>,
  links: Documents<{ log?: AwardLog }>,
  tries = 2,
): Promise<void> {
  const logOf = (log?: AwardLog): AwardLog => (Array.isArray(log?.awards) ? log : { awards: [] });
  const note = (party: Party, sent?: Logged[]) =>
    links.changeLatest(live.key, ({ about }) => {
      const log = logOf(about.log);
      // A late answer from before the restore may have added to the log while it was being sent.
      const isWhole = log.awards.length === 0 || dequal(log.awards, sent);
      return { about: { log: { run: isWhole ? party.run : log.run, awards: noted(log.awards, party) } } };
    });
  const party = live.value;
  if (!party) return;
  await note(party);
  const { run = party.run, awards } = logOf(links.get(live.key)?.about.log);
  if (run === party.run || live.problem) return;
  const seated = awards.filter(({ seat, player }) =>
    party.seats.some((at) => at.number === seat && at.player === player),
  );
  const answer = await live.send("PUT table/awards", {
    awards: seated.map((award) => termsOf(award, [award.seat])),
  });
  await note(answer, awards);
  if (tries > 1) await keepAwards(live, links, tries - 1);
}
