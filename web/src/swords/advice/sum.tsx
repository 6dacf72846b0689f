import type { BlowOdds } from "../../engine/types";
import { Facts } from "./facts";

type Blows = [title: string, blow: BlowOdds | undefined][];

function Blow({ blow: { text, toughness, levels, not_counted } }: { blow: BlowOdds }) {
  const wounds = text.levels.flatMap((chance, at) => (levels[at] ? [`level ${at + 1}: ${chance}`] : []));
  return (
    <>
      <p>
        {text.attack}: {text.dice}. It hits in {text.hit}.
      </p>
      <p>
        Damage {text.damage}, plus the margin of the hit, less armour and Toughness {toughness}. It wounds in{" "}
        {text.wound}
        {wounds.length > 0 && ` (${wounds.join(", ")})`}.
      </p>
      {not_counted.length > 0 && <p class="hint">Not counted: {not_counted.join(", ")}.</p>}
    </>
  );
}

/** How the odds of each side's best blow come about. */
export const Sum = ({ blows }: { blows: Blows }) =>
  blows.some(([, blow]) => blow) ? (
    <details>
      <summary>The sum</summary>
      <Facts facts={blows.map(([title, blow]) => [title, blow && <Blow blow={blow} />])} />
    </details>
  ) : null;
