// A table as its encounters see it.
import { effect } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import { messageOf } from "../../lib/words";
import { store } from "../../store/browser";
import type { Campaign, CampaignHost } from "../../store/campaign";
import { campaigns } from "../../store/campaigns";
import { toast, useWarning } from "../../ui/toast";
import type { Party } from "../api";
import { thisDevice } from "../device";
import type { Live } from "../live";
import { gmLinkOf } from "../memory";
import { Absent } from "../secret-link";
import { useLive } from "../use-live";
import { EncounterSync, type Synced } from "./encounter-sync";
import { handedIn } from "./seats";

const encounters = store.of<Synced>("encounter");

/** Sends a few taps as one. */
const pause = 150;

/** Runs after each change on either side. Gives why the table lacks something, if it does. */
export function useEncounterSync(live: Live<Party>): string | undefined {
  const sync = useMemo(() => new EncounterSync({ live, encounters, device: thisDevice() }), [live]);
  useEffect(() => {
    const stop = effect(() => {
      const causes = [encounters.all(), live.value, live.problem];
      const timer = setTimeout(() => void sync.run(), pause, causes);
      return () => clearTimeout(timer);
    });
    return () => {
      stop();
      void sync.run();
    };
  }, [sync]);
  return sync.refusal.value;
}

async function addRows(live: Live<Party>, tables: object): Promise<void> {
  if (!live.value) return;
  const { version, name, rules } = live.value.table;
  const { result, error } = ask("rules_merge", { rules, other: { tables } });
  if (error) throw new Error(error.plain);
  await live.send("PUT table", { version, name, rules: result.rules });
}

export const campaignAt = (live: Live<Party>, party: Party): Campaign => ({
  name: party.table.name,
  address: `#/gm/${live.key}`,
  belonging: {
    table: party.table.id,
    campaign: campaigns.all().find(({ about }) => about.table === party.table.id)?.id,
  },
  rules: party.table.rules,
  party: handedIn(party).map(({ number, player, character = {} }) => ({
    key: `${number}:${player}`,
    player,
    character,
  })),
  rolls: party.rolls ?? [],
  addRows: (tables) =>
    void addRows(live, tables).catch((error: unknown) =>
      toast(`That is not in the table's rules yet. Its page offers it again. ${messageOf(error)}`),
    ),
});

export function TableHost({ belonging, children }: ComponentProps<CampaignHost["Host"]>) {
  const { key = "", name = "" } = gmLinkOf(belonging.table) ?? {};
  const live = useLive<Party>(key, "table");
  const { value: party, problem } = live;
  const reason = useEncounterSync(live) ?? problem?.message;
  useWarning(reason && `The players do not see this yet. ${reason}`);
  const campaign = useMemo(
    (): Campaign =>
      party
        ? campaignAt(live, party)
        : { name, address: `#/gm/${key}`, belonging, rules: {}, party: [], addRows: () => undefined },
    [party],
  );
  if (party ?? problem) return <>{children(campaign)}</>;
  return <Absent linkKey={key} />;
}
