// One Song of Swords character on the game master's screen. Every figure is the engine's.
import { capitalised, count, signed } from "../../lib/words";
import type { Session } from "../../store/session";
import { tableOf } from "../../swords";
import type { Stack, Swords } from "../../engine/types";
import type { GameScreen } from "./table-game";

interface Cover {
  cutting: number;
  piercing: number;
  bludgeoning: number;
}

const shownOf = (session: Session) => (session as Session<Swords>).view.form.sheet;

/** The few figures that a game master keeps asking for. */
function vitals(session: Session) {
  const { condition: now } = shownOf(session);
  return [
    {
      label: "Pool",
      value: now.cp_after_pain,
      alarming: now.cp_losses.length > 0 && now.cp_after_pain === 0,
    },
    {
      label: "Pain",
      value: now.pain_is_total ? "All" : now.total_pain,
      alarming: now.pain_is_total || now.total_pain > now.grit,
    },
    { label: "Bleed", value: now.total_bleed, alarming: now.total_bleed > 0 },
    { label: "Health", value: now.health, alarming: now.health_lost > 0 },
    { label: "Fatigue", value: now.fatigue, alarming: false },
  ];
}

/** Each set of values with the places that have it, the best cover first. */
function armourGroups(session: Session<Swords>): [string, string[]][] {
  const armour = session.listing("armour");
  const spots = tableOf(session, "hit_locations").flatMap(({ id, name }): [string, Cover | undefined][] => {
    const [both, place] = [armour[id], name.toLowerCase()];
    return both?.left
      ? [
          [`left ${place}`, both.left],
          [`right ${place}`, both.right],
        ]
      : [[place, both]];
  });
  const groups = new Map<string, string[]>();
  const total = (cover?: Cover) => (cover ? cover.cutting + cover.piercing + cover.bludgeoning : 0);
  for (const [place, cover] of spots.sort((a, b) => total(b[1]) - total(a[1]))) {
    const values = cover && total(cover) ? `${cover.cutting}/${cover.piercing}/${cover.bludgeoning}` : "None";
    groups.set(values, [...(groups.get(values) ?? []), place]);
  }
  return [...groups];
}

function Armour({ session }: { session: Session<Swords> }) {
  const groups = armourGroups(session);
  return (
    <dl class="screen-lines" aria-label="Armour">
      {groups.map(([values, places]) => (
        <div key={values}>
          <dt>{values === "None" && groups.length === 1 ? "No armour" : values}</dt>
          <dd>
            {values !== "None" || places.length < 6
              ? capitalised(places.join(", "))
              : groups.length > 1 && "All the rest"}
          </dd>
        </div>
      ))}
    </dl>
  );
}

const isInHand = ({ place }: Stack) => place === "held" || place === "one-handed";

function Weapons({ session }: { session: Session }) {
  const stacks = session.ask("play_gear").result?.stacks ?? [];
  const atHand = stacks.filter(({ place }) => place !== "stored");
  const arms = atHand.filter(({ rolls }) => rolls).sort((a, b) => Number(isInHand(b)) - Number(isInHand(a)));
  return (
    <ul class="screen-arms" aria-label="Weapons">
      {arms.length === 0 && <li>Unarmed</li>}
      {arms.map((arm) => (
        <li key={arm.key}>
          <strong>{arm.name}</strong>{" "}
          <span class="hint">
            {[isInHand(arm) ? "in hand" : arm.place, arm.reach && `reach ${arm.reach}`]
              .filter(Boolean)
              .join(", ")}
          </span>
          <br />
          {arm.rolls
            ?.map(({ name, tn, damage }) => `${name}\u00a0${tn}${damage ? ` (${damage})` : ""}`)
            .join(" · ")}
        </li>
      ))}
      {atHand
        .filter(({ kind }) => kind === "ammunition")
        .map(({ key, name, count: shots }) => (
          <li key={key}>
            <strong>{name}</strong> {count(shots, "shot")}
          </li>
        ))}
    </ul>
  );
}

function Details({ session }: { session: Session }) {
  const { condition: now, derived, purse, arc } = shownOf(session);
  return (
    <>
      {now.cp_losses.length > 0 && (
        <p class="hint">
          Full pool {derived.cp}; {now.cp_losses.map(({ text, by }) => `${text}: ${signed(by)}`).join("; ")}
        </p>
      )}
      <p>
        Toughness <strong>{derived.tou}</strong> · Grit <strong>{now.grit}</strong> · Adroitness{" "}
        <strong>{derived.adr}</strong> · Mobility <strong>{now.mob}</strong>
      </p>
      {now.wounds.length > 0 && (
        <ul class="screen-wounds" aria-label="Wounds">
          {now.wounds.map(({ place, text }) => (
            <li>
              <strong>{place}.</strong> {text}
            </li>
          ))}
        </ul>
      )}
      <Weapons session={session} />
      <Armour session={session as Session<Swords>} />
      <p class="screen-means">
        {count(arc.left, "arc point")} · {purse.text}
      </p>
    </>
  );
}

export const screen: GameScreen = {
  vitals,
  Details,
  legend:
    "A weapon shows its target numbers, and its damage with the bonus added. Armour is against a swing: cutting/piercing/bludgeoning.",
};
