import { figure } from "../../lib/words";
import { Stepper } from "../../ui/fields";
import { Entry, Part } from "../parts";
import { tablesOf } from "../tables";
import type { StepProps } from "../types";

export function AttributesStep({ session }: StepProps) {
  const tables = tablesOf(session);
  const { sheet } = session.view.form;
  return (
    <>
      <ul class="entries paired">
        {tables.attributes.map(({ id, name }) => {
          const [field, final = 0] = [`attributes.${id}`, sheet.attributes[id]];
          return (
            <Entry
              key={id}
              name={name}
              note={final !== session.number(field)?.value && `${figure(final)} with modifiers`}
              control={<Stepper session={session} field={field} label={name} />}
            />
          );
        })}
      </ul>
      <Part title="What follows from them">
        <dl class="derived">
          {tables.derived
            .filter(({ id }) => id in sheet.derived)
            .map(({ id, name, note }) => (
              <div key={id}>
                <dt>{name}</dt>
                <dd class="derived-value">{figure(sheet.derived[id] ?? 0)}</dd>
                <dd class="hint">{note}</dd>
              </div>
            ))}
        </dl>
      </Part>
    </>
  );
}
