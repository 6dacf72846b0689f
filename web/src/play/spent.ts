import { useEffect } from "preact/hooks";
import { useDraft } from "../store/draft";
import { company } from "../ui/shared-rolls";
import type { PlayProps } from "./types";

/** The dice of the pool that this round has used. At a table they come back when the game master starts the next. */
export function useSpent(session: PlayProps["session"]): [number, (dice: number) => void] {
  const id = session.pick(({ character }) => (character as { id?: string }).id);
  const [spent, set] = useDraft<{ dice: number; round?: number }>(`spent.${id}`);
  const round = company.value?.fight?.round;
  const isOver = !!spent && !!company.value && (spent.round ?? 1) !== (round ?? 1);
  useEffect(() => {
    if (isOver) set(undefined);
  }, [isOver]);
  return [spent && !isOver ? spent.dice : 0, (dice) => set(dice > 0 ? { dice, round } : undefined)];
}
