import { useState } from "preact/hooks";
import { ChoiceCards } from "../ui/cards";
import type { StepProps } from "./types";

const answers = [
  { id: "original", name: "In the real game", body: "Its own dice, and its odds." },
  { id: "documented", name: "Elsewhere", body: "The documented dice, which roll higher." },
];

/** Asked until the file names its dice, which it does from the first roll. An answer stays until the step is left. */
export function WherePlayed({ session }: StepProps) {
  const { dice } = session.view.character;
  const options = Object.values(session.choice("dice")?.options ?? {});
  const [asks] = useState(!dice && options.every(({ enabled }) => enabled));
  if (!asks) return null;
  const question = "Where will you play this character?";
  return (
    <div class="field where-played">
      <span>{question}</span>
      <ChoiceCards
        session={session}
        field="dice"
        label={question}
        cards={answers}
        value={dice ?? ""}
        compact
      />
    </div>
  );
}
