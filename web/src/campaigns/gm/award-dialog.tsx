import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialog";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import type { Award, Party, Seat } from "../api";
import { useAttempt } from "../attempt";
import { AwardForm, type Terms } from "../award-form";
import { Sentences } from "../changes";
import type { Live } from "../live";
import { isFromFight, takeBack } from "./award-log";
import { confirm } from "./frame";
import { characterName, faultsOf, handedIn } from "./seats";

interface Gift {
  award: Award;
  seats: Seat[];
}

/** Each award once, the latest first, with the seats that got it. */
function givenTo(seats: Seat[]): Gift[] {
  const given = new Map<string, Gift>();
  for (const seat of seats) {
    for (const award of seat.awards?.filter((award) => !award.withdrawn && !isFromFight(award)) ?? [])
      given.set(award.id, { award, seats: [...(given.get(award.id)?.seats ?? []), seat] });
  }
  return [...given.values()].sort((a, b) => b.award.number - a.award.number);
}

/** What taking an award back would break, where it has been spent. */
function debtsOf(party: Party, award: Award): string[] {
  const { table } = party;
  return handedIn(party).flatMap((seat) => {
    const { character } = seat;
    const known = faultsOf({ table, character });
    const faults = faultsOf({ table, character, awards: [{ ...award, withdrawn: true }] });
    return faults
      .filter((fault) => !known.includes(fault))
      .map((fault) => `${characterName(seat)}: ${fault}`);
  });
}

function Given({ live, party }: { live: Live<Party>; party: Party }) {
  const { busy, run, failure } = useAttempt();
  const given = givenTo(handedIn(party));
  if (given.length === 0) return null;
  const withdraw = (gift: Gift) => {
    const action = () => takeBack(live, gift.award, gift.seats);
    const debts = debtsOf(party, gift.award);
    if (debts.length === 0) {
      run(action);
      return;
    }
    confirm({
      title: `Take back ${gift.award.text}?`,
      consequence: (
        <Notice tone="warning">
          <p>It has been spent. Play goes on, and the card shows the debt until it is made good.</p>
          <Sentences lines={debts} />
        </Notice>
      ),
      verb: "Take it back",
      action,
    });
  };
  return (
    <details>
      <summary>Your latest awards</summary>
      {failure}
      <ul>
        {given.map((gift) => (
          <li key={gift.award.id} class="row">
            <p class="grow">
              {gift.award.text} <span class="hint">to {gift.seats.map(characterName).join(", ")}</span>
            </p>
            <Button
              kind="quiet"
              label={`Take back ${gift.award.text}`}
              disabled={busy}
              onClick={() => withdraw(gift)}
            >
              Take back
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Awards({ live, only }: { live: Live<Party>; only?: Seat }) {
  const seats = live.value ? handedIn(live.value) : [];
  const takers = seats.map((seat) => ({ id: seat.number, name: `${characterName(seat)} (${seat.player})` }));
  const give = async (terms: Terms, to: number[], key: string) => {
    await live.send("POST table/awards", { seats: to, ...terms }, key);
    toast("Given. Whoever is offline gets it when they are back.");
  };
  return (
    <>
      <AwardForm takers={takers} only={only?.number} onGive={give} />
      {live.value && <Given live={live} party={live.value} />}
    </>
  );
}

export const showAwards = (live: Live<Party>, only?: Seat) =>
  showDialog("Award arc points or money", <Awards live={live} only={only} />);
