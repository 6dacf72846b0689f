import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../engine/engine";
import { count } from "../lib/words";
import { newId } from "../store/ids";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Select } from "../ui/fields";
import { company } from "../ui/shared-rolls";
import { Chips, Counter, Dice } from "../ui/taps";
import { answerOf } from "./record";
import { useSpent } from "./spent";
import type { PlayProps, Roll } from "./types";

interface Thrown {
  rolled: number[];
  successes: number;
  probability: number;
}

interface Landing {
  missile_die?: number;
  zone?: string;
  die?: number;
  name?: string;
}

function percent(chance: number, possible: boolean): string {
  const rounded = Math.round(chance * 1000) / 10;
  if (rounded === 100) return "over 99.9%";
  return rounded === 0 && possible ? "under 0.1%" : `${rounded}%`;
}

/** A player tends to aim where they aimed last. */
const lastZones = new Map<string, string>();

/** The d10 that says where a hit lands. Without `attack`, it offers every zone. */
export function HitLocation({ session, attack }: PlayProps & { attack?: Roll["zones"] }) {
  const [zones] = useState(() =>
    [
      ...answerOf(session.ask("hit_location")),
      { id: "missile", name: "Missile, anywhere", attack: "missile" },
    ].filter(
      (zone) => !attack || zone.attack === attack || (attack === "missile" && zone.attack === "thrust"),
    ),
  );
  const usual =
    attack === "missile" ? "missile" : (zones.find(({ id }) => /torso|chest/.test(id)) ?? zones[0])?.id;
  const [zone, setZone] = useState(lastZones.get(attack ?? "") ?? usual ?? "");
  const [landing, setLanding] = useState<Landing>();
  const aim = (id: string) => {
    lastZones.set(attack ?? "", id);
    setZone(id);
    setLanding(undefined);
  };
  return (
    <div class="stack tight">
      <div class="row bottom">
        <div class="grow">
          <Select label="Target zone" value={zone} options={zones} onChange={aim} />
        </div>
        <Button
          icon="dice"
          onClick={() => setLanding(session.ask("hit_location", { zone, seed: newId() }).result)}
        >
          Where?
        </Button>
      </div>
      <p role="status" class="landing">
        {landing?.missile_die && <span class="die">{landing.missile_die}</span>}
        {landing?.missile_die &&
          (landing.zone?.replace(/^Thrust to/, "Towards") ?? "No zone in Muster's tables: see your book.")}
        {landing?.die && <span class="die">{landing.die}</span>}
        <strong>{landing?.name}</strong>
      </p>
    </div>
  );
}

const against = (spare: number) =>
  spare < 0 ? `${-spare} short` : spare > 0 ? `${spare} more than needed` : "just enough";

/** Without `need`, the roll is against a foe's. */
function Result({ thrown: { rolled, successes }, tn, need }: { thrown: Thrown; tn: number; need?: number }) {
  return (
    <>
      <Dice rolled={rolled} tn={tn} />
      <p class={successes < (need ?? 1) ? "over" : "spent"}>
        <strong>{count(successes, "success", "successes")}</strong>
        {need === undefined ? ", to set against your foe's" : `: ${against(successes - need)}`}
      </p>
    </>
  );
}

function Thrower({ session, title, roll }: Omit<RollProps, "rolls"> & { roll: Roll }) {
  const [spent, setSpent] = useSpent(session);
  const left = roll.pool === undefined ? undefined : Math.max(0, roll.pool - spent);
  const isOpposed = left !== undefined || !!roll.zones;
  const [test, setTest] = useState({
    pool: Math.min(roll.dice, left ?? 1000),
    tn: Math.min(Math.max(roll.tn, 2), 10),
    need: 1,
  });
  const [thrown, setThrown] = useState<Thrown>();
  const change = (key: keyof typeof test) => (value: number) => {
    setTest({ ...test, [key]: value });
    setThrown(undefined);
  };
  const chance = ask("dice", test).result?.probability ?? 0;
  const rollThem = () => {
    const result = answerOf(ask("dice", { ...test, seed: newId() }));
    setThrown(result);
    const outcome = count(result.successes, "success", "successes");
    company.value?.tell(`${title}, ${count(test.pool, "die", "dice")} at TN ${test.tn}: ${outcome}.`);
    if (left === undefined) return;
    setSpent(spent + Math.min(test.pool, left));
    setTest({ ...test, pool: Math.max(0, Math.min(test.pool, left - test.pool)) });
  };
  return (
    <>
      <p class="hint">
        {roll.why} {roll.conditions && `Not counted: ${roll.conditions.join("; ")}.`}
      </p>
      {roll.damage && (
        <p>
          Damage <strong>{roll.damage}</strong>, plus bonus successes, less armour and Toughness.
        </p>
      )}
      {roll.zones && <HitLocation session={session} attack={roll.zones} />}
      <div role="status" class="thrown">
        {thrown && <Result thrown={thrown} tn={test.tn} need={isOpposed ? undefined : test.need} />}
      </div>
      <div class="dice-test">
        <span aria-hidden="true">{left === undefined ? "Dice" : `Dice, of ${left} left`}</span>
        <Counter label="dice" value={test.pool} max={1000} onChange={change("pool")} />
        <span aria-hidden="true">Target number</span>
        <Counter label="target number" value={test.tn} min={2} max={10} onChange={change("tn")} />
        {!isOpposed && (
          <>
            <span aria-hidden="true">Successes needed</span>
            <Counter label="successes needed" value={test.need} min={1} onChange={change("need")} />
          </>
        )}
      </div>
      <div class="row send">
        <p class="grow">
          {isOpposed ? "Chance of a success" : "Chance"}:{" "}
          <strong>{percent(chance, test.need <= test.pool)}</strong>
        </p>
        <Button kind="primary" icon="dice" disabled={test.pool === 0} onClick={rollThem}>
          {thrown ? "Roll again" : "Roll"}
        </Button>
      </div>
    </>
  );
}

interface RollProps extends PlayProps {
  title: string;
  /** Several where a skill goes with more than one attribute. */
  rolls: Roll[];
  /** Shown above the roll, as a bow's arrows are. */
  beside?: ComponentChildren;
}

function RollDialog({ rolls, beside, onClose, ...props }: RollProps & { onClose: () => void }) {
  const [name, setName] = useState(rolls[0]?.name);
  const roll = rolls.find((other) => other.name === name);
  return (
    <Dialog title={props.title} onClose={onClose}>
      <div class="stack tight play-form">
        {beside}
        {rolls.length > 1 && (
          <Chips label="Attribute" value={name} options={rolls.map((way) => way.name)} onChange={setName} />
        )}
        {roll && <Thrower key={name} {...props} roll={roll} />}
      </div>
    </Dialog>
  );
}

/** A tile that opens the roller. */
export function RollButton({ children, ...props }: RollProps & { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button roll-tile" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open && <RollDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
