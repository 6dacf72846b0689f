import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Notice } from "../ui/notice";
import { ask } from "../engine/engine";
import { ClassFacts } from "./class-facts";
import { Emblem } from "./emblem";
import { gameFolder } from "./folder/game-folder";
import { tables } from "./tables";

/** One taking of the quiz. `state` draws its questions. */
export interface Sitting {
  state: number;
  answers: string[];
}

interface Props {
  sitting: Sitting;
  onAnswers: (answers: string[]) => void;
  /** With the class, if the player took it. */
  onFinish: (chosen?: string) => void;
  onClose: () => void;
}

export function Quiz({ sitting, onAnswers, onFinish, onClose }: Props) {
  const { answers } = sitting;
  const { result, error } = ask("arena_quiz", { ...sitting, quiz: gameFolder.contents?.quiz });
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), [answers.length]);
  if (error) {
    return (
      <Dialog title="The quiz could not be asked" onClose={onClose}>
        <Notice tone="error">{error.message}</Notice>
      </Dialog>
    );
  }

  const question = result.questions[answers.length];
  const suggested = tables().classes[result.class ?? ""];
  return (
    <Dialog
      title={question ? `Question ${answers.length + 1} of ${result.questions.length}` : "Your calling"}
      onClose={onClose}
    >
      <div class="pips" aria-hidden="true">
        {result.questions.map((_, index) => (
          <span key={index} class={index < answers.length ? "done" : undefined} />
        ))}
      </div>
      <h3 ref={heading} tabIndex={-1} class={question ? "question" : "question calling"}>
        {result.class && <Emblem of={result.class} />}
        {question?.text ?? suggested?.name}
      </h3>
      {question && (
        <div class="stack tight" role="group" aria-label="Answers">
          {question.answers.map(({ text, kind }) => (
            <button
              key={text}
              type="button"
              class="card option"
              onClick={() => onAnswers([...answers, kind])}
            >
              {text}
            </button>
          ))}
        </div>
      )}
      {suggested && (
        <div class="card stack tight">
          <ClassFacts {...suggested} />
        </div>
      )}
      <div class="row">
        {suggested && (
          <>
            <Button kind="primary" icon="check" onClick={() => onFinish(result.class)}>
              Take this class
            </Button>
            <Button onClick={() => onFinish()}>Choose from the list</Button>
          </>
        )}
        {answers.length > 0 && (
          <Button kind="quiet" icon="back" onClick={() => onAnswers(answers.slice(0, -1))}>
            Previous question
          </Button>
        )}
      </div>
    </Dialog>
  );
}
