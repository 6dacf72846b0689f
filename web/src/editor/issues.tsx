import type { Issue } from "../engine/types";
import { mistakesOf, notesOf, verdictOf } from "../engine/verdict";
import { screensOf, slot } from "../extensions";
import { navigate } from "../lib/router";
import type { Session } from "../store/session";
import { Icon } from "../ui/icon";
import { type Game, stepOf } from "./game";
import { showField } from "../ui/sought";

const icons = { over: "error", open: "quill", spent: "check" } as const;

export function Verdict({ session }: { session: Session }) {
  const { tone, text } = session.pick(({ form }) => verdictOf(form));
  return (
    <span class={`verdict ${tone}`}>
      <Icon name={icons[tone]} />
      {text}
    </span>
  );
}

const kinds = {
  error: { icon: "error", label: "Error: " },
  "to-do": { icon: "quill", label: "To do: " },
  note: { icon: "note", label: "Note: " },
} as const;

interface Props {
  game: Game;
  session: Session;
  base: string;
  onLeave?: () => void;
}

/** The mistakes, what is left to do in the order of the steps, and the notes, each leading to its field. */
function IssueList({ game, session, base, onLeave }: Props) {
  const [errors, toDo, warnings] = session.pick(
    ({ form }) => [mistakesOf(form), form.to_do, notesOf(form)] as const,
  );
  const place = (issue: Issue) => game.steps.findIndex((step) => step === stepOf(game, issue));
  const item = (issue: Issue, tone: keyof typeof kinds) => {
    const step =
      stepOf(game, issue) ?? screensOf(session).find(({ sections }) => sections.includes(issue.section));
    const content = (
      <>
        <Icon name={kinds[tone].icon} />
        <span>
          <span class="unseen">{kinds[tone].label}</span>
          {issue.message}
        </span>
      </>
    );
    const follow = (event: Event) => {
      event.preventDefault();
      onLeave?.();
      navigate(`${base}/${step?.id ?? ""}`);
      showField(issue.field ?? stepOf(game, issue)?.fieldOf?.(issue) ?? "");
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
  return errors.length + toDo.length + warnings.length === 0 ? (
    <p class="hint">Every rule is kept, and no points are left.</p>
  ) : (
    <ul class="issues">
      {errors.map((issue) => item(issue, "error"))}
      {[...toDo].sort((a, b) => place(a) - place(b)).map((issue) => item(issue, "to-do"))}
      {warnings.map((issue) => item(issue, "note"))}
    </ul>
  );
}

export const Issues = (props: Props) => (
  <>
    {slot("editorTools").map((Tool, index) => (
      <Tool key={index} session={props.session} base={props.base} />
    ))}
    <IssueList {...props} />
  </>
);
