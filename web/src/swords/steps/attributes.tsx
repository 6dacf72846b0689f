import { figure } from "../../lib/words";
import { showDialog } from "../../ui/dialog";
import { Stepper } from "../../ui/fields";
import { AttributeAdvice, ProspectLine } from "../advice/lazy";
import { Entry, Part } from "../parts";
import { type Row, tableOf } from "../tables";
import type { StepProps } from "../types";

function Attribute({ session, id, name }: StepProps & Row) {
  const field = `attributes.${id}`;
  const modified = session.pick(({ form }) => {
    const final = form.sheet.attributes[id] ?? 0;
    const cause = form.sheet.sums[id];
    const sum =
      final !== session.number(field)?.value &&
      (cause ? `${figure(final)} in all: ${cause}` : `${figure(final)} now, with what was gained in play`);
    return [sum, ...(form.sheet.conditions[id] ?? [])].filter(Boolean).join("; ");
  });
  return (
    <Entry
      name={name}
      onExplain={() => showDialog(name, <AttributeAdvice session={session} field={field} />)}
      note={modified}
      control={<Stepper session={session} field={field} label={name} />}
    >
      <ProspectLine session={session} field={field} />
    </Entry>
  );
}

function Derived({ session, id, name, note }: StepProps & Row<{ note: string }>) {
  const { value, workings } = session.pick(({ form: { sheet } }) => ({
    value: sheet.derived[id],
    workings: [sheet.sums[id], ...(sheet.conditions[id] ?? [])].filter(Boolean).join("; "),
  }));
  return value === undefined ? null : (
    <div>
      <dt>{name}</dt>
      <dd class="derived-value">{figure(value)}</dd>
      <dd class="hint">
        {note} {workings && <span class="workings">Yours: {workings}.</span>}
      </dd>
    </div>
  );
}

export function AttributesStep({ session }: StepProps) {
  const attributes = tableOf(session, "attributes");
  const derived = tableOf(session, "derived");
  return (
    <>
      <ul class="entries paired">
        {attributes.map(({ id, name }) => (
          <Attribute key={id} session={session} id={id} name={name} />
        ))}
      </ul>
      <Part title="What follows from them">
        <dl class="derived">
          {derived.map(({ id, name, note }) => (
            <Derived key={id} session={session} id={id} name={name} note={note} />
          ))}
        </dl>
      </Part>
    </>
  );
}
