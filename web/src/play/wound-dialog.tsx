import { useState } from "preact/hooks";
import type { Edit } from "../engine/types";
import { capitalised } from "../lib/words";
import { figuresOfWound } from "../store/book";
import { tableOf } from "../swords";
import { Check, Select } from "../ui/fields";
import { Chips, Input, typedNumber } from "../ui/taps";
import { spotsOf, weaponTypes, woundTypes } from "../ui/wound-kinds";
import { EditDialog } from "./controls";
import { type Harm, type Hit, type PlayProps, type Spot, type Wound } from "./types";
import { useTyped } from "./typed";

const harms = ["stun", "pain", "bleed"] as const;

const ArmourHere = ({ hit }: { hit: Hit }) => (
  <div class="armour-here">
    {hit.armour.map(({ against, values }) => (
      <p key={against}>
        {against === "swing" ? "Armour" : `Against a ${against.replace("-", " ")}`.replace("a up", "an up")}:{" "}
        {values.map((value, index) => (
          <span key={index}>
            <strong>{value}</strong> {weaponTypes[index]}
            {index < 2 && ", "}
          </span>
        ))}
      </p>
    ))}
    <p class="hint">
      {hit.pieces.join(", ") || "Bare"}. Toughness <strong>{hit.toughness}</strong> comes off the damage too.
    </p>
  </div>
);

interface Props extends PlayProps {
  /** Where a new wound starts, or the wound to correct. */
  start: (Spot & { type: string }) | Wound;
  onClose: () => void;
}

export function WoundDialog({ session, start, onClose }: Props) {
  const old = "level" in start ? start : undefined;
  const [kind, setKind] = useTyped(session, [start, "kind"], {
    location: start.location,
    side: start.side,
    type: start.type,
    level: old?.level ?? 1,
  });
  const [typed, setTyped] = useTyped<Partial<Record<keyof Harm, string>>>(
    session,
    [start, "figures"],
    old ? { stun: String(old.stun), pain: String(old.pain), bleed: String(old.bleed) } : {},
  );
  const [note, setNote] = useTyped(session, [start, "note"], old?.note ?? "");
  const [separate, setSeparate] = useState(false);
  const hit = session.ask("play_hit", { wound: kind }).result;
  const known = hit && figuresOfWound(hit);
  const figureOf = (key: keyof Harm) => typed[key] ?? String(known?.[key] ?? "");

  const spots = spotsOf(tableOf(session, "hit_locations"));
  const move = (id: string) => {
    const [location = "", side] = id.split(" ");
    setKind({ ...kind, location, side: side as Spot["side"] });
  };
  const edits = (): Edit[] => {
    const figures = Object.fromEntries(
      harms.map((key) => [key, figureOf(key).trim() ? typedNumber(figureOf(key)) : null]),
    );
    const wound = { ...kind, ...figures, note };
    if (!old) return [{ field: "condition.wounds", action: "append", value: { ...wound, separate } }];
    // Only what was changed here, so that a change from elsewhere to another key stands.
    return Object.entries(wound)
      .filter(([key, value]) => (value ?? "") !== (old[key as keyof Wound] ?? ""))
      .map(([key, value]) => ({ field: `condition.wounds.${old.id}.${key}`, value: value ?? null }));
  };
  const source = hit?.proposed?.from_rules
    ? `From your house rules. ${hit.proposed.note ?? ""}`
    : known
      ? "As you entered this wound last time."
      : "Look these up in your book. Muster remembers them for next time.";
  return (
    <EditDialog
      session={session}
      title={hit?.place ?? "Wound"}
      action={old ? "Save" : "Add the wound"}
      edits={edits}
      onClose={onClose}
    >
      {hit && <ArmourHere hit={hit} />}
      <Chips
        label="Type of damage"
        value={kind.type}
        options={weaponTypes}
        onChange={(type) => setKind({ ...kind, type })}
      />
      <div class="row">
        <strong aria-hidden="true">Level</strong>
        <Chips
          label="Level"
          value={kind.level}
          options={[1, 2, 3, 4, 5]}
          onChange={(level) => setKind({ ...kind, level })}
        />
      </div>
      <div class="stack tight">
        <div class="harms">
          {harms.map((key) => (
            <Input
              key={key}
              numeric
              label={capitalised(key)}
              value={figureOf(key)}
              onInput={(text) => setTyped({ ...typed, [key]: text })}
            />
          ))}
        </div>
        {!old && <p class="hint">{source}</p>}
      </div>
      {hit?.repeats && !old && (
        <Check checked={separate} onChange={setSeparate}>
          A separate wound. Otherwise it reopens the like one there, which keeps the worse figures.
        </Check>
      )}
      <details open={!weaponTypes.includes(start.type) || !!old?.note}>
        <summary>Another place or type, total stun or pain, a note</summary>
        <div class="stack tight">
          <div class="harms">
            <Select
              label="Where"
              value={[kind.location, kind.side].filter(Boolean).join(" ")}
              options={spots}
              onChange={move}
            />
            <Select
              label="Type"
              value={kind.type}
              options={woundTypes.map((id) => ({ id, name: capitalised(id) }))}
              onChange={(type) => setKind({ ...kind, type })}
            />
          </div>
          <div class="harms">
            {(["stun", "pain"] as const).map((key) => (
              <Check
                key={key}
                checked={figureOf(key) === "total"}
                onChange={(total) => setTyped({ ...typed, [key]: total ? "total" : "" })}
              >
                Total {key}
              </Check>
            ))}
          </div>
          <Input label="Note" value={note} onInput={setNote} />
        </div>
      </details>
    </EditDialog>
  );
}
