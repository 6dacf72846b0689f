import { useMemo, useState } from "preact/hooks";
import { steady } from "../../lib/steady";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialog";
import { Select, Stepper } from "../../ui/fields";
import { lazyPart } from "../../ui/lazy";
import { FoePicker, ShopNote, WareAdvice, WareLine } from "../advice/lazy";
import { useRanked } from "../advice/use-ranked";
import { Catalogue, type Shelf } from "../catalogue";
import { Entry, Figures, lockOf } from "../parts";
import { type Item, type Row, tableOf } from "../tables";
import type { StepProps } from "../types";
import { About } from "./about";
import { figuresOf } from "./figures";

const Unlisted = lazyPart(async () => (await import("./unlisted")).Unlisted);

const shelves = {
  melee: "Melee weapons",
  missile: "Missile weapons",
  ammunition: "Ammunition",
  armour: "Armour",
  shield: "Shields",
  part: "Weapon parts",
  gear: "Other gear",
};

const unknownLast = (number?: number) => number ?? Number.MAX_SAFE_INTEGER;
const byName = (a: Row, b: Row) => a.name.localeCompare(b.name);
const orders: Row<{ compare: (a: Row<Item>, b: Row<Item>) => number }>[] = [
  { id: "gain", name: "Best first", compare: byName },
  { id: "name", name: "Name", compare: byName },
  { id: "cheap", name: "Cheapest", compare: (a, b) => unknownLast(a.copper) - unknownLast(b.copper) },
  { id: "dear", name: "Dearest", compare: (a, b) => (b.copper ?? 0) - (a.copper ?? 0) },
  { id: "light", name: "Lightest", compare: (a, b) => unknownLast(a.weight) - unknownLast(b.weight) },
];

/** The proficiencies of a weapon, or what a piece of armour covers. */
const groupsOf = (item: Item) => item.covers ?? item.proficiencies ?? [];

const sentences = (...parts: (string | undefined)[]) =>
  parts.flatMap((part) => (part ? [part.replace(/\.?$/, ".")] : [])).join(" ");

export function Ware({ session, item }: StepProps & { item: Row<Item> }) {
  const field = `inventory.${item.id}`;
  // Every purchase moves the limit of nearly every item, which only its stepper shows.
  const [owned, locked] = steady(
    () => [!!session.number(field)?.value, lockOf({ session }, field)] as const,
  ).value;
  // An item with no known price goes into the gear, where the player can give it one.
  const take = () => session.edit([{ field: "inventory", value: { id: item.id }, action: "append" }]);
  const note = sentences(
    item.covers ? `Covers ${item.covers.join(", ").toLowerCase()}` : item.proficiencies?.join(" or "),
    item.notes,
  );
  return (
    <Entry
      name={item.name}
      onExplain={() =>
        showDialog(
          item.name,
          <>
            <About session={session} item={item} />
            <WareAdvice session={session} id={item.id} />
          </>,
        )
      }
      tag={[item.price ?? "no known price", item.origin].filter(Boolean).join(" · ")}
      note={item.kind === "melee" && note ? <span class="one-line">{note}</span> : note}
      chosen={owned}
      locked={item.price && locked}
      control={
        (item.price ?? owned) ? (
          <Stepper session={session} field={field} label={item.name} />
        ) : (
          <Button icon="plus" label={`Add ${item.name}`} onClick={take}>
            Add
          </Button>
        )
      }
    >
      <Figures figures={figuresOf(item)} />
      <WareLine session={session} id={item.id} />
    </Entry>
  );
}

interface WaresProps extends StepProps {
  noun: string;
  items: Row<Item>[];
  shelf: Shelf<Row<Item>>;
}

export function Wares({ session, noun, items, shelf }: WaresProps) {
  const limits = ({ id }: Row) => session.number(`inventory.${id}`);
  return (
    <Catalogue
      noun={noun}
      rows={items}
      shelf={shelf}
      text={(item) => `${item.kind} ${groupsOf(item).join(" ")} ${item.notes ?? ""}`}
      isChosen={(item) => !!limits(item)?.value}
      isAffordable={(item) => !!limits(item)?.max}
      unlisted={(search) => <Unlisted session={session} search={search} />}
      draw={(item) => <Ware session={session} item={item} />}
    />
  );
}

export function Shop({ session }: StepProps) {
  const items = tableOf(session, "items");
  const [{ kind, group }, setShelf] = useState({ kind: "melee", group: "" });
  const [order, setOrder] = useState("gain");
  const sorted = useMemo(
    () => [...items].sort(orders.find(({ id }) => id === order)?.compare),
    [items, order],
  );
  const ranked = useRanked({ session }, sorted, order === "gain" ? kind + group : undefined);
  const kinds = Object.entries(shelves).flatMap(([id, name]) =>
    items.some((item) => item.kind === id) ? [{ id, name }] : [],
  );
  const groups = [...new Set(items.filter((item) => item.kind === kind).flatMap(groupsOf))];
  const picker = (
    <Select label="Shelf" value={kind} options={kinds} onChange={(kind) => setShelf({ kind, group: "" })} />
  );
  const filters = (
    <>
      {groups.length > 1 && (
        <Select
          label={kind === "armour" ? "Covers" : "Proficiency"}
          value={group}
          options={[{ id: "", name: "Any" }, ...groups.map((id) => ({ id, name: id }))]}
          onChange={(group) => setShelf({ kind, group })}
        />
      )}
      <Select label="Order" value={order} options={orders} onChange={setOrder} />
      <FoePicker session={session} />
    </>
  );
  const holds = (item: Item) => item.kind === kind && (!group || groupsOf(item).includes(group));
  return (
    <div class="stack tight">
      <ShopNote session={session} />
      <Wares
        session={session}
        noun="goods"
        items={ranked}
        shelf={{ name: kind + group, holds, picker, filters }}
      />
    </div>
  );
}
