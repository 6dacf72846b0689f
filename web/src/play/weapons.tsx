import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Gear, Stack } from "../engine/types";
import { capitalised } from "../lib/words";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { toast } from "../ui/toast";
import { Chips } from "../ui/taps";
import { RollButton } from "./dice";
import { answerOf, moveEdit, spendOne } from "./record";
import { MoreDialog } from "./trade";
import type { PlayProps } from "./types";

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
    onChange={(place) => session.edit([moveEdit(stack, place)])}
  />
);

export const placeName = (place: string, { places }: Stack) =>
  place === "held" && places.includes("one-handed") ? "Two hands" : (placeNames[place] ?? capitalised(place));

export function LoadWarnings({ gear: { warnings } }: { gear: Gear }) {
  const known = useRef(warnings);
  // The move that brings one may be far down the list.
  useLayoutEffect(() => {
    const fresh = warnings.filter((text) => !known.current.includes(text));
    known.current = warnings;
    if (fresh.length > 0) toast(fresh.join(" "));
  }, [warnings]);
  return (
    <>
      {warnings.map((text) => (
        <Notice key={text} tone="warning">
          {text}
        </Notice>
      ))}
    </>
  );
}

const inHand = ({ place }: Stack) => place === "held" || place === "one-handed";

/** What is thrown lies on the ground, until it is picked up. */
const Thrown = ({ session, stack }: PlayProps & { stack: Stack }) => (
  <div class="card row">
    <p class="grow">
      <strong>{stack.name}</strong> {stack.place === "dropped" ? "is on the ground" : `${stack.count} left`}
    </p>
    <span data-repeats>
      <Button
        disabled={stack.place === "dropped"}
        onClick={() => session.edit([moveEdit(stack, "dropped", 1)])}
      >
        Throw one
      </Button>
    </span>
  </div>
);

function Weapon({ session, stack, quiver }: PlayProps & { stack: Stack; quiver: ComponentChildren }) {
  const facts = [
    stack.reach && `Reach ${stack.reach}`,
    stack.range && `Range ${stack.range}`,
    stack.notes,
    !stack.proficient && "Not proficient: the pool is without your school level",
  ];
  return (
    <li class={inHand(stack) ? "card stack tight in-hand" : "card stack tight"}>
      <p>
        <strong>{stack.name}</strong> {stack.count > 1 && `×${stack.count} `}
        <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      </p>
      <div class="roll-tiles weapon-rolls">
        {stack.rolls?.map((roll) => (
          <RollButton
            key={roll.name}
            session={session}
            title={`${roll.name}: ${stack.name}`}
            rolls={[roll]}
            beside={
              roll.spends === "itself" ? <Thrown session={session} stack={stack} /> : roll.spends && quiver
            }
          >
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
          onClick={() => spendOne(session, stack)}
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
  const gear = session.pick(() => answerOf(session.ask("play_gear")));
  const near = gear.stacks.filter(({ place }) => place !== "stored" && place !== "loaded");
  // What is in hand on arriving comes first. After that the cards stay where the finger left them.
  const [first] = useState(() => new Set(near.filter(inHand).map(({ key }) => key)));
  const arms = near
    .filter(({ rolls }) => rolls)
    .sort((a, b) => Number(first.has(b.key)) - Number(first.has(a.key)));
  const ammunition = near.filter(({ kind }) => kind === "ammunition");
  const quiver = ammunition.length > 0 && (
    <ul class="stack tight">
      {ammunition.map((stack) => (
        <Ammunition key={stack.key} session={session} stack={stack} />
      ))}
    </ul>
  );
  return (
    <section class="stack tight" aria-label="Weapons">
      <LoadWarnings gear={gear} />
      {arms.length === 0 && (
        <p class="empty">No weapon is with you. Punches and kicks are among the manoeuvres.</p>
      )}
      <ul class="stack tight">
        {arms.map((stack) => (
          <Weapon key={stack.key} session={session} stack={stack} quiver={quiver} />
        ))}
      </ul>
      {quiver}
    </section>
  );
}
