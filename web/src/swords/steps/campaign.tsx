import { ask } from "../../engine/engine";
import type { Edit, View } from "../../engine/types";
import { chooseFiles, readText } from "../../lib/files";
import { capitalised, messageOf } from "../../lib/words";
import { Button } from "../../ui/button";
import { ChoiceCards } from "../../ui/cards";
import { Select, Stepper } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { toast } from "../../ui/toast";
import { Entry, NameField, Part } from "../parts";
import { rowOf, tablesOf } from "../tables";
import type { RulesUsed, StepProps, Swords } from "../types";
import { WaysIn } from "./ways-in";

const rulesUsed = ({ session }: StepProps) => session.pick(({ form }) => form.rules as RulesUsed);

export const PowerLevels = ({ session }: StepProps) => (
  <ChoiceCards
    session={session}
    field="power_level"
    label="Power level"
    cards={tablesOf(session).power_levels.map(({ id, name, pcp, max_per_category }) => ({
      id,
      name,
      tag: `${pcp} PCP`,
      body: `At most ${max_per_category} in a category`,
    }))}
  />
);

export function CampaignStep({ session }: StepProps) {
  const tables = tablesOf(session);
  const used = rulesUsed({ session });
  const edition = rowOf(tables.editions, used.edition)?.name ?? used.edition;
  const changed = used.changed_options.length + used.changed_tables.length > 0;
  const rules = changed ? `${edition}, with house rules` : edition;
  const level = session.pick(({ form }) => form.sheet.power_level);
  const advice = used.imposed ? `Yours is ${level}.` : `Ask your game master, or keep ${level}.`;
  return (
    <>
      <NameField session={session} />
      <WaysIn session={session} />
      <Part title="Power level" hint={`It sets how many player creation points (PCP) you have. ${advice}`}>
        <PowerLevels session={session} />
      </Part>
      {used.imposed ? (
        <Notice tone="note">
          <p>Your game master has set the rules: {rules}.</p>
        </Notice>
      ) : (
        <details class="card" data-field="rules">
          <summary>Edition and house rules: {rules}</summary>
          <RulesForm session={session} />
        </details>
      )}
    </>
  );
}

async function loadHouseRules({ session }: StepProps): Promise<void> {
  const [file] = await chooseFiles();
  if (!file) return;
  try {
    const rules = await readText(file);
    const checked = ask("tables", { game: "swords", rules });
    if (checked.error) throw new Error(checked.error.message);
    // Only the engine can read the file, which may have comments.
    const { result, error } = ask<View<Swords>>("edit", {
      character: `{"game": "swords", "rules": ${rules}\n}`,
    });
    if (error) throw new Error(error.message);
    if (session.set("rules", result.character.rules)) toast(`The rules of ${file.name} now apply.`);
  } catch (error) {
    toast(`${file.name}: ${messageOf(error)}`);
  }
}

export function RulesForm({ session }: StepProps) {
  const tables = tablesOf(session);
  const used = rulesUsed({ session });
  const reset: Edit = { field: "rules", value: { edition: used.edition } };
  const changed = session.pick(({ character }) =>
    Object.keys(character.rules ?? {}).some((key) => key !== "edition"),
  );
  return (
    <div class="stack folded">
      <Select
        label="Edition"
        field="rules.edition"
        value={used.edition}
        options={tables.editions}
        hint="Changing the rules never changes your choices. Whatever no longer fits is listed for you."
        onChange={(id) => session.set("rules.edition", id)}
      />
      {tables.options.map(({ id, name, note, values }) => {
        const [field, value] = [`rules.options.${id}`, used.options[id] ?? ""];
        if (values) {
          const options = Object.entries(values).map(([id, name]) => ({ id, name }));
          const set = (chosen: string) => session.set(field, chosen);
          return (
            <Select
              key={id}
              label={name}
              field={field}
              value={String(value)}
              options={options}
              hint={note}
              onChange={set}
            />
          );
        }
        const limits = { value: Number(value), min: 0, max: 1_000_000 };
        const control = <Stepper session={session} field={field} label={name} limits={limits} />;
        return (
          <ul key={id} class="entries">
            <Entry name={name} control={control} />
          </ul>
        );
      })}
      {used.changed_tables.length > 0 && (
        <Notice tone="note">
          <p>
            {capitalised(used.name ?? "a house-rules file")} changes these tables:{" "}
            {used.changed_tables.join(", ").replaceAll("_", " ")}.
          </p>
        </Notice>
      )}
      <div class="row">
        <Button icon="open" onClick={() => void loadHouseRules({ session })}>
          Open a house-rules file
        </Button>
        {changed && (
          <Button kind="quiet" icon="undo" onClick={() => session.edit([reset])}>
            Back to the edition's rules
          </Button>
        )}
      </div>
    </div>
  );
}
