// The boxes of an own item, each named for its place in the item: "swing.tn".
import { capitalised } from "../../lib/words";
import type { Row } from "../tables";

export interface Box {
  path: string;
  label: string;
  placeholder?: string;
  /** Makes it a list to pick from. */
  options?: Row[];
}

export interface Group {
  legend?: string;
  boxes: Box[];
}

/** What was typed, by path. A blank takes the value away. */
export type Typed = Record<string, string>;

type Item = Record<string, unknown>;

export const kinds = [
  { id: "gear", name: "Gear" },
  { id: "melee", name: "Melee weapon" },
  { id: "missile", name: "Missile weapon" },
  { id: "armour", name: "Armour" },
  { id: "shield", name: "Shield" },
];
const damageTypes = ["cutting", "piercing", "bludgeoning"].map((id) => ({ id, name: capitalised(id) }));

const boxes = (labels: Record<string, string>) =>
  Object.entries(labels).map(([path, label]) => ({ path, label }));

const attack = (name: string): Group => ({
  legend: capitalised(name),
  boxes: [
    ...boxes({ [`${name}.tn`]: "Target number", [`${name}.damage`]: "Damage" }),
    { path: `${name}.type`, label: "Type", options: damageTypes },
  ],
});

/** The numbers of each kind of item. */
export function groupsByKind(proficiencies: Row[], hitLocations: Row[]): Record<string, Group[]> {
  const proficiency = { path: "proficiencies", label: "Proficiency", options: proficiencies };
  const grip = boxes({ hands: "Hands", reach: "Reach", defence_tn: "Defence target", guard: "Guard" });
  const each = (key: string, rows: Row[]) =>
    rows.map(({ id, name }) => ({ path: `${key}.${id}`, label: name }));
  return {
    melee: [{ boxes: [proficiency, ...grip] }, attack("swing"), attack("thrust")],
    missile: [{ boxes: [proficiency, ...boxes({ range: "Range" })] }, attack("shot")],
    armour: [
      { legend: "Armour value against", boxes: each("av", damageTypes) },
      { legend: "Covers", boxes: each("coverage", hitLocations) },
    ],
    shield: [
      { boxes: boxes({ shield_av: "Armour value", block_tn: "Block target", durability: "Durability" }) },
    ],
  };
}

export const isTick = (path: string) => path.startsWith("coverage.");

/** What an item has at a path, as its box shows it. */
export function textAt(item: Item, path: string): string {
  const value = path.split(".").reduce<unknown>((within, key) => (within as Item | undefined)?.[key], item);
  if (isTick(path)) return value ? "on" : "";
  const [first] = [value].flat();
  return typeof first === "string" || typeof first === "number" ? String(first) : "";
}

const without = (item: Item, key: string) =>
  Object.fromEntries(Object.entries(item).filter(([own]) => own !== key));

function withValue(item: Item, [key = "", ...inner]: string[], value: unknown): Item {
  const put = inner.length > 0 ? withValue({ ...(item[key] as Item | undefined) }, inner, value) : value;
  const empty = put === undefined || (inner.length > 0 && Object.keys(put as Item).length === 0);
  return empty ? without(item, key) : { ...item, [key]: put };
}

/** The item with what was typed. All else stays as it is, including what has no box. */
export const withTyped = (item: Item, typed: Typed): Item =>
  Object.entries(typed).reduce((soFar, [path, text]) => {
    const value = isTick(path) ? [] : path === "proficiencies" ? [text] : text;
    return withValue(soFar, path.split("."), text.trim() ? value : undefined);
  }, item);
