// What the engine says of each member: a stat block, and a session to edit and play them in.
import { untracked } from "@preact/signals";
import { ask, openCharacter } from "../../engine/engine";
import type { Encounter, EncounterMember, StatBlock } from "../../engine/types";
import type { Part } from "../../store/editing";
import { Session } from "../../store/session";
import { encounterIn, encounters, fileOf, membersOf } from "./saved";

/** By the member's id, with the file that each was made of. */
const blocks = new Map<string, { file: string; block: StatBlock }>();

export function blockOf(encounter: Encounter, member: EncounterMember): StatBlock {
  const key = `${encounter.id}/${member.id}`;
  const file = fileOf(encounter, member);
  const known = blocks.get(key);
  if (known?.file === file) return known.block;
  const { result, error } = ask("npc_block", { character: file, role: member.role });
  const block = result ?? { name: "A damaged NPC", summary: error.plain, facts: [], fighting: 0, errors: 1 };
  blocks.set(key, { file, block });
  return block;
}

function partFor(id: string): Part {
  const fileIn = (whole: string) => {
    const encounter = encounterIn(whole);
    const member = encounter && membersOf(encounter).find((other) => other.id === id);
    return member && fileOf(encounter, member);
  };
  // The session gets back the very text that it wrote, and so need not open it again.
  let written: { text: string; file?: string } | undefined;
  return {
    name: id,
    read(whole) {
      const file = fileIn(whole);
      return file !== undefined && file === written?.file ? written.text : file;
    },
    write(whole, text) {
      const { result } = ask("encounter", {
        encounter: whole,
        change: { do: "save", member: id, character: text },
      });
      if (!result) return whole;
      written = { text, file: fileIn(result.text) };
      return result.text;
    },
  };
}

/** Kept between screens, so that they need not be opened again. */
const sessions = new Map<string, Session>();

/** Undefined where the member's file is damaged. */
export const sessionOf = (id: string, member: EncounterMember): Session | undefined =>
  untracked(() => {
    const key = `${id}/${member.id}`;
    if (sessions.has(key)) return sessions.get(key);
    const editing = encounters.editing(id, partFor(member.id));
    const view = openCharacter(editing.text).result;
    if (view) sessions.set(key, new Session(view, undefined, editing));
    return sessions.get(key);
  });
