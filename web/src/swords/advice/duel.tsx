import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import { Sum } from "./sum";

interface Duellist {
  name: string;
  text: string;
}

const matchupOf = (one: Duellist, other: Duellist) =>
  ask("matchups", { character: one.text, against: other.text }).result;

/** Each is asked as the attacker, so that the odds are the same whichever is named first. */
export function Duel({ left, right }: { left: Duellist; right: Duellist }) {
  const [first, second] = useMemo(
    () => [matchupOf(left, right), matchupOf(right, left)],
    [left.text, right.text],
  );
  if (!first || !second) return null;
  const [dealt, taken] = [first.matchups[0]?.dealt, second.matchups[0]?.dealt];
  return (
    <section class="card stack tight" aria-label="Matchup">
      <p class="matchup-sentence">
        {left.name} {dealt ? `wounds in ${dealt.text.wound} of blows` : "has no melee weapon"}, and{" "}
        {right.name}{" "}
        {taken ? `wounds in ${taken.text.wound}${dealt ? "" : " of blows"}` : "has no melee weapon"}.
      </p>
      <p class="hint">{first.left_out}</p>
      <Sum
        blows={[
          [`The blow of ${left.name}`, dealt],
          [`The blow of ${right.name}`, taken],
        ]}
      />
    </section>
  );
}
