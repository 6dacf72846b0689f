import { ask } from "../../engine/engine";
import { Button } from "../../ui/button";
import { ChoiceCards } from "../../ui/cards";
import { TextField } from "../../ui/fields";
import { useChanges } from "../changes";
import { gameFolder } from "../folder/game-folder";
import { freshState, sure, tables } from "../tables";
import type { StepProps } from "../types";

function suggestName({ session }: StepProps): void {
  const { name, sheet } = session.view.form;
  const { race, gender } = sheet;
  const request = {
    race,
    gender,
    other_than: name,
    state: freshState(),
    fragments: gameFolder.contents?.fragments,
  };
  session.set("name", sure(ask("arena_name", request)));
}

export function NameStep({ session }: StepProps) {
  const { character, form } = session.view;
  const changes = useChanges({ session }, "gender");
  return (
    <>
      <div class="stack tight">
        <div class="row bottom">
          <div class="grow naming">
            <TextField session={session} field="name" label="Name" value={character.name} />
          </div>
          <Button repeats icon="dice" label="Suggest a name" onClick={() => suggestName({ session })}>
            Suggest
          </Button>
        </div>
        <p class="hint open" role="status">
          {form.warnings.find(({ field }) => field === "name")?.message}
        </p>
      </div>
      <div class="field">
        <span>Gender</span>
        <ChoiceCards
          session={session}
          field="gender"
          label="Gender"
          compact
          cards={Object.entries(tables().genders).map(([id, { name }]) => ({ id, name }))}
        />
        <p class="hint">It decides your portraits and, for some races, the attributes that you start from.</p>
        {changes}
      </div>
    </>
  );
}
