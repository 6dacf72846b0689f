import type { AskedBlow, ProposedBlow } from "../../../engine/types";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Select } from "../../../ui/fields";
import { Counter } from "../../../ui/taps";

interface Props {
  title: string;
  blow: ProposedBlow;
  onChange: (changes: Partial<AskedBlow>) => void;
  onClose: () => void;
}

const figures = [
  { key: "dice", label: "Attack dice", min: 1, max: 100 },
  { key: "tn", label: "Attack TN", min: 2, max: 10 },
  { key: "damage", label: "Damage", min: -20, max: 100 },
  { key: "defence_dice", label: "Defence dice", min: 0, max: 100 },
  { key: "defence_tn", label: "Defence TN", min: 2, max: 10 },
] as const;

/** Every choice and figure of a blow. */
export function ChangeDialog({ title, blow, onChange, onClose }: Props) {
  const { odds, weapon, defence } = blow;
  // The engine would otherwise choose the rest anew around each changed figure.
  const change = (changes: Partial<AskedBlow>) => onChange({ weapon, defence, zone: odds.zone, ...changes });
  const ownFigures = { tn: undefined, damage: undefined };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="harms">
        <Select
          label="Weapon"
          value={weapon}
          options={blow.weapons}
          onChange={(id) => change({ weapon: id, zone: undefined, ...ownFigures })}
        />
        <Select
          label="Zone"
          value={odds.zone}
          options={blow.zones}
          onChange={(zone) => change({ zone, ...ownFigures })}
        />
      </div>
      <div class="harms">
        <Select
          label="Defence"
          value={defence}
          options={blow.defences}
          onChange={(id) => change({ defence: id, defence_tn: undefined })}
        />
        <Select
          label="Distance"
          value={blow.distance}
          options={blow.distances.map((id) => ({ id, name: `Reach ${id}` }))}
          onChange={(distance) => change({ distance })}
        />
      </div>
      <div class="dice-test">
        {figures.map(({ key, label, min, max }) => (
          <>
            <span aria-hidden="true">{label}</span>
            <Counter
              label={label.toLowerCase()}
              value={odds[key]}
              min={min}
              max={max}
              onChange={(value) => change({ [key]: value })}
            />
          </>
        ))}
      </div>
      <p class="hint">Muster assumes: {odds.assumptions.join(" ")}</p>
      <div class="row send">
        <p class="grow" role="status">
          Hits <strong>{odds.text.hit}</strong>, wounds <strong>{odds.text.wound}</strong>
        </p>
        <Button kind="primary" onClick={onClose}>
          Back to the blow
        </Button>
      </div>
    </Dialog>
  );
}
