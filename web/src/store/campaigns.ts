// A campaign is a set of rules, with the characters and encounters that name it. Online, it is a table.
import { slot } from "../extensions";
import { store } from "./browser";
import type { Belonging } from "./campaign";
import type { Character } from "./characters";
import { isRecord, parsed } from "./document";

export const hostOf = (belonging: Belonging) => slot("campaignHosts").find(({ holds }) => holds(belonging));

interface Particulars {
  /** Set once its page was opened here, which makes this browser the game master's. */
  isRunHere?: true;
  /** The id of the table that it became. */
  table?: string;
}

export const campaigns = store.of<Particulars>("rules");

export const addressOfCampaign = (id: string) => `#/campaign/${id}`;

/** The id of the campaign here whose party it is in. A player's file names that by its rules. */
export function campaignOf({ text, about }: Character): string | undefined {
  if (about.address) return undefined;
  const { rules } = (about.campaign ?? about.invitedTo) === undefined ? parsed(text) : {};
  const id = about.campaign ?? (isRecord(rules) && typeof rules.id === "string" ? rules.id : "");
  return campaigns.get(id)?.about.isRunHere && id;
}
