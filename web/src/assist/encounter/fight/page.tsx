import { useMemo, useState } from "preact/hooks";
import { ask } from "../../../engine/engine";
import type { FightRow, FightView } from "../../../engine/types";
import { navigate } from "../../../lib/router";
import { titleOf } from "../../../store/bin";
import { useDraft } from "../../../store/draft";
import { Button } from "../../../ui/button";
import { Clashes } from "../../../ui/clashes";
import { Menu, type MenuItem } from "../../../ui/menu";
import { Notice } from "../../../ui/notice";
import { DeadEnd, PageFrame } from "../../../ui/page";
import { SharedRolls } from "../../../ui/shared-rolls";
import { toast } from "../../../ui/toast";
import { change, offerUndo } from "../changing";
import { Printout } from "../prepare";
import { addressOf, encounters } from "../saved";
import { act, type FightProps, ofFight } from "./asking";
import { Blow, type Chosen } from "./blow";
import { MoreDialog, Row } from "./combatant";
import "./fight.css";
import { Log } from "./log";

function moreFor(fight: FightProps): MenuItem[] {
  const { saved, campaign } = fight;
  const heal = () => {
    const step = change(saved.id, { do: "heal" });
    if (step) offerUndo(saved.id, step, "Every foe is healed, rested and on their feet.");
    else toast("No foe is hurt or tired.");
  };
  const end = () => act(fight, { do: "end" }) && navigate(`${addressOf(saved)}/after`);
  return [
    { label: "End the fight", icon: "check", run: end },
    { label: "Heal every foe", icon: "plus", run: heal },
    { label: "Prepare", icon: "quill", run: () => navigate(addressOf(saved)) },
    ...(campaign
      ? [{ label: campaign.name, icon: "back" as const, run: () => navigate(campaign.address) }]
      : []),
  ];
}

function Fighting({ view, ...fight }: FightProps & { view: FightView }) {
  const { saved, campaign } = fight;
  const [draft = {}, choose] = useDraft<Chosen>("blow");
  const [opened, open] = useState<string>();
  const standing = (key?: string) => view.rows.find((row) => row.key === key && !row.out);
  // What was chosen for someone who has since left the fight is void.
  const chosen = [draft.attacker, draft.target].every((key) => !key || standing(key))
    ? draft
    : { isReal: draft.isReal };
  const attacker = standing(chosen.attacker ?? view.next);
  const target = standing(chosen.target ?? attacker?.target);
  const more = view.rows.find(({ key }) => key === opened);
  const { isReal } = chosen;
  const rows = (label: string, list: FightRow[]) =>
    list.length > 0 && (
      <ul class="combatants" aria-label={label}>
        {list.map((row) => (
          <Row
            key={row.key}
            row={row}
            role={row === attacker ? "attacker" : row === target ? "target" : undefined}
            onAttack={() => choose({ isReal, attacker: row.key })}
            onTarget={() =>
              choose({ isReal, attacker: row === attacker ? target?.key : attacker?.key, target: row.key })
            }
            onMore={() => open(row.key)}
          />
        ))}
      </ul>
    );
  const nextRound = () => act(fight, { do: "round" }) && choose({ isReal });
  const isWon = view.rows.some(({ foe }) => foe) && view.rows.every(({ foe, out }) => !foe || out);
  const own = new Set(view.log.map(({ id }) => id));
  const playersRolls = campaign?.rolls?.filter(({ id }) => !own.has(id)) ?? [];
  return (
    <div class="stack tight encounter">
      <div class="row fight-head">
        <h1 class="grow">
          {titleOf(saved.doc)} <span class="hint">Round {view.round}</span>
        </h1>
        <Button onClick={nextRound}>Next round</Button>
        <Menu label="More for this fight" items={() => moreFor(fight)} />
      </div>
      <Clashes editing={encounters.editing(saved.id)} />
      {view.unreadable.map((text) => (
        <Notice key={text} tone="warning">
          {text}
        </Notice>
      ))}
      <div class="fight">
        <div class="stack tight">
          {rows(
            "The party",
            view.rows.filter(({ foe }) => !foe),
          )}
          {rows(
            "The foes",
            view.rows.filter(({ foe }) => foe),
          )}
          {view.rows.length === 0 && <p class="empty">Nobody is in this encounter.</p>}
          <Log {...fight} log={view.log} />
          <SharedRolls rolls={playersRolls} />
        </div>
        {attacker && target ? (
          <Blow
            {...fight}
            {...{ attacker, target, chosen }}
            onChoose={(next) =>
              // Once anything is chosen, news from a player must not change who strikes whom.
              choose(
                next && Object.keys(next).some((key) => key !== "isReal")
                  ? { ...next, attacker: attacker.key, target: target.key }
                  : next,
              )
            }
          />
        ) : (
          <div class="blow card row">
            <p class="grow">
              {isWon
                ? "Every foe is out."
                : attacker
                  ? `Choose a target for ${attacker.name}.`
                  : "Everyone has had a turn. Tap a name for another blow."}
            </p>
            {isWon && (
              <Button kind="primary" onClick={moreFor(fight)[0]?.run}>
                End the fight
              </Button>
            )}
            {!isWon && !attacker && (
              <Button kind="primary" onClick={nextRound}>
                Start round {view.round + 1}
              </Button>
            )}
          </div>
        )}
      </div>
      {more && <MoreDialog {...fight} row={more} onClose={() => open(undefined)} />}
    </div>
  );
}

/** `#/npcs/ID/run`. */
export function FightPage(fight: FightProps) {
  const { saved, campaign } = fight;
  const { result, error } = useMemo(
    () => ask("fight", { ...ofFight(fight), part: "rows" }),
    [saved.doc.text, campaign],
  );
  if (error)
    return (
      <DeadEnd title="This fight cannot be run">
        <p>{error.plain}</p>
      </DeadEnd>
    );
  return (
    <PageFrame title={titleOf(saved.doc)}>
      <Fighting {...fight} view={result} />
      <Printout saved={saved} />
    </PageFrame>
  );
}
