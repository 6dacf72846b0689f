import { tables } from "../tables";
import type { StepProps } from "../types";
import { counselOf } from "./counsel";

/** The best race and gender for the class, and what that rests on. */
export function Origins({ session }: StepProps) {
  const { origins = [], basis } = counselOf(session);
  const best = origins
    .filter(({ place }) => place === 1)
    .map(({ race, gender }) => `${tables().races[race]?.name ?? race} ${gender}`);
  return basis ? (
    <p class="hint">
      <strong class="counsel">Best for your class: {best.join(", ")}.</strong> {basis}
    </p>
  ) : null;
}

/** A race's place for the class, with the character's gender. */
export function Rank({ session, race }: StepProps & { race: string }) {
  const gender = session.pick(({ form }) => form.sheet.gender);
  const origin = counselOf(session).origins?.find((one) => one.race === race && one.gender === gender);
  return origin ? <span class="counsel">{origin.text}.</span> : null;
}
