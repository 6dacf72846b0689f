import { useState } from "preact/hooks";
import { ChoiceCards } from "../../ui/cards";
import { Select, Stepper } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import { editsFor, RulesPicker } from "../../workshop";
import { Entry, NameField, Part } from "../parts";
import { rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";
import { WaysIn } from "./ways-in";

const rulesUsed = ({ session }: StepProps) => session.pick(({ form }) => form.rules);

export const PowerLevels = ({ session }: StepProps) => (
  <ChoiceCards
    session={session}
    field="power_level"
    label="Power level"
    cards={tableOf(session, "power_levels").map(({ id, name, pcp, max_per_category }) => ({
      id,
      name,
      tag: `${pcp} PCP`,
      body: `At most ${max_per_category} in a category`,
    }))}
  />
);

export function CampaignStep({ session }: StepProps) {
  const used = rulesUsed({ session });
  const edition = rowOf(tableOf(session, "editions"), used.edition)?.name ?? used.edition;
  const rules = used.name ?? (used.changes.length > 0 ? `${edition}, with house rules` : edition);
  const [unfolded, setUnfolded] = useState(false);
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
          {used.changes.length > 0 && (
            <ul class="plain-list" aria-label="What differs from the book">
              {used.changes.map((change) => (
                <li>{change}</li>
              ))}
            </ul>
          )}
        </Notice>
      ) : (
        <details
          class="card"
          data-field="rules"
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
        >
          <summary>Edition and house rules: {rules}</summary>
          {unfolded && <RulesForm session={session} />}
        </details>
      )}
    </>
  );
}

export function RulesForm({ session }: StepProps) {
  const used = rulesUsed({ session });
  const rules = session.pick(({ character }) => character.rules);
  return (
    <div class="stack folded">
      <RulesPicker rules={rules} onChange={(chosen) => session.edit(editsFor(chosen), { force: true })} />
      <Select
        label="Edition"
        field="rules.edition"
        value={used.edition}
        options={tableOf(session, "editions")}
        hint="Changing the rules never changes your choices. Whatever no longer fits is listed for you."
        onChange={(id) => session.set("rules.edition", id)}
      />
      {tableOf(session, "options").map(({ id, name, note, values }) => {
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
    </div>
  );
}
