// What there is to choose from in Song of Swords.
import type { Side } from "./character";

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

type WeaponFigure = "hands" | "reach" | "swing" | "thrust" | "defence" | "shot" | "range";
type ShieldFigure = "bash" | "block" | "shield_armour" | "durability";

export interface Item extends Partial<Record<WeaponFigure | ShieldFigure | "price" | "notes", string>> {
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

type SchoolBonus = { id: string; name: string; note: string };

export interface Shown extends Record<Side, Perk> {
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
  schools: { cost: number; slots: number; fee?: string; bonuses: SchoolBonus[]; choose_one: SchoolBonus[] };
  proficiencies: { max_levels: number };
  talents: { requires: string; repeatable: boolean; note: string; asks?: string };
  manoeuvres: { note?: string };
  combat_manoeuvres: object;
  qualities: { effect: string };
  arts: { category: string; note: string; value_name: string; pool_name: string };
  /** One with `limits` leaves points unspent, as rabble should. */
  roles: { limits?: object };
}

/** As a house-rules file would have it. Where that is not yet fit for a screen, `shown` is. */
export type ListedRow<Figures> = { shown: Figures } | (Figures & { shown?: object });

/** By table and id. */
export type SwordsTables = { [Name in keyof Shown]?: Record<string, ListedRow<Shown[Name]>> };
