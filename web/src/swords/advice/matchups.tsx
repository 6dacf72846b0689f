import type { Matchup } from "../../engine/types";
import { capitalised } from "../../lib/words";
import { Notice } from "../../ui/notice";
import { Part } from "../parts";
import type { StepProps } from "../types";
import { chosenMatchup, typicalMatchups } from "./answers";
import { Facts } from "./facts";
import { FoePicker } from "./foe-picker";
import { KitButton } from "./kit";
import { Sum } from "./sum";
import { WeakSpots } from "./weak-spots";

const Exposure = ({ session, matchup: { spots, weakest } }: StepProps & { matchup: Matchup }) => (
  <Part
    title="Where you are open"
    hint="The chance in a hundred that their blow wounds, if it comes there. Blank is less than 1."
  >
    <div class="armour">
      <WeakSpots session={session} spots={spots} />
      <div class="stack">
        <Facts facts={[["Weakest", weakest ? `${capitalised(weakest)}.` : "They cannot wound you."]]} />
        <KitButton session={session} />
      </div>
    </div>
  </Part>
);

const TypicalFoes = ({ session }: StepProps) => (
  <Part title="The typical foes" hint="Each is made at your power level.">
    <table class="typical-foes">
      <thead>
        <tr>
          <td />
          <th scope="col">You wound</th>
          <th scope="col">They wound</th>
        </tr>
      </thead>
      <tbody>
        {typicalMatchups(session).map(({ name, dealt, taken }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{dealt?.text.wound ?? "–"}</td>
            <td>{taken?.text.wound ?? "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </Part>
);

export function MatchupsStep({ session }: StepProps) {
  const { result, error } = chosenMatchup(session);
  const [matchup] = result?.matchups ?? [];
  const picker = <FoePicker session={session} hint="The advice in every step is against this foe." />;
  if (!result || !matchup)
    return (
      <>
        <Notice tone="warning">
          {error?.plain ?? "These rules leave no typical foe to measure against."}
        </Notice>
        {picker}
      </>
    );
  const { sentence, about, dealt, taken } = matchup;
  const assumptions = (dealt ?? taken)?.assumptions;
  return (
    <>
      <div class="card stack tight">
        <p class="matchup-sentence" role="status">
          {sentence}
        </p>
        <Facts
          facts={[
            ["Your best blow", dealt && `${dealt.text.attack}.`],
            ["They have", `${capitalised(about)}.`],
          ]}
        />
        <Sum
          blows={[
            ["Your blow", dealt],
            ["Their blow", taken],
          ]}
        />
      </div>
      {picker}
      {taken && <Exposure session={session} matchup={matchup} />}
      <TypicalFoes session={session} />
      <Part title="What is left out">
        <p>{result.left_out}</p>
        {!!dealt?.not_counted.length && <p>Not counted in your blow: {dealt.not_counted.join(", ")}.</p>}
        {assumptions && (
          <p class="hint">Muster's assumptions, which house rules can change: {assumptions.join(" ")}</p>
        )}
      </Part>
    </>
  );
}
