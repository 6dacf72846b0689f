import { useMemo, useState } from "preact/hooks";
import { ask } from "../../../engine/engine";
import type { AskedBlow, FightRow, ProposedBlow } from "../../../engine/types";
import { count } from "../../../lib/words";
import { newId } from "../../../store/ids";
import { Button } from "../../../ui/button";
import { Chips, Dice } from "../../../ui/taps";
import { act, type FightProps, ofFight } from "./asking";
import { ChangeDialog } from "./change-dialog";
import { HarmFields, harmOf, harmText, type HarmTexts, knownHarm, remember } from "./harm";

/** What the game master has chosen of the next blow. All else is the engine's proposal. */
export type Chosen = Partial<Omit<AskedBlow, "harm">> & { typed?: HarmTexts; isReal?: boolean };

interface Props extends FightProps {
  attacker: FightRow;
  target: FightRow;
  chosen: Chosen;
  onChoose: (chosen: Chosen | undefined) => void;
}

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, number) => number);

function RealDice({ blow, chosen, attacker, target, onChoose }: Props & { blow: ProposedBlow }) {
  const { dice, defence_dice } = blow.odds;
  const take = (typed: Chosen) => {
    const next = { ...chosen, ...typed, typed: undefined };
    const isWhole =
      next.successes !== undefined && (defence_dice === 0 || next.defence_successes !== undefined);
    onChoose({ ...next, seed: isWhole ? (next.seed ?? newId()) : undefined });
  };
  const line = (label: string, key: "successes" | "defence_successes" | "die", options: number[]) => (
    <div class="real-dice">
      <p class="hint" aria-hidden="true">
        {label}
      </p>
      <Chips
        label={label}
        value={key === "die" ? blow.struck?.hit?.die : chosen[key]}
        options={options}
        onChange={(value) => take({ [key]: value })}
      />
    </div>
  );
  return (
    <>
      {line(`Successes of ${attacker.name}`, "successes", upTo(dice))}
      {defence_dice > 0 && line(`Successes of ${target.name}`, "defence_successes", upTo(defence_dice))}
      {blow.struck?.hit && line("The die for where it lands", "die", upTo(blow.faces.length).slice(1))}
    </>
  );
}

function Odds({ odds: { text, not_counted }, reach_cost }: ProposedBlow) {
  return (
    <>
      <p class="hint">
        {text.dice}.{reach_cost > 0 && ` Reach costs ${count(reach_cost, "die", "dice")} more.`}
        {not_counted.length > 0 && ` Not counted: ${not_counted.join("; ")}.`}
      </p>
      <p>
        Hits <strong>{text.hit}</strong>, wounds <strong>{text.wound}</strong>
      </p>
    </>
  );
}

/** The next blow: its odds, then its sum, and one tap to make it so. */
export function Blow(props: Props) {
  const { saved, campaign, attacker, target, chosen, onChoose } = props;
  const [changing, setChanging] = useState(false);
  const { typed, isReal, ...aim } = chosen;
  const asked = { ...aim, attacker: attacker.key, target: target.key };
  const { result: blow, error } = useMemo(
    () => ask("fight", { ...ofFight(props), blow: asked }),
    [saved.doc.text, campaign, JSON.stringify(asked)],
  );
  const { struck, wound } = blow ?? {};
  const known = wound && knownHarm(wound, campaign);
  const harm = wound && harmOf(typed, known);
  const apply = () => {
    const settled = ask("fight", { ...ofFight(props), blow: { ...asked, harm } }).result?.wound;
    if (!act(props, { do: "blow", ...asked, harm })) return;
    if (settled) remember(settled, campaign);
    onChoose(isReal ? { isReal } : undefined);
  };
  const afresh = (isReal?: boolean) => {
    const thrown = { seed: undefined, successes: undefined, defence_successes: undefined, die: undefined };
    onChoose({ ...aim, ...thrown, isReal });
  };
  return (
    <section class="blow card stack tight" aria-label="The blow">
      <h2>
        {attacker.name} <span class="hint">attacks</span> {target.name}
      </h2>
      {error && (
        <div class="row" role="alert">
          <p class="grow over">{error.plain}</p>
          <Button onClick={() => onChoose(undefined)}>Start again</Button>
        </div>
      )}
      {blow && (
        <>
          <p>{blow.odds.text.attack}</p>
          {!struck && <Odds {...blow} />}
          {isReal && <RealDice {...props} blow={blow} />}
          <div role="status" class="stack tight" hidden={!struck}>
            {struck && !isReal && (
              <div class="blow-dice">
                <span class="hint">Attack</span>
                <Dice rolled={struck.rolled} tn={blow.odds.tn} />
                {struck.defence_rolled.length > 0 && <span class="hint">Defence</span>}
                <Dice rolled={struck.defence_rolled} tn={blow.odds.defence_tn} />
              </div>
            )}
            {struck && (
              <p class={struck.level > 0 ? "over" : undefined}>
                {struck.hit && `${struck.hit.place}. `}
                <strong>{struck.sum}</strong>
              </p>
            )}
          </div>
          {wound && (
            <details open={!known}>
              <summary>{known && harm ? `${wound.text}: ${harmText(harm)}` : wound.text}</summary>
              <HarmFields
                typed={typed}
                known={known}
                onChange={(next) => onChoose({ ...chosen, typed: next })}
              />
            </details>
          )}
          <div class="row blow-buttons">
            <Button kind="quiet" onClick={() => setChanging(true)}>
              Change
            </Button>
            <Button kind="quiet" onClick={() => afresh(!isReal)}>
              {isReal ? "Muster's dice" : "Real dice"}
            </Button>
            {struck ? (
              <Button key="apply" kind="primary" icon="check" onClick={apply}>
                {wound ? "Apply the wound" : "Done"}
              </Button>
            ) : (
              !isReal && (
                <Button
                  key="roll"
                  kind="primary"
                  icon="dice"
                  onClick={() => onChoose({ ...chosen, seed: newId() })}
                >
                  Roll
                </Button>
              )
            )}
          </div>
          {changing && (
            <ChangeDialog
              blow={blow}
              title={`${attacker.name} attacks ${target.name}`}
              onChange={(changes) => onChoose({ ...chosen, ...changes, typed: undefined })}
              onClose={() => setChanging(false)}
            />
          )}
        </>
      )}
    </section>
  );
}
