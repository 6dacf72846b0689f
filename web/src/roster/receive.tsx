import { ask, openCharacter } from "../engine/engine";
import type { View } from "../engine/types";
import { nameOr } from "../lib/words";
import { versions } from "../store/browser";
import { addressOfCampaign, campaignOf } from "../store/campaigns";
import { addressOf, asAnother, type Character, characters, keep, versionsOf } from "../store/characters";
import { Differences } from "../ui/differences";
import type { Arrival } from "./arrival";

/** What became of a character from a file or a link: it is new, it was here already, or the user must choose. */
export type Received =
  | { added: Character; same?: undefined; arrival?: undefined }
  | { same: Character; keepBoth: () => string; added?: undefined; arrival?: undefined }
  | { arrival: Arrival; added?: undefined; same?: undefined };

const changes = (before: string, after: string) => (
  <Differences list={ask("diff", { before, after }).result ?? []} folded />
);

export function receiveCharacter(view: View, origin: string): Received {
  const known = versionsOf(view.text);
  if (known.length === 0) {
    const added = keep(view, { origin });
    versions.note(added, view.text);
    return { added };
  }
  const keepBoth = () => addressOf(keep(asAnother(view), { origin }));
  const same = known.find(({ text }) => text === view.text || openCharacter(text).result?.text === view.text);
  if (same) {
    versions.note(same, view.text);
    return { same, keepBoth };
  }
  const places = known.map((doc) => ({ doc, address: addressOf(doc) }));
  return { arrival: { name: nameOr(view.form.name), text: view.text, known: places, changes, keepBoth } };
}

/** A game master sees a player's character in its party, where it is checked under the campaign's rules. */
export function partyAddressOf(character: Character | undefined): string | undefined {
  const id = character && campaignOf(character);
  return id && addressOfCampaign(id);
}

export const partyAddressAt = (address: string) =>
  partyAddressOf(characters.all().find((character) => addressOf(character) === address));
