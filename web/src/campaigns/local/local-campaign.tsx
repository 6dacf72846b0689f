// A campaign that is kept in this browser alone.
import { batch } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../../engine/engine";
import { versions } from "../../store/browser";
import type { Campaign, CampaignHost } from "../../store/campaign";
import { addressOfCampaign, campaignOf, campaigns } from "../../store/campaigns";
import { type Character, characters } from "../../store/characters";
import { isShared } from "../../store/versions";
import { toast } from "../../ui/toast";
import { type RuleSet, sets } from "../../workshop";
import type { Table } from "../api";

/** In the order of their coming, which play does not change. */
export const partyOf = ({ id }: RuleSet) =>
  characters
    .all()
    .filter((character) => campaignOf(character) === id)
    .sort((a, b) => a.created - b.created);

/** Whether it came from a player, and has changed here since. */
export function isUnsent(character: Character): boolean {
  const known = versions.of(character).filter(isShared);
  return known.length > 0 && !known.some(({ text }) => text === character.text);
}

/** So that a character is checked and shown here just as it would be online. */
export const asTable = ({ id, name, value, doc }: RuleSet): Table => ({
  id,
  name,
  game: "swords",
  rules: { ...value },
  version: doc.updated,
});

function addRows({ id, value }: RuleSet, tables: object): void {
  const { result, error } = ask("rules_merge", { rules: value, other: { tables } });
  if (error) toast(error.plain);
  else campaigns.editing(id).edit({ text: JSON.stringify(result.rules) });
}

export function useLocalCampaign(set: RuleSet): Campaign {
  const party = partyOf(set).map(({ id, text }) => ({ key: id, player: "", character: text }));
  return useMemo(
    () => ({
      name: set.name,
      address: addressOfCampaign(set.id),
      belonging: { campaign: set.id },
      rules: set.value,
      party,
      receive: (files) =>
        batch(() => {
          for (const [id, theirs] of Object.entries(files)) {
            const base = party.find(({ key }) => key === id)?.character;
            characters.change(id, { merge: { base, theirs } });
          }
        }),
      addRows: (tables) => addRows(set, tables),
    }),
    [set.value, JSON.stringify(party)],
  );
}

type HostProps = ComponentProps<CampaignHost["Host"]>;

const Hosting = ({ set, children }: Pick<HostProps, "children"> & { set: RuleSet }) => (
  <>{children(useLocalCampaign(set))}</>
);

export function LocalHost({ belonging, children }: HostProps) {
  const set = sets.get(belonging.campaign ?? "");
  return set ? <Hosting set={set}>{children}</Hosting> : null;
}
