// What a row's line leaves for a tap.
import { capitalised } from "../../lib/words";
import type { StepProps } from "../types";
import { prospectOf, wareOf } from "./answers";
import { Facts } from "./facts";

const sentence = (parts: string[] = []) => parts.length > 0 && `${capitalised(parts.join(", "))}.`;

export function AttributeAdvice({ session, field }: StepProps & { field: string }) {
  const prospect = prospectOf(session, field);
  if (!prospect) return <p>Muster has no advice on this.</p>;
  const { serves, changes, odds, rounded } = prospect;
  return (
    <Facts
      facts={[
        ["What it is for", sentence(serves)],
        ["One more point gives", sentence(changes) || "No more of any derived value."],
        ["In a fight", odds.length > 0 && odds.map((line) => <p key={line}>{line}</p>)],
        ["Half a point is lost to rounding in", sentence(rounded)],
      ]}
    />
  );
}

export function WareAdvice({ session, id }: StepProps & { id: string }) {
  const replaced = wareOf(session, id)?.replaces;
  return replaced ? <p>The odds in the shop are for wearing it in place of: {replaced.join(", ")}.</p> : null;
}
