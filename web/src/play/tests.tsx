import { count } from "../lib/words";
import { HitLocation, RollButton } from "./dice";
import { answerOf } from "./record";
import type { PlayProps, Roll } from "./types";

interface Skill {
  name: string;
  level: number;
  rolls: Roll[];
}

const anyRoll: Roll = {
  name: "Any roll",
  dice: 5,
  tn: 7,
  why: "Each die that reaches the target number is a success.",
};

const diceText = (rolls: Roll[]) => {
  const dice = rolls.map((roll) => roll.dice);
  const [least, most] = [Math.min(...dice), Math.max(...dice)];
  return least === most ? count(most, "die", "dice") : `${least}–${most} dice`;
};

const Tiles = ({ session, tests }: PlayProps & { tests: Omit<Skill, "level">[] }) => (
  <div class="roll-tiles">
    {tests.map(({ name, rolls }) => (
      <RollButton key={name} session={session} title={name} rolls={rolls}>
        <strong>{name}</strong> <span>{diceText(rolls)}</span>
      </RollButton>
    ))}
  </div>
);

/** Every skill and attribute, to tap and roll. */
export function Tests({ session }: PlayProps) {
  const { attributes, skills } = answerOf(session.ask("play_tests"));
  return (
    <>
      <section class="stack tight">
        <h2>Skills</h2>
        <Tiles session={session} tests={skills.filter(({ level }) => level > 0)} />
        <details>
          <summary>Untrained skills</summary>
          <Tiles session={session} tests={skills.filter(({ level }) => level === 0)} />
        </details>
        <p class="hint">
          Muster assumes that a skill test is the attribute plus the skill, at target number 7. You can change
          both before you roll.
        </p>
      </section>
      <section class="stack tight">
        <h2>Attributes</h2>
        <Tiles session={session} tests={attributes.map((roll) => ({ name: roll.name, rolls: [roll] }))} />
      </section>
      <section class="stack tight">
        <h2>Other rolls</h2>
        <RollButton session={session} title={anyRoll.name} rolls={[anyRoll]}>
          <strong>Any number of dice</strong>
        </RollButton>
        <HitLocation session={session} />
      </section>
    </>
  );
}
