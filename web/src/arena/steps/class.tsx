import { useState } from "preact/hooks";
import { useDraft } from "../../store/draft";
import { Button } from "../../ui/button";
import { ChoiceCards } from "../../ui/cards";
import { useChanges } from "../changes";
import { ClassFacts } from "../class-facts";
import { Emblem } from "../emblem";
import { FolderPanel } from "../folder/folder-panel";
import { Quiz, type Sitting } from "../quiz";
import { freshState, nameIn, tables } from "../tables";
import type { StepProps } from "../types";
import { WherePlayed } from "../where-played";

const kinds = { mage: "Mages", thief: "Thieves", warrior: "Warriors" };

/** A quiz that is left halfway carries on from there. */
function QuizOffer({ session }: StepProps) {
  const [sitting, setSitting] = useDraft<Sitting>("quiz");
  const [open, setOpen] = useState(false);
  const begin = () => {
    setSitting(sitting ?? { state: freshState(), answers: [] });
    setOpen(true);
  };
  const finish = (chosen?: string) => {
    if (chosen) session.set("class", chosen);
    setOpen(false);
    setSitting(undefined);
  };
  const chosen = nameIn(tables().classes, session.view.form.sheet.class);
  return (
    <div class="card row offer">
      <p class="grow">
        <strong role="status">{chosen ? `Your class is ${chosen}.` : "Not sure?"}</strong> Ten questions can
        suggest {chosen ? "another" : "a class"}.
      </p>
      <Button icon="quill" onClick={begin}>
        {sitting?.answers.length ? "Carry on with the quiz" : "Take the quiz"}
      </Button>
      {open && sitting && (
        <Quiz
          sitting={sitting}
          onAnswers={(answers) => setSitting({ ...sitting, answers })}
          onFinish={finish}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}

export function ClassStep({ session }: StepProps) {
  const changes = useChanges({ session }, "class");
  const fromSave = session.view.form.sheet.recorded === "save";
  const classes = Object.entries(tables().classes);
  return (
    <>
      <WherePlayed session={session} />
      {!fromSave && <QuizOffer session={session} />}
      {Object.entries(kinds).map(([kind, title]) => (
        <section key={kind} class="stack classes">
          <h2 class="ruled">{title}</h2>
          <ChoiceCards
            session={session}
            field="class"
            label={title}
            cards={classes
              .filter(([, row]) => row.kind === kind)
              .map(([id, row]) => ({
                id,
                name: row.name,
                body: (
                  <>
                    <Emblem of={id} />
                    <ClassFacts {...row} />
                    {id === session.view.form.sheet.class && changes}
                  </>
                ),
              }))}
          />
        </section>
      ))}
      <FolderPanel session={session} />
    </>
  );
}
