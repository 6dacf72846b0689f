import { useLayoutEffect, useState } from "preact/hooks";
import { openCharacter } from "../../engine/engine";
import type { View } from "../../engine/types";
import { Session } from "../../store/session";
import { PowerLevels, RulesForm } from "../../swords/steps/campaign";
import { rowOf, tablesOf } from "../../swords/tables";
import type { RulesUsed, Swords } from "../../swords/types";
import { Check } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import type { JsonFile } from "../api";
import type { RulesProps, TableGame } from "./table-game";

/** A blank character with these rules as its own, so that the editor's controls can change them. */
function carrierOf({ power_level, ...rules }: JsonFile): Session<Swords> {
  const { result, error } = openCharacter({ game: "swords", rules, power_level });
  if (error) throw new Error(error.message);
  return new Session(result as View<Swords>);
}

const levelOf = (session: Session) => session.choice("power_level")?.value;

function facts(rules: JsonFile): [string, string][] {
  const session = carrierOf(rules);
  const tables = tablesOf(session);
  const used = session.view.form.rules as RulesUsed;
  const level = rules.power_level ? rowOf(tables.power_levels, levelOf(session)) : undefined;
  const lines: [string, string][] = [
    ["Edition", rowOf(tables.editions, used.edition)?.name ?? used.edition],
    ["Power level", level ? `${level.name}, ${level.pcp} creation points` : "Each player chooses"],
  ];
  for (const { id, name, values } of tables.options) {
    const value = String(used.options[id]);
    if (used.changed_options.includes(id)) lines.push([name, values?.[value] ?? value]);
  }
  if (used.changed_tables.length > 0) {
    const changes = used.changed_tables.join(", ").replaceAll("_", " ");
    lines.push([used.name ? `House rules: ${used.name}` : "House rules", `Changes to ${changes}`]);
  }
  return lines;
}

function Fields({ rules, onChange }: RulesProps) {
  const [session] = useState(() => carrierOf(rules));
  const [free, setFree] = useState(!rules.power_level);
  const { view, refusal } = session;
  useLayoutEffect(() => {
    onChange({ ...view.character.rules, power_level: free ? undefined : levelOf(session) });
  }, [view, free]);
  const edition = rowOf(tablesOf(session).editions, (view.form.rules as RulesUsed).edition);
  return (
    <>
      <div class="field">
        <span>Power level</span>
        {!free && <PowerLevels session={session} />}
        <Check checked={free} onChange={setFree}>
          Let each player choose their own
        </Check>
      </div>
      <details class="card">
        <summary>Edition and house rules: {edition?.name}</summary>
        <RulesForm session={session} />
      </details>
      {refusal && (
        <div role="alert">
          <Notice tone="error">
            <p>{refusal.failure.message}</p>
          </Notice>
        </div>
      )}
    </>
  );
}

export const swords: TableGame = {
  blurb: "You set the power level, the edition and any house rules.",
  startingRules: { power_level: "medium" },
  Fields,
  facts,
  // Left out where the table fixes it, so that the character follows a change.
  startingChoices: ({ table }) => (table.rules.power_level ? { power_level: undefined } : {}),
};
