import { useState } from "preact/hooks";
import type { Stack } from "../engine/types";
import { Button } from "../ui/button";
import { Chips, Input, typedNumber } from "../ui/taps";
import { EditDialog } from "./controls";
import { answerOf, entryEdit, moveEdit, spendOne } from "./record";
import { MoneyDialog, MoreDialog, SellDialog, ShopDialog } from "./trade";
import type { PlayProps } from "./types";
import { useTyped } from "./typed";
import { LoadWarnings, placeName, Places } from "./weapons";

function SplitDialog({ session, stack, onClose }: PlayProps & { stack: Stack; onClose: () => void }) {
  const places = stack.places.filter((place) => place !== stack.place);
  const [amount, setAmount] = useTyped(session, ["split", stack.key], "1");
  const [place, setPlace] = useState(places.includes("dropped") ? "dropped" : "carried");
  return (
    <EditDialog
      session={session}
      title={`Move some ${stack.name}`}
      action="Move"
      edits={() => [moveEdit(stack, place, typedNumber(amount))]}
      onClose={onClose}
    >
      <Input numeric required label={`How many, of ${stack.count}`} value={amount} onInput={setAmount} />
      <Chips
        label="Where to"
        value={place}
        options={places}
        nameOf={(to) => placeName(to, stack)}
        onChange={setPlace}
      />
    </EditDialog>
  );
}

function Thing({ session, stack }: PlayProps & { stack: Stack }) {
  const [open, setOpen] = useState(false);
  const [dialog, setDialog] = useState<"more" | "sell" | "split">();
  const props = { session, stack, onClose: () => setDialog(undefined) };
  const weight = stack.weight === undefined ? "Its weight is not known." : `Weight ${stack.weight}.`;
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="grow">
            {stack.name} {stack.side && `(${stack.side}) `}
            {stack.count !== 1 && `×${stack.count}`} {stack.note && <span class="hint">{stack.note}</span>}
          </span>
          <span class="tag">{placeName(stack.place, stack)}</span>
        </summary>
        {open && (
          <div class="stack tight">
            <p class="hint">
              {weight} {stack.notes}
            </p>
            <Places session={session} stack={stack} />
            <div class="row wound-care">
              <Button disabled={stack.count === 0} onClick={() => spendOne(session, stack)}>
                Use one up
              </Button>
              <Button disabled={stack.count === 0} onClick={() => setDialog("sell")}>
                Sell or lose
              </Button>
              <Button onClick={() => setDialog("more")}>Get more</Button>
              {stack.count > 1 && <Button onClick={() => setDialog("split")}>Move some</Button>}
              {stack.joins && (
                <Button
                  onClick={() =>
                    session.edit([entryEdit({ do: "join", stack: stack.key, into: stack.joins })])
                  }
                >
                  Put with the rest
                </Button>
              )}
            </div>
          </div>
        )}
      </details>
      {dialog === "more" && <MoreDialog {...props} />}
      {dialog === "sell" && <SellDialog {...props} />}
      {dialog === "split" && <SplitDialog {...props} />}
    </li>
  );
}

/** The purse, and everything that the character owns. */
export function Belongings({ session }: PlayProps) {
  const gear = answerOf(session.ask("play_gear"));
  const [dialog, setDialog] = useState<"receive" | "spend" | "loot" | "buy">();
  const props = { session, onClose: () => setDialog(undefined) };
  const move = (stacks: Stack[], place: string) =>
    session.edit(stacks.map((stack) => moveEdit(stack, place)));
  const pack = gear.stacks.filter(
    ({ place, kind }) => place === "carried" && ["gear", "part", "armour"].includes(kind),
  );
  const dropped = gear.stacks.filter(({ place }) => place === "dropped");
  return (
    <>
      <section class="card stack tight" aria-label="Purse">
        <p class="play-sum">
          Purse <strong>{session.view.form.sheet.purse.text}</strong>
        </p>
        <div class="row wound-care">
          <Button onClick={() => setDialog("receive")}>Receive</Button>
          <Button onClick={() => setDialog("spend")}>Spend</Button>
          <Button onClick={() => setDialog("loot")}>Loot</Button>
          <Button onClick={() => setDialog("buy")}>Buy</Button>
        </div>
      </section>
      <section class="stack tight" aria-label="Belongings">
        <div class="row ruled">
          <p class="grow">
            <strong>{gear.load}</strong>: weight {gear.weight} against Carry {gear.carry}
          </p>
          {pack.length > 0 && <Button onClick={() => move(pack, "dropped")}>Drop the pack</Button>}
          {dropped.length > 0 && <Button onClick={() => move(dropped, "carried")}>Pick it all up</Button>}
        </div>
        <LoadWarnings gear={gear} />
        {gear.stacks.length === 0 && <p class="empty">You own nothing.</p>}
        <ul class="play-lines things">
          {gear.stacks.map((stack) => (
            <Thing key={stack.key} session={session} stack={stack} />
          ))}
        </ul>
      </section>
      {(dialog === "receive" || dialog === "spend") && <MoneyDialog {...props} spends={dialog === "spend"} />}
      {(dialog === "loot" || dialog === "buy") && <ShopDialog {...props} found={dialog === "loot"} />}
    </>
  );
}
