// A Song of Swords character, as `edit` gives it.
import type { Edit, NumberField } from "../../api/shapes";
import type { HouseRules } from "./house-rules";
import type { Entry, Standing } from "./play";

export type Side = "boons" | "banes";

export interface PerkEntry {
  id: string;
  rank: number;
  detail?: string;
  earns?: boolean;
}

export interface Asset {
  size: string;
  name?: string;
  bought?: boolean;
  liquidated?: boolean;
}

export interface Possession {
  id?: string;
  name?: string;
  note?: string;
  side?: string;
}

export interface SwordsFile extends Record<Side, PerkEntry[]> {
  name: string;
  rules?: HouseRules;
  packets: { id: string; picks?: string[] }[];
  assets: Asset[];
  inventory: Possession[];
  biography?: Record<string, string>;
  arcs?: Record<string, string>;
  rule_notes?: Record<string, string>;
  talents?: (string | { id: string; choice: string })[];
  history?: Entry[];
  condition?: { wounds?: object[] };
}

export interface Protection {
  cutting: number;
  piercing: number;
  bludgeoning: number;
  pieces: string[];
}

export type BodySide = "left" | "right";
export type ArmourValues = Omit<Protection, "pieces">;

/** Against a swing. `exceptions` are the other blows that meet other values. */
export interface Cover extends Protection {
  exceptions: Record<string, ArmourValues>;
}

export interface SwordsSheet {
  race: string | null;
  power_level: string;
  social_class: string;
  attributes: Record<string, number>;
  derived: Record<string, number>;
  skills: Record<string, number>;
  school: { name: string; level: number } | null;
  perception_penalty: number;
  weapons: { name: string }[];
  /** By attribute or derived value: how it comes about, and what changes it at times. */
  sums: Record<string, string>;
  conditions: Record<string, string[]>;
  skill_bonuses: Record<string, number>;
  arts?: Record<string, { value: number; pool: number }>;
  encumbrance: { weight: number; name: string; carry: number; loaded: number; capacity: number };
  condition: Standing;
  arc: Record<"total" | "spent" | "left", number>;
  purse: { text: string };
}

export interface Holding {
  points: number;
  discount: number;
  /** One without an `index` in the file is given by race or class. */
  instances: { rank: number; path: string; index?: number }[];
  /** Go before any edit of an instance, to give each an entry at its `path`. */
  write_out: Edit[];
}

export interface Grant {
  text: string;
  levels: number;
  wasted: number;
  subject_of?: string;
  one_of?: string[];
}

export interface Belonging {
  name: string;
  carry: string;
  cost: string;
  quantity: NumberField;
  price?: string;
  weight?: number;
  kind?: string;
}

export interface SwordsDetails extends Record<Side, Record<string, Holding>> {
  pcp: Record<
    string,
    { now: string; less?: string; more?: string; offer?: { class_and_wealth: string; text: string } }
  >;
  perk_points: Record<"base" | "cap" | "banes" | "excess" | "bonus" | "boons", number>;
  packets: { wasted: number }[];
  skill_points_from_intelligence: number;
  coin_rates: string;
  /** The budgets of categories that house rules add, such as magic. */
  art_budgets: { id: string; name: string }[];
  school: Record<"level_cost" | "next_proficiency_cost" | "slots_used" | "slots", number> | null;
}

export interface SwordsListings {
  /** By hit location. On the better side, where the two differ. */
  armour: Record<string, Cover & Partial<Record<BodySide, Cover>>>;
  next_packets: Record<string, Grant[]>;
  skills: Record<string, { label: string; skill: string; bought: number }>;
  inventory: Belonging[];
}

export interface Swords {
  file: SwordsFile;
  sheet: SwordsSheet;
  details: SwordsDetails;
  rules: RulesUsed;
  listings?: SwordsListings;
}

/** The rules that a report was made under. */
export interface RulesUsed {
  edition: string;
  name?: string;
  options: Record<string, string | number>;
  changed_options: string[];
  changed_tables: string[];
  packs: string[];
  /** What differs from the book, in sentences. */
  changes: string[];
  imposed: boolean;
}
