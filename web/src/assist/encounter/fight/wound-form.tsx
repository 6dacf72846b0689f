import { useMemo } from "preact/hooks";
import { ask } from "../../../engine/engine";
import type { FightRow, Spot } from "../../../engine/types";
import { capitalised } from "../../../lib/words";
import { useDraft } from "../../../store/draft";
import { Button } from "../../../ui/button";
import { Select } from "../../../ui/fields";
import { Chips } from "../../../ui/taps";
import { spotsOf, woundTypes } from "../../../ui/wound-kinds";
import { act, type FightProps, ofFight } from "./asking";
import { HarmFields, harmOf, type HarmTexts, knownHarm, remember } from "./harm";

interface Typed {
  spot: string;
  type: string;
  level: number;
  harm?: HarmTexts;
}

/** A wound that no blow gave: a fall, a trap, a spell. */
export function WoundForm({ row, onDone, ...fight }: FightProps & { row: FightRow; onDone: () => void }) {
  const [typed = { spot: "chest", type: "cutting", level: 1 }, setTyped] = useDraft<Typed>("wound");
  const spots = useMemo(() => {
    const locations = Object.entries(ask("tables", { game: "swords" }).result?.hit_locations ?? {});
    return spotsOf(
      locations.flatMap(([id, row]) => ("name" in row ? { ...row, id, name: String(row.name) } : [])),
    );
  }, []);
  const [location = "", side] = typed.spot.split(" ");
  const kind = { location, side: side as Spot["side"], type: typed.type, level: typed.level };
  const asked = { ...ofFight(fight), target: row.key };
  const pending = ask("fight", { ...asked, wound: kind }).result;
  const known = pending && knownHarm(pending, fight.campaign);
  const harm = harmOf(typed.harm, known);
  const { result: settled, error } = ask("fight", { ...asked, wound: { ...kind, ...harm } });
  const apply = () => {
    if (!act(fight, { do: "wound", target: row.key, wound: { ...kind, ...harm } })) return;
    if (settled) remember(settled, fight.campaign);
    setTyped(undefined);
    onDone();
  };
  const choose = (changes: Partial<Typed>) => setTyped({ ...typed, ...changes, harm: undefined });
  return (
    <div class="stack tight">
      <div class="harms">
        <Select label="Where" value={typed.spot} options={spots} onChange={(spot) => choose({ spot })} />
        <Select
          label="Type"
          value={typed.type}
          options={woundTypes.map((id) => ({ id, name: capitalised(id) }))}
          onChange={(type) => choose({ type })}
        />
      </div>
      <div class="row">
        <strong aria-hidden="true">Level</strong>
        <Chips
          label="Level"
          value={typed.level}
          options={[1, 2, 3, 4, 5]}
          onChange={(level) => choose({ level })}
        />
      </div>
      <HarmFields typed={typed.harm} known={known} onChange={(next) => setTyped({ ...typed, harm: next })} />
      <div class="row send">
        <p class="grow over" role="alert">
          {error?.plain}
        </p>
        <Button kind="primary" disabled={!harm || !!error} onClick={apply}>
          Wound {row.name}
        </Button>
      </div>
    </div>
  );
}
