import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { Chips } from "./controls";
import { RollButton } from "./dice";
import { answerOf, spendOne } from "./record";
import { MoreDialog } from "./trade";
import type { Gear, PlayProps, Stack } from "./types";

const placeNames: Record<string, string | undefined> = {
  held: "In hand",
  "one-handed": "One hand",
  loaded: "On a mount",
};

export const Places = ({
  session,
  stack,
  places = stack.places,
}: PlayProps & { stack: Stack; places?: string[] }) => (
  <Chips
    label={`Where ${stack.name} is`}
    value={stack.place}
    options={places}
    nameOf={(place) => placeName(place, stack)}
    onChange={(place) => session.set(`condition.carry.${stack.key}`, place)}
  />
);

export const placeName = (place: string, { places }: Stack) =>
  place === "held" && places.includes("one-handed")
    ? "Two hands"
    : (placeNames[place] ?? place.charAt(0).toUpperCase() + place.slice(1));

export const LoadWarnings = ({ gear }: { gear: Gear }) => (
  <>
    {gear.warnings.map((text) => (
      <Notice key={text} tone="warning">
        {text}
      </Notice>
    ))}
  </>
);

function Weapon({ session, stack }: PlayProps & { stack: Stack }) {
  const facts = [
    stack.reach && `Reach ${stack.reach}`,
    stack.range && `Range ${stack.range}`,
    stack.notes,
    !stack.proficient && "Not proficient: the pool is without your school level",
  ];
  const inHand = stack.place === "held" || stack.place === "one-handed";
  return (
    <li class={inHand ? "card stack tight in-hand" : "card stack tight"}>
      <p>
        <strong>{stack.name}</strong> {stack.count > 1 && `×${stack.count} `}
        <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      <div class="roll-tiles weapon-rolls">
        {stack.rolls?.map((roll) => (
          <RollButton key={roll.name} session={session} title={`${roll.name}: ${stack.name}`} rolls={[roll]}>
            <strong>
              {roll.name} TN {roll.tn}
            </strong>{" "}
            <span>{roll.damage ?? (roll.guard === undefined ? "" : `guard ${roll.guard}`)}</span>
          </RollButton>
        ))}
      </div>
      <Places
        session={session}
        stack={stack}
        places={stack.places.filter((place) => place !== "stored" && place !== "loaded")}
      />
    </li>
  );
}

function Ammunition({ session, stack }: PlayProps & { stack: Stack }) {
  const [adding, setAdding] = useState(false);
  return (
    <li class="card row">
      <p class="grow">
        <strong>{stack.name}</strong> <span class={stack.count ? undefined : "over"}>{stack.count} left</span>
      </p>
      <Button
        kind="quiet"
        icon="plus"
        label={`Recover or buy ${stack.name}`}
        onClick={() => setAdding(true)}
      />
      <span data-repeats>
        <Button
          label={`Spend one ${stack.name}`}
          disabled={stack.count === 0}
          onClick={() => spendOne(session, stack.key)}
        >
          Spend one
        </Button>
      </span>
      {adding && <MoreDialog session={session} stack={stack} onClose={() => setAdding(false)} />}
    </li>
  );
}

/** The weapons, shields and ammunition that the character has with them. */
export function Weapons({ session }: PlayProps) {
  const gear = answerOf<Gear>(session, "play_gear");
  const near = gear.stacks.filter(({ place }) => place !== "stored" && place !== "loaded");
  const arms = near.filter(({ rolls }) => rolls);
  return (
    <section class="stack tight" aria-label="Weapons">
      <LoadWarnings gear={gear} />
      {arms.length === 0 && (
        <p class="empty">No weapon is with you. Punches and kicks are among the manoeuvres.</p>
      )}
      <ul class="stack tight">
        {arms.map((stack) => (
          <Weapon key={stack.key} session={session} stack={stack} />
        ))}
        {near
          .filter(({ kind }) => kind === "ammunition")
          .map((stack) => (
            <Ammunition key={stack.key} session={session} stack={stack} />
          ))}
      </ul>
    </section>
  );
}
