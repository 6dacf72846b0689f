import { standing } from "../../editor/budgets";
import { Stepper } from "../../ui/fields";
import { Entry, lockOf, Part } from "../parts";
import { tableOf } from "../tables";
import type { StepProps } from "../types";
import { StepCategory } from "./points";

/** What the points of a category that house rules add, such as magic, buy levels in. */
export function Arts({ session }: StepProps) {
  const arts = tableOf(session, "arts");
  const categories = tableOf(session, "categories");
  const { budgets, sheet } = session.view.form;
  return categories.map(({ id: category, name }) => {
    const budget = budgets[category];
    const offered = arts.filter((art) => art.category === category);
    if (!budget || offered.length === 0) return null;
    return (
      <Part key={category} title={name} hint={`Points: ${standing(budget)} of ${budget.total}.`}>
        <StepCategory session={session} id={category} />
        <ul class="entries" data-field="arts">
          {offered.map(({ id, name, note, value_name, pool_name }) => {
            const [field, known] = [`arts.${id}`, sheet.arts?.[id]];
            return (
              <Entry
                key={id}
                name={name}
                tag={
                  known && `${value_name || "Value"} ${known.value} · ${pool_name || "Pool"} ${known.pool}`
                }
                note={note}
                chosen={!!known}
                locked={lockOf({ session }, field)}
                control={<Stepper session={session} field={field} label={name} />}
              />
            );
          })}
        </ul>
      </Part>
    );
  });
}
