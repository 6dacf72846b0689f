import { useState } from "preact/hooks";
import { useDraft } from "../../store/draft";
import { Button } from "../../ui/button";
import { closeDialog, showDialog } from "../../ui/dialog";
import { Check } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import type { Award, Party, Seat } from "../api";
import { useAttempt } from "../attempt";
import { Sentences } from "../changes";
import { newKey } from "../connection";
import { submitting } from "../forms";
import type { Live } from "../live";
import { takeBack } from "./award-log";
import { confirm } from "./frame";
import { characterName, faultsOf, handedIn } from "./seats";

interface Typed {
  arc?: string;
  money?: string;
  note?: string;
  /** The request that got no answer. Unchanged, it goes again under the same key, so that it gives once. */
  sent?: { key: string; body: string };
}

const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

function AwardForm({ live, seats, only }: { live: Live<Party>; seats: Seat[]; only?: Seat }) {
  const [typed = {}, setTyped] = useDraft<Typed>("award");
  const [chosen, setChosen] = useState((only ? [only] : seats).map(({ number }) => number));
  const { busy, run, failure } = useAttempt();
  const give = async () => {
    const [arc, money, note] = [typed.arc, typed.money, typed.note].map((text) => text?.trim() || undefined);
    if (chosen.length === 0) throw new Error("Choose who gets it.");
    if (!Number(arc) && !money) throw new Error("Give some arc points or some money.");
    const award = { seats: chosen, arc: arc ? Number(arc) : undefined, money, note, date: today() };
    const body = JSON.stringify(award);
    const sent = typed.sent?.body === body ? typed.sent : { key: newKey(), body };
    setTyped({ ...typed, sent });
    await live.send("POST table/awards", award, sent.key);
    setTyped(undefined);
    closeDialog();
    toast("Given. Whoever is offline gets it when they are back.");
  };
  const box = (key: "arc" | "money" | "note") => ({
    value: typed[key] ?? "",
    autocomplete: "off",
    onInput: (event: { currentTarget: HTMLInputElement }) =>
      setTyped({ ...typed, [key]: event.currentTarget.value }),
  });
  return (
    <form class="stack" onSubmit={submitting(() => run(give))}>
      <div class="row">
        <label class="field grow">
          <span>Arc points</span>
          <input {...box("arc")} inputMode="numeric" pattern="\s*\d{0,6}\s*" />
        </label>
        <label class="field grow">
          <span>Money</span>
          <input {...box("money")} placeholder="3 sp 6 cp" />
        </label>
      </div>
      <label class="field">
        <span>What it is for</span>
        <input {...box("note")} />
      </label>
      <div role="group" aria-label="Who gets it">
        <p class="hint">Each gets the whole amount.</p>
        {seats.map((seat) => (
          <Check
            key={seat.number}
            checked={chosen.includes(seat.number)}
            onChange={(on) =>
              setChosen(on ? [...chosen, seat.number] : chosen.filter((other) => other !== seat.number))
            }
          >
            {characterName(seat)} ({seat.player})
          </Check>
        ))}
      </div>
      {failure}
      <Button kind="primary" submit disabled={busy}>
        Give
      </Button>
    </form>
  );
}

interface Gift {
  award: Award;
  seats: Seat[];
}

/** Each award once, the latest first, with the seats that got it. */
function givenTo(seats: Seat[]): Gift[] {
  const given = new Map<string, Gift>();
  for (const seat of seats) {
    for (const award of seat.awards?.filter(({ withdrawn }) => !withdrawn) ?? [])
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
  return (
    <>
      <AwardForm live={live} seats={seats} only={only} />
      {live.value && <Given live={live} party={live.value} />}
    </>
  );
}

export const showAwards = (live: Live<Party>, only?: Seat) =>
  showDialog("Award arc points or money", <Awards live={live} only={only} />);
