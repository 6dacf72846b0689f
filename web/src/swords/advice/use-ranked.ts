import { useMemo } from "preact/hooks";
import type { Item, Row } from "../tables";
import type { StepProps } from "../types";
import { advice } from "./lazy";

/**
 * The items by their gain, or as they are with no `shelf`. A purchase changes every gain, but they are ranked again
 * only for another shelf or foe, so that nothing moves from under the pointer.
 */
export function useRanked({ session }: StepProps, items: Row<Item>[], shelf?: string): Row<Item>[] {
  const code = shelf === undefined ? undefined : advice.value;
  const foe = code?.chosenFoe.value;
  return useMemo(() => code?.byGain({ session }, items) ?? items, [items, shelf, foe]);
}
