import { useState } from "preact/hooks";
import { today } from "../lib/words";
import { useDraft } from "../store/draft";
import { Button } from "../ui/button";
import { closeDialog } from "../ui/dialog";
import { Check } from "../ui/fields";
import { useAttempt } from "./attempt";
import { newKey } from "./connection";
import { submitting } from "./forms";

export interface Terms {
  arc?: number;
  money?: string;
  note?: string;
  date: string;
}

interface Typed {
  arc?: string;
  money?: string;
  note?: string;
  /** The request that got no answer. Unchanged, it goes again under the same key, so that it gives once. */
  sent?: { key: string; body: string };
}

interface Props<Id> {
  takers: { id: Id; name: string }[];
  only?: Id;
  /** Throws the reason why not. */
  onGive: (terms: Terms, to: Id[], key: string) => Promise<void> | void;
}

export function AwardForm<Id extends string | number>({ takers, only, onGive }: Props<Id>) {
  const [typed = {}, setTyped] = useDraft<Typed>("award");
  const [chosen, setChosen] = useState(only === undefined ? takers.map(({ id }) => id) : [only]);
  const { busy, run, failure } = useAttempt();
  const give = async () => {
    const [arc, money, note] = [typed.arc, typed.money, typed.note].map((text) => text?.trim() || undefined);
    if (chosen.length === 0) throw new Error("Choose who gets it.");
    if (!Number(arc) && !money) throw new Error("Give some arc points or some money.");
    const terms = { arc: arc ? Number(arc) : undefined, money, note, date: today() };
    const body = JSON.stringify({ seats: chosen, ...terms });
    const sent = typed.sent?.body === body ? typed.sent : { key: newKey(), body };
    setTyped({ ...typed, sent });
    await onGive(terms, chosen, sent.key);
    setTyped(undefined);
    closeDialog();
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
        {takers.map(({ id, name }) => (
          <Check
            key={id}
            checked={chosen.includes(id)}
            onChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
          >
            {name}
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
