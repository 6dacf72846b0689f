import type { Item } from "../tables";

/** Every item of a kind has the same figures, so that they line up in columns. */
export function figuresOf(item: Item): [string, string | number | undefined][] {
  const [cutting, piercing, bludgeoning] = item.armour ?? [];
  const figures = {
    melee: {
      Swing: item.swing,
      Thrust: item.thrust,
      Defence: item.defence,
      Reach: item.reach,
      Hands: item.hands,
    },
    missile: { Shot: item.shot, Range: item.range },
    armour: { Cutting: cutting, Piercing: piercing, Bludgeoning: bludgeoning },
    shield: { Armour: item.shield_armour, Block: item.block, Durability: item.durability, Bash: item.bash },
  }[item.kind];
  return Object.entries({ ...figures, Weight: item.weight });
}
