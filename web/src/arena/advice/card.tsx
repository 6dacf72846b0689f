import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialog";
import type { StepProps } from "../types";
import { counselOf } from "./counsel";

const title = "A card for the real game";

/** While it is open, it is what the page prints. */
function Card({ session }: StepProps) {
  const { card, basis } = counselOf(session);
  if (!card) return <p>Choose a class first.</p>;
  const lines = {
    Pick: card.pick,
    "Stop rolling": card.stop,
    Rerolls: card.rerolls,
    "Bonus points": card.spend,
  };
  return (
    <>
      <dl class="game-card">
        {Object.entries(lines).map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">{basis}</p>
      <p>
        <Button kind="primary" icon="print" onClick={() => print()}>
          Print the card
        </Button>
      </p>
    </>
  );
}

export const CardButton = ({ session }: StepProps) => (
  <Button icon="sheet" onClick={() => showDialog(title, <Card session={session} />)}>
    {title}
  </Button>
);
