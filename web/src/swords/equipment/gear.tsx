import { useState } from "preact/hooks";
import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Select, Stepper, TextField } from "../../ui/fields";
import { lazyPart } from "../../ui/lazy";
import { Entry, Figures, RemoveButton } from "../parts";
import { rowOf, tablesOf } from "../tables";
import type { Belonging, Possession, StepProps } from "../types";

const OwnItemForm = lazyPart(async () => (await import("./own-item")).OwnItemForm);

const places = ["worn", "held", "carried", "stored"].map((id) => ({ id, name: capitalised(id) }));

export function Gear({ session }: StepProps) {
  const { character, details, form } = session.view;
  const [adding, setAdding] = useState(false);
  return (
    <>
      <Figures
        figures={[
          ["Weight", form.sheet.encumbrance.weight],
          ["Carry", form.sheet.derived.car],
          ["Encumbrance", form.sheet.encumbrance.name],
        ]}
      />
      {details.inventory.length > 0 ? (
        <ul class="entries" aria-label="Your gear" data-field="inventory">
          {details.inventory.map((thing, index) => {
            const entry = character.inventory[index] ?? {};
            return (
              <Thing key={index} session={session} thing={thing} entry={entry} path={`inventory[${index}]`} />
            );
          })}
        </ul>
      ) : (
        <p class="empty">Nothing yet. Buy from the shop, or add what it lacks.</p>
      )}
      <p>
        <Button icon="plus" onClick={() => setAdding(true)}>
          Add an item of your own
        </Button>
      </p>
      {adding && (
        <Dialog title="An item of your own" onClose={() => setAdding(false)}>
          <OwnItemForm session={session} onDone={() => setAdding(false)} />
        </Dialog>
      )}
    </>
  );
}

function Thing({
  session,
  thing,
  entry,
  path,
}: StepProps & { thing: Belonging; entry: Possession; path: string }) {
  const listed = rowOf(tablesOf(session).items, entry.id);
  const [editing, setEditing] = useState(false);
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
        <Stepper session={session} field={`${path}.quantity`} label={thing.name} limits={thing.quantity} />
      }
    >
      <div class="entry-more thing">
        <details>
          <summary aria-label={`Details of ${thing.name}`}>Details</summary>
          <div class="row bottom">
            {text("name", "Name", entry.name, listed?.name)}
            {!listed?.price && text("price", "Price each", thing.price, "1 sp 6 cp")}
            {listed?.weight === undefined && text("weight", "Weight each", thing.weight)}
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
            options={places}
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
