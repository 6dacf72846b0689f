// The sessions in which members are edited and played. Each saves itself into its encounter.
import { effect, untracked } from "@preact/signals";
import { openCharacter } from "../../engine/engine";
import { Session } from "../../store/session";
import { update, withMember } from "./drawing";
import { keyOf, type Member } from "./saved";

interface Open {
  session: Session;
  /** The member's text when it was opened or last saved. Any other means that it was replaced meanwhile. */
  stored: string;
  stop?: () => void;
}

/** Kept between screens, so that undo is still there on coming back. */
const sessions = new Map<string, Open>();

function open(id: string, member: Member): Open | undefined {
  const { result } = openCharacter(member.text);
  if (!result) return undefined;
  const opened: Open = { session: new Session(result), stored: member.text };
  let saved = result.text;
  opened.stop = effect(() => {
    const { text } = opened.session.view;
    if (text === saved) return;
    saved = opened.stored = text;
    // What the GM has put work into must not be rerolled with the rest.
    untracked(() =>
      update(id, (encounter) => withMember(encounter, keyOf(member), { text, kept: true, changed: true })),
    );
  });
  return opened;
}

/** Undefined where the member's file is damaged. */
export function sessionOf(id: string, member: Member): Session | undefined {
  const key = `${id}/${keyOf(member)}`;
  const known = sessions.get(key);
  if (known?.stored === member.text) return known.session;
  known?.stop?.();
  const opened = untracked(() => open(id, member));
  if (opened) sessions.set(key, opened);
  else sessions.delete(key);
  return opened?.session;
}
