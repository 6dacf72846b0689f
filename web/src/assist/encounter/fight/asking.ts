// A fight as the engine tells it, and the deeds that change it.
import { batch } from "@preact/signals";
import { ask } from "../../../engine/engine";
import type { FightDeed, OfFight } from "../../../engine/types";
import type { Campaign } from "../../../store/campaign";
import { clearRemarks, toast } from "../../../ui/toast";
import { encounters, type Saved } from "../saved";

export interface FightProps {
  saved: Saved;
  campaign?: Campaign;
}

export const ofFight = ({ saved, campaign }: FightProps): OfFight => ({
  encounter: saved.doc.text,
  party: campaign?.party ?? [],
  rules: campaign?.rules,
  at_table: !!campaign?.belonging.table,
});

/** Gives whether it was done. It is no step of undo: it may have reached a player, so a deed takes it back. */
export function act(fight: FightProps, deed: FightDeed): boolean {
  const { result, error } = ask("fight_deed", { ...ofFight(fight), deed });
  if (error) {
    toast(error.plain);
    return false;
  }
  batch(() => {
    clearRemarks();
    encounters.change(fight.saved.id, { merge: { base: fight.saved.doc.text, theirs: result.text } });
    fight.campaign?.receive?.(result.party);
  });
  return true;
}
