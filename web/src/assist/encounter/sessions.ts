// The sessions in which members are edited and played. Each is a part of its encounter's document.
import { untracked } from "@preact/signals";
import { openCharacter } from "../../engine/engine";
import { parsed } from "../../store/document";
import type { Part } from "../../store/editing";
import { Session } from "../../store/session";
import { withMember } from "./drawing";
import { type Encounter, encounterDocuments, keyOf, type Member } from "./saved";

const encounterIn = (text: string) => parsed(text) as unknown as Encounter;

const partFor = (key: string): Part => ({
  name: key,
  read: (text) => encounterIn(text).members.find((member) => keyOf(member) === key)?.text,
  // What the GM has put work into must not be rerolled with the rest.
  write: (whole, text) =>
    JSON.stringify({
      ...withMember(encounterIn(whole), key, { text, kept: true, changed: true }),
      untouched: undefined,
    }),
});

const sessions = new Map<string, Session>();

/** Undefined where the member's file is damaged. */
export const sessionOf = (id: string, member: Member): Session | undefined =>
  untracked(() => {
    const key = `${id}/${keyOf(member)}`;
    const view = sessions.has(key) ? undefined : openCharacter(member.text).result;
    if (view)
      sessions.set(key, new Session(view, undefined, encounterDocuments.editing(id, partFor(keyOf(member)))));
    return sessions.get(key);
  });
