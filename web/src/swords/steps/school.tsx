import { computed, type ReadonlySignal } from "@preact/signals";
import { count } from "../../lib/words";
import { Button } from "../../ui/button";
import { ChoiceCards } from "../../ui/cards";
import { Stepper } from "../../ui/fields";
import { Tabs } from "../../ui/tabs";
import { ProspectLine } from "../advice/lazy";
import { Amount, chosenIn, Entry, lockOf, Part, valueOf } from "../parts";
import { Rules } from "../rule-notes";
import { type Row, rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";
import { Arts } from "./arts";
import { learnedIn, Manoeuvres, Talents } from "./talents";

export function SchoolStep({ session }: StepProps) {
  const learned = (field: string) => learnedIn({ session }, field).length;
  return (
    <Tabs
      label="School and training"
      tabs={[
        { name: "School", fields: /^(school|proficiencies)/, content: <School session={session} /> },
        {
          name: "Talents",
          count: () => learned("talents"),
          fields: /^talents/,
          content: <Talents session={session} />,
        },
        {
          name: "Manoeuvres",
          count: () => learned("superior_manoeuvres") + learned("mastery_manoeuvres"),
          fields: /manoeuvres/,
          content: <Manoeuvres session={session} />,
        },
        ...(tableOf(session, "arts").length > 0
          ? [{ name: "Arts", fields: /^arts/, content: <Arts session={session} /> }]
          : []),
      ]}
    />
  );
}

function School({ session }: StepProps) {
  const schools = tableOf(session, "schools");
  const school = rowOf(schools, chosenIn({ session }, "school"));
  const cards = schools.map(({ id, name, cost, fee, slots, bonuses, choose_one }) => ({
    id,
    name,
    tag: count(cost, "point") + (fee ? ` and ${fee}` : ""),
    body: (
      <>
        <span>Teaches {count(slots, "proficiency", "proficiencies")}.</span>
        {bonuses.map((bonus) => (
          <span key={bonus.id} class="hint">
            <b>{bonus.name}</b>
            {bonus.note && `: ${bonus.note}`}
          </span>
        ))}
        {choose_one.length > 0 && (
          <span class="hint">And one of: {choose_one.map((bonus) => bonus.name).join(", ")}</span>
        )}
      </>
    ),
  }));
  return (
    <>
      <ChoiceCards session={session} field="school" label="School" cards={cards} />
      {!!school?.choose_one.length && (
        <Part title={`${school.name} bonus`} hint="Pick one.">
          <ChoiceCards
            session={session}
            field="school_bonus"
            label="School bonus"
            cards={school.choose_one.map(({ id, name, note }) => ({ id, name, body: note }))}
          />
        </Part>
      )}
      <Rules
        session={session}
        rules={school?.bonuses.filter(({ note }) => !note || note.includes("your book")) ?? []}
      />
      <Training session={session} />
      {(school ?? session.pick(({ form }) => form.errors.some(({ code }) => code === "no_school"))) && (
        <p>
          <Button icon="trash" onClick={() => session.set("school", null)}>
            Leave the school, its level and proficiencies
          </Button>
        </p>
      )}
    </>
  );
}

function SchoolLevel({ session }: StepProps) {
  const cost = session.pick(({ details }) => details.school?.level_cost);
  const pool = session.pick(({ form }) => form.sheet.derived.cp ?? 0);
  return (
    <Entry
      name="School level"
      tag={cost !== undefined && `costs ${count(cost, "point")}`}
      note={`Your combat pool is ${pool}. Levels also bring talents and manoeuvres.`}
      locked={lockOf({ session }, "school_level")}
      control={<Stepper session={session} field="school_level" label="School level" />}
    >
      <ProspectLine session={session} field="school_level" />
    </Entry>
  );
}

interface ProficiencyProps extends StepProps {
  row: Row<{ max_levels: number }>;
  sharedLock: ReadonlySignal<string | undefined>;
}

function Proficiency({ session, row: { id, name, max_levels }, sharedLock }: ProficiencyProps) {
  const field = `proficiencies.${id}`;
  return (
    <Entry
      name={name}
      field={field}
      note={{ "1H": "One-handed", "2H": "Two-handed" }[name.slice(0, 2)]}
      chosen={valueOf({ session }, field) > 0}
      locked={computed(() => (sharedLock.value ? undefined : lockOf({ session }, field))).value}
      control={<Amount session={session} field={field} name={name} single={max_levels === 1} />}
    />
  );
}

function Training({ session }: StepProps) {
  const proficiencies = tableOf(session, "proficiencies");
  // A reason that they all share is said once.
  const sharedLock = computed(() => {
    const locks = proficiencies.map(({ id }) => lockOf({ session }, `proficiencies.${id}`));
    const different = [...new Set(locks.filter(Boolean))];
    return different.length === 1 ? different[0] : undefined;
  });
  const hint = computed(() => {
    const { school } = session.view.details;
    const standing = school
      ? `You have ${school.slots_used}, and the school teaches ${school.slots}. ` +
        `The next costs ${count(school.next_proficiency_cost, "point")}.`
      : "";
    return `The weapons that you can use well. ${sharedLock.value ?? standing}`;
  });
  return (
    <>
      <ul class="entries">
        <SchoolLevel session={session} />
      </ul>
      <Part title="Proficiencies" hint={hint}>
        <ul class="entries paired" data-field="proficiencies">
          {proficiencies.map((row) => (
            <Proficiency key={row.id} session={session} row={row} sharedLock={sharedLock} />
          ))}
        </ul>
      </Part>
    </>
  );
}
