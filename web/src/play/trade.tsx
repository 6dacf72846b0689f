// The dialogs in which money and things change hands.
import { useState } from "preact/hooks";
import { count as counted, matches } from "../lib/words";
import { allowsOwnItems, type Item, type Row, tableOf } from "../swords";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Check } from "../ui/fields";
import { SearchBox } from "../ui/search-box";
import { Chips, Input, typedNumber } from "../ui/taps";
import { EditDialog } from "./controls";
import { entryEdit, withoutBlanks } from "./record";
import { type PlayProps, type Stack } from "./types";
import { useTyped } from "./typed";

interface Props extends PlayProps {
  onClose: () => void;
}

const coins = ["gp", "sp", "cp"] as const;
type Coins = Partial<Record<(typeof coins)[number], string>>;

const coinsText = (typed: Coins) =>
  coins.flatMap((coin) => (typed[coin]?.trim() ? [`${typed[coin].trim()} ${coin}`] : [])).join(" ");

/** A box for each coin, so that a phone's number pad is enough. */
const CoinInputs = ({
  label,
  value,
  onChange,
  first,
}: {
  label: string;
  value: Coins;
  onChange: (value: Coins) => void;
  first?: boolean;
}) => (
  <fieldset class="coins">
    <legend>{label}</legend>
    <div class="harms">
      {coins.map((coin) => (
        <Input
          key={coin}
          numeric
          first={first && coin === "sp"}
          label={coin}
          value={value[coin] ?? ""}
          onInput={(text) => onChange({ ...value, [coin]: text })}
        />
      ))}
    </div>
  </fieldset>
);

export function MoneyDialog({ session, spends, onClose }: Props & { spends: boolean }) {
  const [amount, setAmount] = useTyped<Coins>(session, ["money", spends], {});
  const edits = (note: string) => [
    entryEdit({ do: "money", amount: coinsText(amount) && (spends ? "-" : "+") + coinsText(amount), note }),
  ];
  return (
    <EditDialog
      session={session}
      title={spends ? "Spend money" : "Receive money"}
      action={spends ? "Spend" : "Receive"}
      note={spends ? "What for" : "Where from"}
      edits={edits}
      onClose={onClose}
    >
      <CoinInputs
        first
        label={`Amount. You have ${session.view.form.sheet.purse.text}.`}
        value={amount}
        onChange={setAmount}
      />
    </EditDialog>
  );
}

/** What is known of something before the player says how many, and at what price. */
interface Ware {
  name: string;
  /** Missing for a thing of the player's own, which they describe here. */
  item?: object;
  kind?: string;
  price?: string;
  bundle?: number;
  about?: string;
}

function GainDialog({ session, ware, found, onClose }: Props & { ware: Ware; found: boolean }) {
  const [how, setHow] = useState<"bought" | "found">(found ? "found" : "bought");
  const [form, setForm] = useTyped(session, ["gain", ware.name], {
    name: ware.name,
    weight: "",
    amount: "1",
  });
  const [paid, setPaid] = useTyped<Coins>(session, ["paid", ware.name], {});
  const [worn, setWorn] = useState(true);
  const box = (key: keyof typeof form) => ({
    value: form[key],
    onInput: (text: string) => setForm({ ...form, [key]: text }),
  });
  const byTheShot = ware.kind === "ammunition" && how === "found";
  const edits = (note: string) => {
    const amount = typedNumber(form.amount);
    const item = withoutBlanks({
      ...(ware.item ?? { name: form.name.trim(), weight: form.weight.trim() }),
      quantity: byTheShot || amount === 1 ? undefined : amount,
      carry: ware.kind === "armour" && !worn ? "carried" : undefined,
    });
    return [
      entryEdit({
        do: "gain",
        item,
        count: byTheShot ? amount : undefined,
        paid: how === "found" ? 0 : coinsText(paid),
        note,
      }),
    ];
  };
  const unit = ware.bundle ? ` for ${ware.bundle}` : " each";
  const price = ware.price ? `Paid in all, if not the shop's ${ware.price}${unit}.` : "Paid in all.";
  return (
    <EditDialog
      session={session}
      title={ware.item ? ware.name : "Something else"}
      action={how === "found" ? "Take" : "Buy"}
      note="Note"
      edits={edits}
      onClose={onClose}
    >
      {ware.about && <p class="hint">{ware.about}</p>}
      <Chips
        label="How you got it"
        value={how}
        options={["bought", "found"] as const}
        nameOf={(id) => (id === "bought" ? "Bought" : "Found or given")}
        onChange={setHow}
      />
      {!ware.item && <Input required first={!form.name} label="Name" {...box("name")} />}
      <div class="harms">
        <Input
          numeric
          required
          label={byTheShot ? "Shots" : ware.bundle ? `Bundles of ${ware.bundle}` : "How many"}
          {...box("amount")}
        />
        {!ware.item && <Input label="Weight of one" {...box("weight")} />}
      </div>
      {how === "bought" && (
        <CoinInputs
          label={`${price} You have ${session.view.form.sheet.purse.text}.`}
          value={paid}
          onChange={setPaid}
        />
      )}
      {ware.kind === "armour" && (
        <Check checked={worn} onChange={setWorn}>
          Wear it now
        </Check>
      )}
    </EditDialog>
  );
}

