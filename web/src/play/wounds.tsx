import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { toast } from "../ui/toast";
import { Chips } from "../ui/taps";
import { Body } from "./body";
import { Toggle } from "./controls";
import type { ArmourValues, PlayProps, Spot, Wound } from "./types";
import { WoundDialog } from "./wound-dialog";

function WoundCard({ session, wound }: PlayProps & { wound: Wound }) {
  const [correcting, setCorrecting] = useState(false);
  const field = `condition.wounds.${wound.id}`;
  const stopped = wound.staunched ?? wound.treated;
  const heal = () => {
    if (session.set(field, null)) toast(`Healed: ${wound.place.toLowerCase()}.`);
  };
  return (
    <li class="card stack tight">
      <p>
        <strong>{wound.place}</strong>, level {wound.level} {wound.type}
        <br />
        Stun {wound.stun} · Pain {wound.pain}
        {wound.treated && wound.pain !== "total" && wound.pain > 0 && " (counts half)"} ·{" "}
        <span class={wound.bleed > 0 && !stopped ? "over" : undefined}>
          Bleed {wound.bleed}
          {wound.bleed > 0 && stopped && " (stopped)"}
        </span>
      </p>
      {wound.note && <p class="hint">{wound.note}</p>}
      <div class="row wound-care">
        <Toggle on={!!wound.staunched} onChange={(on) => session.set(`${field}.staunched`, on)}>
          Staunched
        </Toggle>
        <Toggle on={!!wound.treated} onChange={(on) => session.set(`${field}.treated`, on)}>
          Treated
        </Toggle>
        <Button onClick={heal}>Heal</Button>
        <Button
          kind="quiet"
          icon="quill"
          label={`Correct the wound: ${wound.place}`}
          onClick={() => setCorrecting(true)}
        />
      </div>
      {correcting && (
        <WoundDialog
          session={session}
          start={wound}

          onClose={() => setCorrecting(false)}
        />
      )}
    </li>
  );
}

/** The wounds, each with its care. */
export function WoundList({ session }: PlayProps) {
  const wounds = session.pick(({ form }) => form.sheet.condition.wounds);
  if (wounds.length === 0) return <p class="empty">No wounds.</p>;
  return (
    <ul class="stack tight" aria-label="Wounds">
      {wounds.map((wound) => (
        <WoundCard key={wound.id} session={session} wound={wound} />
      ))}
    </ul>
  );
}

/** The body to tap where a blow lands. */
export function WoundBody({ session }: PlayProps) {
  const [against, setAgainst] = useState<keyof ArmourValues>("cutting");
  const [spot, setSpot] = useState<Spot>();
  return (
    <section class="stack tight" aria-label="Armour and new wounds">
      <Chips
        label="Show the armour against"
        value={against}
        options={["cutting", "piercing", "bludgeoning"] as const}
        onChange={setAgainst}
      />
      <div class="body-frame">
        <Body session={session} against={against} onPick={setSpot} />
        <div class="body-help stack tight">
          <p class="hint">Tap where you are hit.</p>
          <Button icon="plus" label="Add a wound" onClick={() => setSpot({ location: "chest" })}>
            Wound
          </Button>
        </div>
      </div>
      {spot && (
        <WoundDialog
          session={session}
          start={{ ...spot, type: against }}
          onClose={() => setSpot(undefined)}
        />
      )}
    </section>
  );
}
