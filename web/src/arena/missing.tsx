import { route } from "../lib/router";
import type { StepProps } from "./types";

const steps = { class: "class", race: "province" };

interface Props extends StepProps {
  needs: (keyof typeof steps)[];
  /** The start of a sentence, such as "The roll depends". */
  what: string;
}

/** Stands in for what cannot be shown before an earlier choice, and leads to that choice. */
export function Missing({ session, needs, what }: Props) {
  const missing = needs.filter((field) => !session.view.form.sheet[field]).map((field) => steps[field]);
  const base = `#/${route.value.slice(0, -1).join("/")}`;
  return (
    <div class="empty stack missing">
      <p>
        {what} on your {missing.join(" and ")}.
      </p>
      <div class="row">
        {missing.map((step) => (
          <a key={step} class="button" href={`${base}/${step}`}>
            Choose a {step}
          </a>
        ))}
      </div>
    </div>
  );
}
