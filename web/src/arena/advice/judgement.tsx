import type { StepProps } from "../types";
import { counselOf } from "./counsel";

/** Keep this roll, or roll again. */
export function Judgement({ session }: StepProps) {
  const { roll, basis } = counselOf(session);
  return roll ? (
    <div class={roll.keep ? "judgement keep" : "judgement"}>
      <p role="status" aria-label="Advice on this roll">
        <strong>{roll.text}</strong>
      </p>
      <p class="hint">{basis}</p>
    </div>
  ) : null;
}
