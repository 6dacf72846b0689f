import { figure, signed } from "../lib/words";
import { Button } from "../ui/button";
import { Counter } from "../ui/taps";
import { Toggle } from "./controls";
import { useSpent } from "./spent";
import type { PlayProps } from "./types";

/** The five figures that a fight turns on. */
export function Vitals({ session }: PlayProps) {
  const now = session.pick(({ form }) => form.sheet.condition);
  const figures: [string, string, boolean][] = [
    [now.prone ? "Pool, prone" : "Pool", String(now.cp_after_pain), now.cp_losses.length > 0],
    [
      "Pain / Grit",
      `${now.pain_is_total ? "total" : now.total_pain} / ${now.grit}`,
      now.felt_pain > 0 || now.pain_is_total,
    ],
    ["Bleed", String(now.total_bleed), now.total_bleed > 0],
    ["Health", figure(now.health), now.health_lost > 0],
    [now.fatigue_level > 0 ? now.fatigue_name : "Fatigue", String(now.fatigue), now.fatigue_level > 0],
  ];
  return (
    <dl class="play-vitals" aria-live="polite">
      {figures.map(([label, value, hurt], index) => (
        <div key={index} class={hurt ? "over" : undefined}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function DiceLeft({ session, pool }: PlayProps & { pool: number }) {
  const [spent, setSpent] = useSpent(session);
  const left = Math.max(0, pool - spent);
  return (
    <div class="row pool-controls">
      <div class="labelled-counter">
        <span aria-hidden="true">Dice left</span>
        <Counter label="dice left" value={left} max={pool} onChange={(dice) => setSpent(pool - dice)} />
      </div>
      <Button disabled={spent === 0} onClick={() => setSpent(0)}>
        Next round
      </Button>
    </div>
  );
}

/** The combat pool as it stands, and why. */
export function Pool({ session }: PlayProps) {
  const { now, full, sum, conditions, toughness } = session.pick(({ form: { sheet } }) => ({
    now: sheet.condition,
    full: sheet.derived.cp,
    sum: sheet.sums.cp,
    conditions: sheet.conditions.cp ?? [],
    toughness: sheet.derived.tou,
  }));
  return (
    <section class="card pool" aria-label="Combat pool">
      {/* First, so that a new line of reasons does not move them from under the finger. */}
      <div class="row pool-controls">
        <Toggle on={now.prone} onChange={(prone) => session.set("condition.prone", prone)}>
          Prone
        </Toggle>
        <div class="labelled-counter">
          <span aria-hidden="true">Fatigue</span>
          <Counter
            label="fatigue"
            value={now.fatigue}
            onChange={(value) => session.set("condition.fatigue", value)}
          />
        </div>
      </div>
      <DiceLeft session={session} pool={now.cp_after_pain} />
      <p class="pool-figure">
        <strong>{now.cp_after_pain}</strong> Combat pool
      </p>
      <ul class="pool-why">
        <li>
          Full pool {full}
          {sum && <span class="hint">: {sum}</span>}
        </li>
        {now.cp_losses.map(({ text, by }) => (
          <li key={text} class="over">
            {signed(by)} {text}
          </li>
        ))}
        {conditions.map((text) => (
          <li key={text} class="hint">
            Not counted: {text}
          </li>
        ))}
        <li class="hint">
          Mobility {now.mob}, Toughness {toughness}
        </li>
      </ul>
    </section>
  );
}

/** Health, fatigue and Grit. */
export function Stamina({ session }: PlayProps) {
  const now = session.pick(({ form }) => form.sheet.condition);
  const fatigue = [
    `${now.fatigue_name}.`,
    now.next_fatigue !== undefined && `Worse at ${now.next_fatigue}.`,
    now.fatigue_percent !== 100 && `Your load makes it come ${now.fatigue_percent / 100} times as fast.`,
  ];
  const rows = [
    { key: "health_lost", label: "Health lost", hint: `${figure(now.health)} left.` },
    { key: "fatigue", label: "Fatigue", hint: fatigue.filter(Boolean).join(" ") },
    { key: "extra_grit", label: "Grit gained", hint: `${now.grit} in all.` },
  ] as const;
  return (
    <section class="stack tight" aria-label="Health and fatigue">
      {rows.map(({ key, label, hint }) => (
        <div key={key} class="row">
          <p class="grow">
            <strong>{label}</strong> <span class="hint">{hint}</span>
          </p>
          <Counter
            label={label.toLowerCase()}
            value={now[key]}
            onChange={(value) => session.set(`condition.${key}`, value)}
          />
        </div>
      ))}
      {now.fatigue > 0 && (
        <div class="row send">
          <Button
            disabled={now.rest === 0}
            onClick={() => session.edit([{ field: "condition.fatigue", action: "remove", value: now.rest }])}
          >
            {now.rest > 0 ? `Rest: −${now.rest} fatigue` : "Too laden to rest"}
          </Button>
          <Button onClick={() => session.set("condition.fatigue", 0)}>Clear fatigue</Button>
        </div>
      )}
    </section>
  );
}
