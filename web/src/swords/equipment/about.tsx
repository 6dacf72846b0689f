import { Figures } from "../parts";
import { Rules } from "../rule-notes";
import { type Item, type Row, tableOf } from "../tables";
import type { StepProps } from "../types";
import { figuresOf } from "./figures";

const attack =
  "An attack of 7 (+1c) has target number 7, where lower is better, and +1 cutting damage; p is piercing and b is bludgeoning.";

const keys: Record<string, string | undefined> = {
  melee: `${attack} A defence of 7 (1) has target number 7 and guard 1. Reach runs from H (hand) through S, M and L (short, medium and long) to VL, EL and LL, each longer than the last.`,
  missile: attack,
  armour: "These are its armour values against each type of damage. Higher is better.",
  shield: `Block is a target number. ${attack}`,
};

/** "Draw 2" and "Layer 2 (Belly, Sides)" are the qualities Draw and Layer. */
const nameOf = (quality: string) => quality.replace(/\s+[\d(].*$/, "");

/** What an item's figures and qualities mean. */
export function About({ session, item }: StepProps & { item: Row<Item> }) {
  const qualities = tableOf(session, "qualities");
  const rules = (item.qualities ?? []).map((title) => {
    const name = nameOf(title);
    return {
      name,
      title,
      effect: qualities.find(({ id }) => id.replaceAll(" ", "-") === name.toLowerCase().replaceAll(" ", "-"))
        ?.effect,
    };
  });
  return (
    <>
      <Figures figures={[["Price", item.price], ...figuresOf(item)]} />
      <p class="hint">
        {keys[item.kind]} In gold, silver and copper, {session.pick(({ details }) => details.coin_rates)}.
      </p>
      {item.origin && <p class="hint">This is not as the book has it. Its source: {item.origin}.</p>}
      {rules.length > 0 && (
        <section class="stack tight">
          <h3>Qualities</h3>
          <Rules session={session} rules={rules} />
          <p class="hint">Your rulebook describes each in full. A note of yours goes on the sheet.</p>
        </section>
      )}
    </>
  );
}
