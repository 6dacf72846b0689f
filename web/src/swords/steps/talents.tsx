import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { Catalogue } from "../catalogue";
import { AddByName, Entry, Part, RemoveButton, Toggle } from "../parts";
import { type Row, rowOf, tablesOf } from "../tables";
import type { StepProps } from "../types";

export function learnedIn({ session }: StepProps, field: string): string[] {
  const value = session.choice(field)?.value;
  return Array.isArray(value) ? value : [];
}

interface ListProps extends StepProps {
  field: string;
  title: string;
  table: Row[];
  /** Asks for one that the table lacks. */
  ownLabel: string;
  children?: ComponentChildren;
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
            {learned.map((id, index) => {
              const name = rowOf(table, id)?.name ?? id;
              const edit = { field: `${field}[${index}]`, value: null };
              return (
                <Entry
                  name={name}
                  chosen
                  control={<RemoveButton session={session} name={name} edit={edit} />}
                />
              );
            })}
          </ul>
        )}
        {children}
        <AddByName label={ownLabel} onAdd={(value) => session.edit([{ field, value, action: "append" }])} />
      </div>
    </Part>
  );
}

export function Talents({ session }: StepProps) {
  const { talents } = tablesOf(session);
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
                  locked={!!locked}
                  onClick={() => change(on ? "remove" : "append", id)}
                />
              }
            >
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
  const { manoeuvres } = tablesOf(session);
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
        <div class="row" role="group" aria-label="Superior manoeuvres to add">
          {manoeuvres
            .filter(({ id }) => !learned.includes(id))
            .map(({ id, name }) => (
              <Button
                key={id}
                icon="plus"
                onClick={() => session.edit([{ field, value: id, action: "append" }])}
              >
                {name}
              </Button>
            ))}
        </div>
      </Learned>
      <Learned
        session={session}
        field="mastery_manoeuvres"
        title="Mastery manoeuvres"
        table={manoeuvres}
        ownLabel="A mastery manoeuvre"
      />
    </>
  );
}
