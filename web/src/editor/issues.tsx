import type { Form, Issue } from "../engine/types";
import { slot } from "../extensions";
import { navigate } from "../lib/router";
import { count } from "../lib/words";
import type { Session } from "../store/session";
import { Icon } from "../ui/icon";
import { type Game, stepOf } from "./game";
import { showField } from "../ui/sought";

export const verdictOf = ({ errors }: Form) =>
  errors.length ? `${count(errors.length, "thing")} to fix` : "Legal to play";

export function Verdict({ session }: { session: Session }) {
  const { valid, text } = session.pick(({ form }) => ({ valid: form.valid, text: verdictOf(form) }));
  return (
    <span class={valid ? "verdict spent" : "verdict over"}>
      <Icon name={valid ? "check" : "error"} />
      {text}
    </span>
  );
}

interface Props {
  game: Game;
  session: Session;
  base: string;
  onLeave?: () => void;
}

/** The errors, then the warnings, each leading to its field. */
export function Issues({ game, session, base, onLeave }: Props) {
  const [errors, warnings] = session.pick(({ form }) => [form.errors, form.warnings] as const);
  const item = (issue: Issue, tone: "error" | "note") => {
    const step = stepOf(game, issue);
    const content = (
      <>
        <Icon name={tone} />
        <span>
          <span class="unseen">{tone === "error" ? "Error: " : "Note: "}</span>
          {issue.message}
        </span>
      </>
    );
    const follow = (event: Event) => {
      event.preventDefault();
      onLeave?.();
      navigate(`${base}/${step?.id ?? ""}`);
      showField(issue.field ?? "");
    };
    return (
      <li class={tone}>
        {step ? (
          <a href={`${base}/${step.id}`} onClick={follow}>
            {content}
          </a>
        ) : (
          <p>{content}</p>
        )}
      </li>
    );
  };
  return (
    <>
      {slot("editorTools").map((Tool, index) => (
        <Tool key={index} session={session} base={base} />
      ))}
      {errors.length + warnings.length === 0 ? (
        <p class="hint">Every rule is kept, and no points are left.</p>
      ) : (
        <ul class="issues">
          {errors.map((issue) => item(issue, "error"))}
          {warnings.map((issue) => item(issue, "note"))}
        </ul>
      )}
    </>
  );
}
