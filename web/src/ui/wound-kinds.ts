import { capitalised } from "../lib/words";

export const weaponTypes = ["cutting", "piercing", "bludgeoning"];
export const woundTypes = [...weaponTypes, "unarmed", "falling", "burn", "electrical", "cold"];

/** The options for where a wound is. An id is the location's, and after a space its side. */
export const spotsOf = (locations: { id: string; name: string; paired?: boolean }[]) =>
  locations.flatMap(({ id, name, paired }) =>
    paired
      ? ["left", "right"].map((side) => ({
          id: `${id} ${side}`,
          name: `${capitalised(side)} ${name.toLowerCase()}`,
        }))
      : [{ id, name }],
  );
