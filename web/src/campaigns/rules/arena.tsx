import { useId } from "preact/hooks";
import { ask, openCharacter } from "../../engine/engine";
import { OptionCard } from "../../ui/cards";
import { useTyping } from "../../ui/typing";
import type { JsonFile } from "../api";
import type { RulesProps, TableGame } from "./table-game";

const game = "arena";

const kindsOfDice = () => ask("tables", { game }).result?.dice ?? {};

/** The browser will not submit the form while this holds anything but a whole number. */
function RerollLimit({ rules, onChange }: RulesProps) {
  const id = useId();
  const typing = useTyping(String((rules.max_rerolls as number | undefined) ?? ""), (text) => {
    if (/^\s*\d*\s*$/.test(text)) onChange({ ...rules, max_rerolls: text.trim() ? Number(text) : undefined });
  });
  return (
    <div class="field">
      <label for={id}>Rerolls for each player</label>
      <input
        {...typing}
        id={id}
        inputMode="numeric"
        pattern="\s*\d*\s*"
        autocomplete="off"
        placeholder="No limit"
        aria-describedby={`${id}-hint`}
      />
      <p class="hint" id={`${id}-hint`}>
        A player can keep the best of their rolls. With 0 the first roll stands, and a blank sets no limit.
      </p>
    </div>
  );
}

const Fields = ({ rules, onChange }: RulesProps) => (
  <>
    <div class="field">
      <span>Dice</span>
      <div class="cards" role="group" aria-label="Dice">
        {Object.entries(kindsOfDice()).map(([id, { name, note }]) => (
          <OptionCard
            key={id}
            name={name}
            body={note}
            chosen={rules.dice === id}
            onClick={() => onChange({ ...rules, dice: id })}
          />
        ))}
      </div>
    </div>
    <RerollLimit rules={rules} onChange={onChange} />
  </>
);

function facts(rules: JsonFile): [string, string][] {
  const used = openCharacter({ game }, rules).result?.form.rules as { dice: string; max_rerolls?: number };
  const limit = used.max_rerolls;
  return [
    ["Dice", rules.dice ? (kindsOfDice()[used.dice]?.name ?? used.dice) : "Each player chooses"],
    ["Rerolls", limit === undefined ? "No limit" : limit === 0 ? "None" : `At most ${limit}`],
  ];
}

function ruleChanges(before: JsonFile | undefined, rules: JsonFile): string[] {
  const lines = (of: JsonFile) => facts(of).map(([label, value]) => `${label}: ${value}.`);
  return before ? lines(rules).filter((line) => !lines(before).includes(line)) : [];
}

export const arena: TableGame = {
  blurb: "The table deals the dice, and you limit the rerolls.",
  startingRules: { game, dice: "documented", max_rerolls: 3 },
  Fields,
  facts,
  ruleChanges,
  dealsDice: true,
};
