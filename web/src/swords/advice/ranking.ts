import { untracked } from "@preact/signals";
import type { Item, Row } from "../tables";
import type { StepProps } from "../types";
import { wares } from "./answers";

/** What can be had comes first, by its gain against the chosen foe. What has no odds keeps its order. */
export const byGain = ({ session }: StepProps, items: Row<Item>[]) =>
  untracked(() => {
    const places = new Map(
      wares(session).map(({ id }, place, { length }) => [
        id,
        session.number(`inventory.${id}`)?.max ? place : length + place,
      ]),
    );
    const placeOf = ({ id }: Row) => places.get(id) ?? 2 * places.size;
    return [...items].sort((a, b) => placeOf(a) - placeOf(b));
  });