/** More of something that the character has. */
export const MoreDialog = ({ session, stack, onClose }: Props & { stack: Stack }) => (
  <GainDialog session={session} ware={stack} found={stack.kind === "ammunition"} onClose={onClose} />
);

const wareOf = (item: Row<Item>): Ware => ({
  name: item.name,
  item: { id: item.id },
  kind: item.kind,
  price: item.price,
  bundle: item.bundle,
  about: [
    item.swing && `Swing ${item.swing}`,
    item.thrust && `Thrust ${item.thrust}`,
    item.shot && `Shot ${item.shot}`,
    item.armour && `Armour ${item.armour.join("/")}: ${item.covers?.join(", ").toLowerCase() ?? ""}`,
    item.weight !== undefined && `Weight ${item.weight}`,
    item.notes,
  ]
    .filter(Boolean)
    .join(" · "),
});

const shownAtOnce = 30;

export function ShopDialog({ session, found, onClose }: Props & { found: boolean }) {
  const [search, setSearch] = useState("");
  const [ware, setWare] = useState<Ware>();
  if (ware) return <GainDialog key="gain" session={session} ware={ware} found={found} onClose={onClose} />;
  const closeness = ({ name }: Row) =>
    Number(matches(search, name)) + Number(name.toLowerCase().includes(search.trim().toLowerCase()));
  const items = tableOf(session, "items")
    .filter((item) =>
      matches(search, `${item.name} ${item.kind} ${(item.proficiencies ?? item.covers ?? []).join(" ")}`),
    )
    .sort((a, b) => closeness(b) - closeness(a));
  return (
    <Dialog title={found ? "Take loot" : "Buy from the shop"} onClose={onClose}>
      <div class="stack tight play-shop">
        <SearchBox label="Search by name or kind" value={search} onInput={setSearch} />
        {allowsOwnItems({ session }) && (
          <Button icon="plus" onClick={() => setWare({ name: search.trim() })}>
            {search.trim() ? `Something else: “${search.trim()}”` : "Something not in the shop"}
          </Button>
        )}
        <ul class="play-lines">
          {items.slice(0, shownAtOnce).map((item) => (
            <li key={item.id}>
              <button type="button" class="play-line" onClick={() => setWare(wareOf(item))}>
                <strong>{item.name}</strong> <span class="tag">{item.price ?? "no known price"}</span>
                <span class="hint">{wareOf(item).about}</span>
              </button>
            </li>
          ))}
        </ul>
        {items.length > shownAtOnce && (
          <p class="hint">Search to see {counted(items.length - shownAtOnce, "other")}.</p>
        )}
      </div>
    </Dialog>
  );
}

export function SellDialog({ session, stack, onClose }: Props & { stack: Stack }) {
  const [amount, setAmount] = useTyped(session, ["sell", stack.key], "1");
  const [received, setReceived] = useTyped<Coins>(session, ["received", stack.key], {});
  const edits = (note: string) => [
    entryEdit({
      do: "lose",
      stack: stack.key,
      count: typedNumber(amount),
      received: coinsText(received),
      note,
    }),
  ];
  const worth = stack.price
    ? ` The shop asks ${stack.price}${stack.bundle ? ` for ${stack.bundle}` : ""}.`
    : "";
  return (
    <EditDialog
      session={session}
      title={`Sell or lose ${stack.name}`}
      action={coinsText(received) ? "Sell" : "Give it up"}
      note="Note"
      edits={edits}
      onClose={onClose}
    >
      <Input numeric required label={`How many, of ${stack.count}`} value={amount} onInput={setAmount} />
      <CoinInputs label={`Received in all, if anything.${worth}`} value={received} onChange={setReceived} />
    </EditDialog>
  );
}
