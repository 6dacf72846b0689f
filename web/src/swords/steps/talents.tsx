import type { ComponentChildren } from "preact";
import { capitalised } from "../../lib/words";
import { Button } from "../../ui/button";
import { TextField } from "../../ui/fields";
import { ProspectLine } from "../advice/lazy";
import { Catalogue } from "../catalogue";
import { AddByName, chosenIn, Entry, Part, RemoveButton, Toggle } from "../parts";
import { RuleNote } from "../rule-notes";
import { type Row, rowOf, tableOf } from "../tables";
import type { StepProps } from "../types";

export function learnedIn({ session }: StepProps, field: string): string[] {
  const value = chosenIn({ session }, field);
  return Array.isArray(value) ? value : [];
}

interface ListProps extends StepProps {
  field: string;
  title: string;
  table: Row<{ note?: string }>[];
  /** Asks for one that the table lacks. */
  ownLabel: string;
  children?: ComponentChildren;
}

function LearnedEntry(
  props: StepProps & { path: string; row: Row<{ note?: string }>; children: ComponentChildren },
) {
  const { session, path, row, children } = props;
  const remove = <RemoveButton session={session} name={row.name} edit={{ field: path, value: null }} />;
  return (
    <Entry name={row.name} note={row.note} chosen control={remove}>
      {children}
      {!row.note && (
        <div class="entry-more">
          <RuleNote session={session} name={row.name} />
        </div>
      )}
    </Entry>
  );
}

/** The weapon or manoeuvre that a talent is taken for. */
function TalentChoice({ session, id, index }: StepProps & { id: string; index: number }) {
  const { name = "", asks } = rowOf(tableOf(session, "talents"), id) ?? {};
  const { entry, weapons } = session.pick(({ character, form }) => ({
    entry: character.talents?.[index],
    weapons: form.sheet.weapons.map((weapon) => weapon.name),
  }));
  if (!asks) return null;
  return (
    <div class="entry-more">
      <TextField
        session={session}
        field={`talents[${index}].choice`}
        label={`${capitalised(asks)} for ${name}`}
        edits={(choice) => [{ field: `talents[${index}]`, value: { id, choice } }]}
        value={typeof entry === "object" ? entry.choice : ""}
        suggestions={
          { weapon: weapons, manoeuvre: tableOf(session, "combat_manoeuvres").map((row) => row.name) }[asks]
        }
      />
    </div>
  );
}

/** A list with a number of slots, filled from a table or in the player's own words. */
function Learned({ session, field, title, table, ownLabel, children }: ListProps) {
  const learned = learnedIn({ session }, field);
  const { slots = 0, reason = "" } = session.choice(field) ?? {};
  return (
    <Part title={title} hint={`You have ${learned.length} of ${slots}. ${reason}`}>
      <div class="stack" data-field={field}>
        {learned.length > 0 && (
          <ul class="entries">
            {learned.map((id, index) => (
              <LearnedEntry
                key={index}
                session={session}
                path={`${field}[${index}]`}
                row={rowOf(table, id) ?? { id, name: id }}
              >
                {field === "talents" && <TalentChoice session={session} id={id} index={index} />}
              </LearnedEntry>
            ))}
          </ul>
        )}
        {children}
        <AddByName label={ownLabel} onAdd={(value) => session.edit([{ field, value, action: "append" }])} />
      </div>
    </Part>
  );
}

export function Talents({ session }: StepProps) {
  const talents = tableOf(session, "talents");
  const isTaken = ({ id }: Row) => learnedIn({ session }, "talents").includes(id);
  const option = ({ id }: Row) => session.choice("talents")?.options[id];
  const change = (action: "append" | "remove", value: string) =>
    session.edit([{ field: "talents", value, action }]);
  return (
    <Learned session={session} field="talents" title="Talents" table={talents} ownLabel="A talent not listed">
      <Catalogue
        noun="talents"
        rows={talents}
        text={({ note, requires }) => `${note} ${requires}`}
        isChosen={isTaken}
        isAffordable={(talent) => !!option(talent)?.enabled}
        draw={(talent) => {
          const { id, name, note, requires, repeatable } = talent;
          const [on, locked] = [isTaken(talent), option(talent)?.reason];
          return (
            <Entry
              name={name}
              tag={requires && `needs ${requires}`}
              note={note}
              chosen={on}
              locked={locked}
              control={
                <Toggle
                  name={name}
                  on={on}
                  isLocked={() => !!locked}
                  onClick={() => change(on ? "remove" : "append", id)}
                />
              }
            >
              <ProspectLine session={session} field={`talents.${id}`} />
              {on && repeatable && (
                <div class="entry-more">
                  <Button icon="plus" onClick={() => change("append", id)}>
                    Take {name} again
                  </Button>
                </div>
              )}
            </Entry>
          );
        }}
      />
    </Learned>
  );
}

export function Manoeuvres({ session }: StepProps) {
  const manoeuvres = tableOf(session, "manoeuvres");
  const field = "superior_manoeuvres";
  const learned = learnedIn({ session }, field);
  return (
    <>
      <Learned
        session={session}
        field={field}
        title="Superior manoeuvres"
        table={manoeuvres}
        ownLabel="A superior manoeuvre not listed"
      >
        <ul class="entries catalogue" aria-label="Superior manoeuvres to add">
          {manoeuvres
            .filter(({ id }) => !learned.includes(id))
            .map(({ id, name, note }) => (
              <Entry
                key={id}
                name={name}
                note={note}
                control={
                  <Toggle
                    name={name}
                    on={false}
                    onClick={() => session.edit([{ field, value: id, action: "append" }])}
                  />
                }
              />
            ))}
        </ul>
      </Learned>
      <Learned
        session={session}
        field="mastery_manoeuvres"
        title="Mastery manoeuvres"
        table={[]}
        ownLabel="A mastery manoeuvre"
      />
    </>
  );
}
