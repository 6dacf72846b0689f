import { useEffect } from "preact/hooks";
import { useDraft } from "../store/draft";
import { company } from "../ui/shared-rolls";
import type { PlayProps } from "./types";

interface Spent {
  dice: number;
  round?: number;
  /** The game master's count, as it stood then. */
  counted?: number;
}

/**
 * The dice of the pool that this round has used. At a table, a new round or a new count of the game master's replaces
 * the player's own. The two are not added, since the game master enters the blows that the player has rolled.
 */
export function useSpent(session: PlayProps["session"]): [number, (dice: number) => void] {
  const id = session.pick(({ character }) => (character as { id?: string }).id);
  const [own, set] = useDraft<Spent>(`spent.${id}`);
  const table = company.value;
  const round = table?.fight?.round;
  const counted = table?.fight?.spent?.[table.seat] ?? 0;
  const isReplaced =
    !!own && !!table && ((own.round ?? 1) !== (round ?? 1) || (own.counted ?? 0) !== counted);
  useEffect(() => {
    // A hidden tab does not hear the table, so it may be the one that is behind.
    if (isReplaced && !document.hidden) set(undefined);
  }, [isReplaced]);
  return [
    own && !isReplaced ? own.dice : counted,
    (dice) => set(dice === counted ? undefined : { dice, round, counted }),
  ];
}
