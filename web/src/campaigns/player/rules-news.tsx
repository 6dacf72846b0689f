import { untracked } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Session } from "../../store/session";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import type { Place } from "../api";
import { Changes, Sentences } from "../changes";
import { amend, recall } from "../memory";
import { changesUnder, tableGames } from "../rules";

function newsOf(key: string, { table, seat }: Place, session: Session) {
  const { earlierRules, rulesSeen } = recall(key) ?? {};
  if (!earlierRules)
    return { rules: [], sheet: rulesSeen === table.version ? [] : (seat.rule_changes ?? []) };
  const game = tableGames[table.game];
  return {
    rules:
      game?.ruleChanges(earlierRules, game.withoutFilledIn?.(earlierRules, table.rules) ?? table.rules) ?? [],
    sheet: changesUnder({ ...table, rules: earlierRules }, table.rules, session.view.text),
  };
}

/** What the game master has changed, and what that does to this character. It stays until it is dismissed. */
export function RulesNews({ linkKey, place, session }: { linkKey: string; place: Place; session: Session }) {
  const { version } = place.table;
  const [dismissed, setDismissed] = useState<number>();
  const { rules, sheet } = useMemo(
    () => untracked(() => newsOf(linkKey, place, session)),
    [version, session],
  );
  if (dismissed === version || rules.length + sheet.length === 0) return null;
  const dismiss = () => {
    amend(linkKey, { earlierRules: undefined, rulesSeen: version });
    setDismissed(version);
  };
  return (
    <Notice tone="warning">
      <p>The game master has changed the rules.</p>
      <Sentences lines={rules} />
      {sheet.length > 0 ? (
        <Changes title="Your character" changes={sheet} />
      ) : (
        <p>Your sheet is as it was.</p>
      )}
      <p>
        <Button onClick={dismiss}>I have seen it</Button>
      </p>
    </Notice>
  );
}
