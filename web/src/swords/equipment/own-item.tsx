import { useState } from "preact/hooks";
import type { Edit } from "../../engine/types";
import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { type Row, tablesOf } from "../tables";
import type { StepProps } from "../types";

const kinds = [
  { id: "gear", name: "Gear" },
  { id: "melee", name: "Melee weapon" },
  { id: "missile", name: "Missile weapon" },
  { id: "armour", name: "Armour" },
  { id: "shield", name: "Shield" },
];
const damageTypes = ["cutting", "piercing", "bludgeoning"].map((id) => ({ id, name: capitalised(id) }));

// Each control is named for its place in the item: "swing.tn".
const Box = (props: { name: string; label: string; placeholder?: string; required?: boolean }) => (
  <label class="field">
    <span>{props.label}</span>
    <input name={props.name} placeholder={props.placeholder} required={props.required} autocomplete="off" />
  </label>
);

const Pick = ({ name, label, options }: { name: string; label: string; options: Row[] }) => (
  <label class="field">
    <span>{label}</span>
    <select name={name}>
      <option value="">None</option>
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.name}
        </option>
      ))}
    </select>
  </label>
);

const Attack = ({ name }: { name: string }) => (
  <fieldset class="filters">
    <legend>{capitalised(name)}</legend>
    <Box name={`${name}.tn`} label="Target number" />
    <Box name={`${name}.damage`} label="Damage" />
    <Pick name={`${name}.type`} label="Type" options={damageTypes} />
  </fieldset>
);

function itemOf(form: HTMLFormElement, kind: string): object {
  const item: Record<string, unknown> = { kind };
  for (const [path, typed] of new FormData(form)) {
    if (typeof typed !== "string" || !typed.trim()) continue;
    const [key = "", inner] = path.split(".");
    if (inner) item[key] = { ...(item[key] as object), [inner]: key === "coverage" ? [] : typed };
    else item[key] = key === "proficiencies" ? [typed] : typed;
  }
  return item;
}

export function OwnItemForm({ session, onDone }: StepProps & { onDone: () => void }) {
  const tables = tablesOf(session);
  const [kind, setKind] = useState("gear");
  const [problem, setProblem] = useState("");
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const value = itemOf(event.currentTarget as HTMLFormElement, kind);
    const edit: Edit = { field: "inventory", value, action: "append" };
    if (session.edit([edit])) {
      onDone();
      return;
    }
    // The editor's own message would lie behind this dialog.
    setProblem(session.refusal?.failure.message.replace(/inventory(\[\d+\]\.|: )/g, "") ?? "");
    session.dismissRefusal();
  };
  const proficiency = <Pick name="proficiencies" label="Proficiency" options={tables.proficiencies} />;
  return (
    <form class="stack" onSubmit={submit}>
      <Box name="name" label="Name" required />
      <div class="filters">
        <Box name="price" label="Price each" placeholder="1 sp 6 cp" required />
        <Box name="weight" label="Weight each" />
        <Select label="Kind" value={kind} options={kinds} onChange={setKind} />
      </div>
      {kind === "melee" && (
        <>
          <div class="filters">
            {proficiency}
            <Box name="hands" label="Hands" />
            <Box name="reach" label="Reach" />
            <Box name="defence_tn" label="Defence target" />
            <Box name="guard" label="Guard" />
          </div>
          <Attack name="swing" />
          <Attack name="thrust" />
        </>
      )}
      {kind === "missile" && (
        <>
          <div class="filters">
            {proficiency}
            <Box name="range" label="Range" />
          </div>
          <Attack name="shot" />
        </>
      )}
      {kind === "armour" && (
        <>
          <fieldset class="filters">
            <legend>Armour value against</legend>
            {damageTypes.map(({ id, name }) => (
              <Box key={id} name={`av.${id}`} label={name} />
            ))}
          </fieldset>
          <fieldset class="filters">
            <legend>Covers</legend>
            {tables.hit_locations.map(({ id, name }) => (
              <label key={id} class="check">
                <input type="checkbox" name={`coverage.${id}`} /> {name}
              </label>
            ))}
          </fieldset>
        </>
      )}
      {kind === "shield" && (
        <div class="filters">
          <Box name="shield_av" label="Armour value" />
          <Box name="block_tn" label="Block target" />
          <Box name="durability" label="Durability" />
        </div>
      )}
      <Box name="note" label="Note" />
      <div role="alert">
        {problem && (
          <Notice tone="error">
            <p>{capitalised(problem)}</p>
          </Notice>
        )}
      </div>
      <Button submit kind="primary">
        Add to your gear
      </Button>
    </form>
  );
}
