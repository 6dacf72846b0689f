import { useMemo, useState } from "preact/hooks";
import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Select, Stepper, TextField } from "../../ui/fields";
import { lazyPart } from "../../ui/lazy";
import { LongList } from "../../ui/long-list";
import { useSought } from "../../ui/sought";
import { allowsOwnItems, Entry, Figures, RemoveButton } from "../parts";
import { rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";

const OwnItemForm = lazyPart(async () => (await import("./own-item")).OwnItemForm);

const named = (id: string) => ({ id, name: capitalised(id) });
const places = ["worn", "held", "carried", "stored"].map(named);
const onMount = { id: "loaded", name: "On a mount" };
const sides = [{ id: "", name: "As it is made" }, ...["left", "right"].map(named)];

function Burden({ session }: StepProps) {
  const encumbrance = session.pick(({ form }) => form.sheet.encumbrance);
  return (
    <Figures
      figures={[
        ["Weight", encumbrance.weight],
        ["Carry", encumbrance.carry],
        ["Encumbrance", encumbrance.name],
        ...(encumbrance.capacity > 0
          ? [["On mounts", `${encumbrance.loaded} of ${encumbrance.capacity}`] as [string, string]]
          : []),
      ]}
    />
  );
}

export function Gear({ session }: StepProps) {
  const length = session.pick(() => session.listing("inventory").length);
  const indices = useMemo(() => Array.from({ length }, (_, index) => index), [length]);
  const mayAdd = allowsOwnItems({ session });
  const [adding, setAdding] = useState(false);
  const [sought, setSought] = useState<string>();
  useSought((field) => setSought(/\d+/.exec(field)?.[0]));
  return (
    <>
      <Burden session={session} />
      {length > 0 ? (
        <div data-field="inventory">
          <LongList
            class="entries"
            label="Your gear"
            rows={indices}
            keyOf={String}
            sought={sought}
            draw={(index) => <Thing session={session} index={index} />}
          />
        </div>
      ) : (
        <p class="empty">Nothing yet. Buy from the shop{mayAdd && ", or add what it lacks"}.</p>
      )}
      {mayAdd ? (
        <p>
          <Button icon="plus" onClick={() => setAdding(true)}>
            Add an item of your own
          </Button>
        </p>
      ) : (
        <p class="hint">These rules allow only listed items.</p>
      )}
      {adding && (
        <Dialog title="An item of your own" onClose={() => setAdding(false)}>
          <OwnItemForm session={session} onDone={() => setAdding(false)} />
        </Dialog>
      )}
    </>
  );
}

function Thing({ session, index }: StepProps & { index: number }) {
  const path = `inventory[${index}]`;
  const entry = session.pick(({ character }) => character.inventory[index] ?? {});
  // Every purchase moves the limit of nearly every quantity, which only its stepper shows.
  const thing = session.pick(() => {
    const whole = session.listing("inventory")[index];
    return whole && { ...whole, quantity: undefined };
  });
  const hasMount = session.pick(({ form }) => form.sheet.encumbrance.capacity > 0);
  const [editing, setEditing] = useState(false);
  if (!thing) return null;
  const listed = rowOf(tableOf(session, "items"), entry.id);
  const text = (key: string, label: string, value?: string | number, placeholder?: string) => (
    <TextField
      session={session}
      field={`${path}.${key}`}
      label={label}
      value={value?.toString()}
      placeholder={placeholder}
      forgiving={key === "price" || key === "weight" || (key === "name" && !listed)}
      edits={(typed) => [{ field: `${path}.${key}`, value: typed || null }]}
    />
  );
  return (
    <Entry
      name={thing.name}
      field={path}
      tag={thing.price ? thing.cost : "needs a price"}
      control={
        <Stepper
          session={session}
          field={`${path}.quantity`}
          label={thing.name}
          limits={() => session.listing("inventory")[index]?.quantity}
        />
      }
    >
      <div class="entry-more thing">
        <details>
          <summary aria-label={`Details of ${thing.name}`}>Details</summary>
          <div class="row bottom">
            {text("name", "Name", entry.name, listed?.name)}
            {!listed?.price && text("price", "Price each", thing.price, "1 sp 6 cp")}
            {listed?.weight === undefined && text("weight", "Weight each", thing.weight)}
            {thing.kind === "armour" && (
              <Select
                label="Side"
                value={entry.side ?? ""}
                options={sides}
                onChange={(side) => session.set(`${path}.side`, side || null)}
              />
            )}
            {text("note", "Note", entry.note)}
            {!entry.id && (
              <Button
                icon="quill"
                label={`Change its numbers: ${thing.name}`}
                onClick={() => setEditing(true)}
              >
                Change its numbers
              </Button>
            )}
          </div>
        </details>
        <div class="thing-place">
          <Select
            label={`Where is ${thing.name}?`}
            value={thing.carry}
            options={hasMount || thing.carry === onMount.id ? [...places, onMount] : places}
            onChange={(place) => session.set(`${path}.carry`, place)}
          />
          <RemoveButton session={session} name={thing.name} edit={{ field: path, value: null }} />
        </div>
      </div>
      {editing && (
        <Dialog title={thing.name} onClose={() => setEditing(false)}>
          <OwnItemForm
            session={session}
            item={{ path, entry: { kind: thing.kind, ...entry } }}
            onDone={() => setEditing(false)}
          />
        </Dialog>
      )}
    </Entry>
  );
}
