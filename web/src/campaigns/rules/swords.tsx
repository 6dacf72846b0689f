import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, openCharacter } from "../../engine/engine";
import { reasonOf } from "../../engine/reason";
import type { View } from "../../engine/types";
import { Session } from "../../store/session";
import { PowerLevels, RulesForm, rowOf, tableOf } from "../../swords";
import type { Swords } from "../../engine/types";
import { Check } from "../../ui/fields";
import { Notice } from "../../ui/notice";
import type { BookRows } from "../../store/book";
import type { JsonFile } from "../api";
import { screen } from "./swords-screen";
import type { OwnItem, RulesProps, TableGame } from "./table-game";

/** A blank character with these rules as its own, so that the editor's controls can change them. */
function carrierOf({ power_level, ...rules }: JsonFile): Session<Swords> {
  const { result, error } = openCharacter({ game: "swords", rules, power_level });
  if (error) throw new Error(error.message);
  return new Session(result as View<Swords>);
}

const levelOf = (session: Session) => session.choice("power_level")?.value;

function facts(rules: JsonFile): [string, string][] {
  const session = carrierOf(rules);
  const used = session.view.form.rules;
  const level = rules.power_level ? rowOf(tableOf(session, "power_levels"), levelOf(session)) : undefined;
  const lines: [string, string][] = [
    ["Edition", rowOf(tableOf(session, "editions"), used.edition)?.name ?? used.edition],
    ["Power level", level ? `${level.name}, ${level.pcp} creation points` : "Each player chooses"],
  ];
  return used.name ? [...lines, ["House rules", used.name]] : lines;
}

const ruleChanges = (before: JsonFile | undefined, rules: JsonFile): string[] =>
  (before
    ? ask("diff", { kind: "rules", before, after: rules }).result
    : ask("rules_overview", { rules: { ...rules, power_level: undefined } }).result?.used.changes) ?? [];

function withoutFilledIn(before: JsonFile, rules: JsonFile): JsonFile {
  const [was, tables] = [before, rules].map((file) => (file as { tables?: BookRows }).tables);
  const wounds = Object.entries(tables?.wounds ?? {}).filter(([id]) => was?.wounds?.[id]);
  return { ...rules, tables: { ...tables, wounds: Object.fromEntries(wounds) } };
}

function ownItems(character: JsonFile, rules: JsonFile): OwnItem[] {
  const listed = ask("rules_own_items", {
    character,
    rules,
  });
  return (listed.result ?? []).map(({ item, ...shown }) => ({
    ...shown,
    adopt() {
      const { result, error } = ask("rules_adopt", { rules, item });
      if (error) throw new Error(reasonOf(error));
      return { ...result.rules };
    },
  }));
}

function Fields({ rules, onChange }: RulesProps) {
  const [session] = useState(() => carrierOf(rules));
  const [free, setFree] = useState(!rules.power_level);
  const { view, refusal } = session;
  const fixedLevel = view.character.rules?.power_level;
  useLayoutEffect(() => {
    if (fixedLevel) setFree(false);
  }, [fixedLevel]);
  const untouched = useRef(true);
  useLayoutEffect(() => {
    if (!untouched.current)
      onChange({ ...view.character.rules, power_level: free ? undefined : levelOf(session) });
    untouched.current = false;
  }, [view.text, free]);
  const used = view.form.rules;
  const edition = rowOf(tableOf(session, "editions"), used.edition);
  return (
    <>
      <div class="field">
        <span>Power level</span>
        {!free && <PowerLevels session={session} />}
        <Check checked={free} onChange={setFree}>
          Let each player choose their own
        </Check>
      </div>
      <Check
        checked={used.options.own_items !== "forbidden"}
        onChange={(allowed) => session.set("rules.options.own_items", allowed ? "allowed" : "forbidden")}
      >
        Let players enter items of their own, which are marked for you
      </Check>
      <details class="card">
        <summary>Edition and house rules: {edition?.name}</summary>
        <RulesForm session={session} />
      </details>
      {refusal && (
        <div role="alert" class="table-refusal">
          <Notice tone="error">
            <p>{reasonOf(refusal.failure)}</p>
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
  ruleChanges,
  withoutFilledIn,
  ownItems,
  screen,
};
