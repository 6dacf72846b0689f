import { capitalised } from "../../lib/words";
import { TextField } from "../../ui/fields";
import { Part } from "../parts";
import type { StepProps } from "../types";

const shortKeys = ["player", "gender", "age", "nickname", "title", "faction", "homeland"];
const longKeys = ["description", "notes"];
const arcKeys = ["saga", "epic", "belief", "glory", "flaw"];

export function StoryStep({ session }: StepProps) {
  const fields = (group: "biography" | "arcs", keys: string[], lines?: number) =>
    keys.map((key) => (
      <TextField
        key={key}
        session={session}
        field={`${group}.${key}`}
        label={capitalised(key)}
        value={session.view.character[group]?.[key]}
        lines={lines}
      />
    ));
  return (
    <>
      <Part title="Biography">
        <div class="columns">
          <TextField session={session} field="name" label="Name" value={session.view.character.name} />
          {fields("biography", shortKeys)}
        </div>
        {fields("biography", longKeys, 4)}
      </Part>
      <Part title="Arcs" hint="What drives your character. Work them out with your game master.">
        {fields("arcs", arcKeys, 2)}
      </Part>
    </>
  );
}
