import { useState } from "preact/hooks";
import { useDraft } from "../../store/draft";
import { Button } from "../../ui/button";
import { closeDialog, showDialog } from "../../ui/dialog";
import { Check } from "../../ui/fields";
import { toast } from "../../ui/toast";
import type { Award, Party, Seat } from "../api";
import { useAttempt } from "../attempt";
import { submitting } from "../forms";
import type { Live } from "../live";
import { newKey } from "../writes";
import { characterName, handedIn } from "./seats";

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

/** Each award once, the latest first, with the seats that got it. */
function givenTo(seats: Seat[]) {
  const given = new Map<number, { award: Award; names: string[] }>();
  for (const seat of seats) {
    for (const award of seat.awards?.filter(({ withdrawn }) => !withdrawn) ?? [])
      given.set(award.number, {
        award,
        names: [...(given.get(award.number)?.names ?? []), characterName(seat)],
      });
  }
  return [...given.values()].sort((a, b) => b.award.number - a.award.number);
}

function Given({ live, seats }: { live: Live<Party>; seats: Seat[] }) {
  const { busy, run, failure } = useAttempt();
  const given = givenTo(seats);
  if (given.length === 0) return null;
  return (
    <details>
      <summary>Your latest awards</summary>
      {failure}
      <ul>
        {given.map(({ award: { number, text }, names }) => (
          <li key={number} class="row">
            <p class="grow">
              {text} <span class="hint">to {names.join(", ")}</span>
            </p>
            <Button
              kind="quiet"
              label={`Take back ${text}`}
              disabled={busy}
              onClick={() => run(() => live.send(`DELETE table/awards/${number}`))}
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
      <Given live={live} seats={seats} />
    </>
  );
}

export const showAwards = (live: Live<Party>, only?: Seat) =>
  showDialog("Award arc points or money", <Awards live={live} only={only} />);
