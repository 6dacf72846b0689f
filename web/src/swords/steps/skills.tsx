import { computed } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { useLock } from "../../lib/first-frame";
import { count, signed } from "../../lib/words";
import { Locked } from "../../ui/cards";
import { Select, Stepper, TextField } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { Tabs } from "../../ui/tabs";
import { Catalogue } from "../catalogue";
import { AddByName, Entry, lockOf, RemoveButton, valueOf } from "../parts";
import { type Row, rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";

export function SkillsStep({ session }: StepProps) {
  return (
    <Tabs
      label="Packets and skills"
      tabs={[
        {
          name: "Packets",
          count: () => session.view.character.packets.length,
          fields: /^packets/,
          content: <Packets session={session} />,
        },
        {
          name: "Single skills",
          count: () => Object.values(session.view.form.sheet.skills).filter(Boolean).length,
          fields: /skills\./,
          content: <Skills session={session} />,
        },
      ]}
    />
  );
}

/** A packet's copies, each with its place in the file. */
const copiesOf = ({ session }: StepProps, id: string) =>
  session.view.character.packets
    .map((copy, index) => ({ ...copy, index, wasted: session.view.details.packets[index]?.wasted ?? 0 }))
    .filter((copy) => copy.id === id);

function Packets({ session }: StepProps) {
  const limits = ({ id }: Row) => session.number(`packets.${id}`);
  return (
    <Catalogue
      noun="packets"
      // The rows are tall, and one key can change them all.
      wholeUpTo={6}
      rows={tableOf(session, "packets")}
      text={({ grants }) => grants.join(" ")}
      isChosen={(packet) => !!limits(packet)?.value}
      isAffordable={(packet) => !!limits(packet)?.max}
      draw={(packet, previous) => <Packet session={session} packet={packet} previous={previous?.id} />}
    />
  );
}

/** A price, with a padlock while not even one can be had. The padlock's room is kept, so nothing moves. */
const Price = ({ session, field, text }: StepProps & { field: string; text: string }) => (
  <span ref={useLock<HTMLSpanElement>(() => session.number(field)?.max === 0)} class="price">
    {text} <Icon name="lock" />
  </span>
);

/** Packets mostly cost the same, and a reason that a run of them shares is said once, at the first. */
function PacketLock({ session, id, previous }: StepProps & { id: string; previous?: string }) {
  const reason = computed(() => {
    const own = lockOf({ session }, `packets.${id}`);
    return previous && own === lockOf({ session }, `packets.${previous}`) ? undefined : own;
  }).value;
  return reason ? <Locked reason={reason} /> : null;
}

interface PacketProps extends StepProps {
  packet: Row<{ cost: number }>;
  /** The id of the one above it. */
  previous?: string;
}

function Packet({ session, packet: { id, name, cost }, previous }: PacketProps) {
  const field = `packets.${id}`;
  const grants = session.pick(() => session.listing("next_packets")[id] ?? []);
  const open = grants.filter((grant) => grant.one_of ?? grant.subject_of);
  const copies = session.pick(() => copiesOf({ session }, id));
  const wasted = copies.reduce((sum, copy) => sum + copy.wasted, 0);
  return (
    <Entry
      name={name}
      tag={
        <Price
          session={session}
          field={field}
          text={count(cost, "point") + (wasted ? ` · ${count(wasted, "level")} wasted` : "")}
        />
      }
      chosen={copies.length > 0}
      locked={<PacketLock session={session} id={id} previous={previous} />}
      control={<Stepper session={session} field={field} label={`${name} packets`} />}
      note={
        <ul class="grants">
          {grants.map(({ text, wasted }) => (
            <li class={wasted ? "wasted" : undefined}>
              {text}
              {wasted > 0 && ` (${copies.length ? "another" : "it"} would waste ${wasted})`}
            </li>
          ))}
        </ul>
      }
    >
      {open.length > 0 &&
        copies.map(({ index, picks = [] }, at) => {
          const field = `packets[${index}].picks`;
          const suffix = copies.length > 1 ? `, copy ${at + 1}` : "";
          const pick = (which: number, text: string) => [
            { field, value: open.map((_, other) => (other === which ? text : (picks[other] ?? ""))) },
          ];
          return (
            <div key={index} class="entry-more row bottom" data-field={field}>
              {open.map(({ one_of, subject_of = "" }, which) => {
                const number = open.length > 1 ? ` ${which + 1}` : "";
                return one_of ? (
                  <Select
                    label={`Pick${number}${suffix}: a skill`}
                    value={picks[which] ?? ""}
                    options={one_of.map((id) => ({ id, name: id }))}
                    onChange={(skill) => session.edit(pick(which, skill))}
                  />
                ) : (
                  <TextField
                    session={session}
                    field={`${field}[${which}]`}
                    label={`Pick${number}${suffix}: a subject of ${subject_of}`}
                    value={picks[which]}
                    edits={(text) => pick(which, text)}
                  />
                );
              })}
              {copies.length > 1 && (
                <RemoveButton
                  session={session}
                  name={name + suffix}
                  edit={{ field: `packets[${index}]`, value: null }}
                />
              )}
            </div>
          );
        })}
    </Entry>
  );
}

function Skills({ session }: StepProps) {
  const skills = session.pick(() =>
    Object.entries(session.listing("skills")).map(([id, { label, skill }]) => ({ id, label, skill })),
  );
  const rows = useMemo(
    () =>
      skills
        .map(({ id, label, skill }) => {
          const row = rowOf(tableOf(session, "skills"), skill);
          return { ...row, general: row?.name, id, name: label };
        })
        .sort((a, b) => a.name.localeCompare(b.name)),
    [
      tableOf(session, "skills"),
      skills
        .map(({ id }) => id)
        .sort()
        .join(),
    ],
  );
  const broad = tableOf(session, "skills").filter(({ has_subjects }) => has_subjects);
  const [chosen, choose] = useState(broad[0]?.id ?? "");
  const limits = ({ id }: Row) => session.number(`skills.${id}`);
  const addSubject = (subject: string) => {
    const name = `${rowOf(broad, chosen)?.name ?? ""} (${subject})`;
    const known = rows.find((row) => row.name.toLowerCase() === name.toLowerCase());
    return session.set(`skills.${name}`, ((known && limits(known)?.value) ?? 0) + 1);
  };
  return (
    <>
      <Catalogue
        noun="skills"
        rows={rows}
        text={({ attributes = "" }) => attributes}
        isChosen={(skill) => !!limits(skill)?.value}
        isAffordable={(skill) => !!limits(skill)?.max}
        draw={(skill) => <Skill session={session} skill={skill} />}
      />
      {broad.length > 0 && (
        <AddByName label="A subject of your own" onAdd={addSubject}>
          <Select label="Skill" value={chosen} options={broad} onChange={choose} />
        </AddByName>
      )}
    </>
  );
}

function Skill({
  session,
  skill,
}: StepProps & { skill: Row<{ general?: string; attributes?: string; trained_only?: boolean }> }) {
  const field = `skills.${skill.id}`;
  const value = valueOf({ session }, field);
  const min = computed(() => session.number(field)?.min ?? 0).value;
  const extras = session.pick(({ form: { sheet } }) => {
    const name = skill.general ?? skill.name;
    const bonus = sheet.skill_bonuses[name];
    return [...(bonus ? [`${signed(bonus)} to every roll`] : []), ...(sheet.conditions[name] ?? [])].join(
      "; ",
    );
  });
  return (
    <Entry
      name={skill.name}
      tag={min > 0 ? `${min} from packets` : undefined}
      note={`Rolled with ${skill.attributes ?? ""}${skill.trained_only ? ", and only if trained" : ""}.${extras && ` You have ${extras}.`}`}
      chosen={value > 0}
      control={<Stepper session={session} field={field} label={skill.name} />}
    />
  );
}
