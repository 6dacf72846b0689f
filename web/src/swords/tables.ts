// What there is to choose from. Only a row's `shown` is used: the rest is as a house-rules file typed it.
import { computed, type ReadonlySignal } from "@preact/signals";
import { ask } from "../engine/engine";
import { steady } from "../lib/steady";
import type { Session } from "../store/session";
import type { Side, Swords } from "./types";

export type Row<Shown = object> = Shown & { id: string; name: string };

type Gifts = Record<string, { title: string; points: number }>;

export interface Perk {
  counted: boolean;
  times: number;
  costs: number[];
  rank_names: string[];
  note: string;
  detail?: string;
  detail_options?: string[];
  distinct?: boolean;
}

type Figure = "hands" | "reach" | "swing" | "thrust" | "defence" | "shot" | "range";
type ShieldFigure = "bash" | "block" | "shield_armour" | "durability";

export interface Item extends Partial<Record<Figure | ShieldFigure | "price" | "notes", string>> {
  kind: string;
  copper?: number;
  bundle?: number;
  weight?: number;
  proficiencies?: string[];
  armour?: number[];
  covers?: string[];
  qualities?: string[];
  /** The pack or house rule that it comes from. */
  origin?: string;
}

type Bonus = Row<{ note: string }>;

interface Shown extends Record<Side, Perk> {
  editions: object;
  options: { note: string; values?: Record<string, string> };
  power_levels: { pcp: number; max_per_category: number };
  categories: object;
  attributes: object;
  derived: { note: string };
  races: {
    tier: number;
    pcp?: number;
    modifiers: string;
    free_boons: Gifts;
    traits: string[];
    notes: string[];
  };
  skills: { attributes: string; trained_only: boolean; has_subjects: boolean };
  packets: { cost: number; grants: string[] };
  classes: { pcp: number; money: string; wealth_points: number; picks: number; free_boons: Gifts };
  assets: { price: string; value: string; wealth_points: number };
  items: Item;
  hit_locations: { paired?: boolean };
  schools: { cost: number; slots: number; fee?: string; bonuses: Bonus[]; choose_one: Bonus[] };
  proficiencies: { max_levels: number };
  talents: { requires: string; repeatable: boolean; note: string; asks?: string };
  manoeuvres: { note?: string };
  combat_manoeuvres: object;
  qualities: { effect: string };
  arts: { category: string; note: string; value_name: string; pool_name: string };
  /** One with `limits` leaves points unspent, as rabble should. */
  roles: { limits?: object };
}

export type Tables = { [Name in keyof Shown]: Row<Shown[Name]>[] };

type Answer = Record<string, Record<string, { shown?: object } | null>>;

/** Rules of so many characters cost more to send for each table than all the tables do at once. */
const tooLongToResend = 10_000;

let latest: { rules: string; tables: Tables } | undefined;

/** Each table is asked for when it is first read, so that a new character's form does not wait for the shop. */
function tablesUnder(rules: unknown): Tables {
  const key = JSON.stringify(rules);
  if (latest?.rules === key) return latest.tables;
  const get = (lists: Record<string, unknown>, wanted: string) => {
    if (wanted in lists) return lists[wanted];
    const table = key.length < tooLongToResend ? wanted : undefined;
    const { result, error } = ask<Answer>("tables", { game: "swords", rules, table });
    if (error) throw new Error(error.message);
    for (const [name, rows] of Object.entries(result))
      lists[name] ??= Object.entries(rows).map(([id, row]) => ({ ...row, ...row?.shown, id }));
    return lists[wanted];
  };
  latest = { rules: key, tables: new Proxy({}, { get }) as Tables };
  return latest.tables;
}

const followed = new WeakMap<object, ReadonlySignal<Tables>>();

/** The tables under the character's rules, each as a list. They stay the same object until the rules change. */
export function tablesOf(session: Session<Swords>): Tables {
  let tables = followed.get(session);
  if (!tables) {
    const rules = steady(() => session.rules ?? session.view.character.rules ?? {});
    followed.set(session, (tables = computed(() => tablesUnder(rules.value))));
  }
  return tables.value;
}

export const rowOf = <Shown>(table: Row<Shown>[], id: unknown) => table.find((row) => row.id === id);
