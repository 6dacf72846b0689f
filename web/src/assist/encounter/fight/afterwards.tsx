import { useMemo } from "preact/hooks";
import { ask } from "../../../engine/engine";
import type { Spoils } from "../../../engine/types";
import { today } from "../../../lib/words";
import { titleOf } from "../../../store/bin";
import { useDraft } from "../../../store/draft";
import { Button } from "../../../ui/button";
import { Check, Select } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { PageFrame } from "../../../ui/page";
import { Counter, Input, typedNumber } from "../../../ui/taps";
import { toast } from "../../../ui/toast";
import { addressOf } from "../saved";
import { act, type FightProps, ofFight } from "./asking";
import "./fight.css";
import { Log } from "./log";

interface Share {
  to: string;
  count: number;
}

interface Typed {
  things?: Record<string, Share | undefined>;
  /** The keys of those who get none of the purse. */
  passedOver?: string[];
  arc?: string;
  rest?: boolean;
}

interface ThingProps {
  thing: Spoils["things"][number];
  share?: Share;
  takers: { id: string; name: string }[];
  onChange: (share: Share | undefined) => void;
}

const Thing = ({ thing: { name, count, price }, share, takers, onChange }: ThingProps) => (
  <li class="row bottom">
    <div class="grow">
      <Select
        label={[name, count > 1 && `×${count}`, price && `(${price})`].filter(Boolean).join(" ")}
        value={share?.to ?? ""}
        options={[{ id: "", name: "Left behind" }, ...takers]}
        onChange={(to) => onChange(to ? { to, count: share?.count ?? 1 } : undefined)}
      />
    </div>
    {share && count > 1 && (
      <Counter
        label={`number of ${name}`}
        value={share.count}
        min={1}
        max={count}
        onChange={(taken) => onChange({ ...share, count: taken })}
      />
    )}
  </li>
);

/** `#/npcs/ID/after`: what the fallen leave, arc points and rest. */
export function Afterwards(fight: FightProps) {
  const { saved, campaign } = fight;
  const [typed = {}, setTyped] = useDraft<Typed>("spoils");
  const [view, spoils] = useMemo(
    () =>
      [
        ask("fight", { ...ofFight(fight), part: "rows" }).result,
        ask("fight", { ...ofFight(fight), part: "spoils" }).result,
      ] as const,
    [saved.doc.text, campaign],
  );
  const takers = view?.rows.flatMap(({ foe, key, name }) => (foe ? [] : { id: key, name })) ?? [];
  const { things = [], purse } = spoils ?? {};
  const { passedOver = [] } = typed;
  const share = () => {
    const isDone = act(fight, {
      do: "share",
      things: things.flatMap(({ key }) => {
        const taken = typed.things?.[key];
        return taken ? { spoil: key, ...taken } : [];
      }),
      purse_to: takers.map(({ id }) => id).filter((id) => !passedOver.includes(id)),
      arc: typed.arc?.trim() ? typedNumber(typed.arc) : 0,
      rest: !!typed.rest,
      date: today(),
    });
    if (!isDone) return;
    setTyped(undefined);
    toast(
      campaign?.receive
        ? "It is in their journals. Send each character back to its player."
        : "It is in their journals.",
    );
  };
  return (
    <PageFrame title="After the fight">
      <div class="stack afterwards">
        <p class="row">
          <a class="button quiet" href={campaign?.address ?? addressOf(saved)}>
            <Icon name="back" />
            {campaign?.name ?? titleOf(saved.doc)}
          </a>
        </p>
        <h1>After the fight</h1>
        {takers.length === 0 ? (
          <p class="empty">
            There is no party to hand anything to. Bring this encounter into a campaign with one.
          </p>
        ) : (
          <>
            <h2 class="ruled">What the fallen leave</h2>
            {things.length === 0 && !purse && (
              <p class="empty">
                There is nothing to hand out. A foe's gear lies here once it is marked as out,{" "}
                <a href={`${addressOf(saved)}/run`}>in the fight</a>.
              </p>
            )}
            {purse && (
              <div role="group" aria-label="Who shares the purse">
                <p>
                  Their purses hold <strong>{purse}</strong>, split evenly among:
                </p>
                {takers.map(({ id, name }) => (
                  <Check
                    key={id}
                    checked={!passedOver.includes(id)}
                    onChange={(shares) =>
                      setTyped({
                        ...typed,
                        passedOver: shares ? passedOver.filter((other) => other !== id) : [...passedOver, id],
                      })
                    }
                  >
                    {name}
                  </Check>
                ))}
              </div>
            )}
            <ul class="spoils">
              {things.map((thing) => (
                <Thing
                  key={thing.key}
                  {...{ thing, takers }}
                  share={typed.things?.[thing.key]}
                  onChange={(taken) =>
                    setTyped({ ...typed, things: { ...typed.things, [thing.key]: taken } })
                  }
                />
              ))}
            </ul>
            <h2 class="ruled">For everyone</h2>
            <Input
              numeric
              label="Arc points"
              value={typed.arc ?? ""}
              onInput={(arc) => setTyped({ ...typed, arc })}
            />
            <Check checked={!!typed.rest} onChange={(rest) => setTyped({ ...typed, rest })}>
              They rest, and lose their fatigue
            </Check>
            <p>
              <Button kind="primary" icon="quill" onClick={share}>
                Write it into the journals
              </Button>
            </p>
          </>
        )}
        <Log {...fight} log={view?.log ?? []} />
      </div>
    </PageFrame>
  );
}
