import { later } from "../../engine/later";
import { OptionCard } from "../../ui/cards";
import { withLoaded } from "../../ui/lazy";
import { Part } from "../parts";
import type { StepProps } from "../types";

const roles = later(() => import("./role-dialog"));

/** The three ways to begin. Each leads to the same steps, so the player can switch at any time. */
export function WaysIn({ session }: StepProps) {
  const planning = "plan" in session.mode;
  const played = session.pick(({ character }) => "history" in character || "condition" in character);
  return (
    <Part title="How will you build?">
      <div class="cards" role="group" aria-label="Ways to build">
        <OptionCard
          name="Work out my PCP for me"
          tag="recommended"
          body="Choose what you want, and the player creation points (PCP) follow."
          chosen={planning}
          onClick={() => session.setMode({ plan: true })}
        />
        {!played && (
          <OptionCard
            name="Start from a role"
            tag="quickest"
            body="Get a whole character, and change what you like."
            chosen={false}
            onClick={() => withLoaded(roles, ({ offerRoles }) => offerRoles(session))}
          />
        )}
        <OptionCard
          name="Spend the points by hand"
          body="Share them out first, as the book does."
          chosen={!planning}
          onClick={() => session.setMode({})}
        />
      </div>
    </Part>
  );
}
