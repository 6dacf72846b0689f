import { capitalised } from "../../lib/words";
import { TextField } from "../../ui/fields";
import { NameField, Part } from "../parts";
import type { StepProps } from "../types";

type Group = "biography" | "arcs";

const shortKeys = ["player", "gender", "age", "nickname", "title", "faction", "homeland"];
const longKeys = ["description", "notes"];
const arcKeys = ["saga", "epic", "belief", "glory", "flaw"];

function Passage({
  session,
  group,
  name,
  lines,
}: StepProps & { group: Group; name: string; lines?: number }) {
  const text = session.pick(({ character }) => character[group]?.[name]);
  return (
    <TextField
      session={session}
      field={`${group}.${name}`}
      label={capitalised(name)}
      value={text}
      lines={lines}
    />
  );
}

export function StoryStep({ session }: StepProps) {
  const fields = (group: Group, keys: string[], lines?: number) =>
    keys.map((key) => <Passage key={key} session={session} group={group} name={key} lines={lines} />);
  return (
    <>
      <Part title="Biography">
        <div class="columns">
          <NameField session={session} />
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
