import type { ArenaSheet, Rolled } from "../../engine/types";

export function Vitals({ sheet, health }: { sheet: ArenaSheet; health: Rolled["health"] }) {
  const figures: [string, number | null | undefined][] = [
    ["Health while creating", health.shown],
    ["Health in play", health.final],
    ["Spell points", sheet.spell_points],
    ["Fatigue", sheet.fatigue],
    ["Gold", sheet.gold],
  ];
  return (
    <section class="stack tight roll-vitals" aria-label="Health and more">
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value ?? "not typed in"}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        The game shows one health while you create, and counts your final Endurance only when play begins.
      </p>
    </section>
  );
}
