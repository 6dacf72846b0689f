// A character in play.
import type { BodySide } from "./character";

export interface Spot {
  location: string;
  side?: BodySide;
}

export interface Harm {
  stun: number | "total";
  pain: number | "total";
  bleed: number;
}

export interface Wound extends Spot, Harm {
  id: string;
  level: number;
  type: string;
  staunched?: boolean;
  treated?: boolean;
  note?: string;
  place: string;
  text: string;
}

export type StandingFigure =
  | "grit"
  | "total_pain"
  | "felt_pain"
  | "total_bleed"
  | "mob"
  | "cp_after_pain"
  | "skill_penalty"
  | "health"
  | "health_lost"
  | "extra_grit"
  | "fatigue"
  | "fatigue_level"
  | "fatigue_percent"
  | "rest";

export interface Standing extends Record<StandingFigure, number> {
  cp_losses: { text: string; by: number }[];
  pain_is_total: boolean;
  prone: boolean;
  fatigue_name: string;
  next_fatigue?: number;
  wounds: Wound[];
}

export interface Entry {
  do:
    | "award"
    | "advance"
    | "buy_off"
    | "end"
    | "money"
    | "gain"
    | "lose"
    | "split"
    | "join"
    | "wound"
    | "heal"
    | "rest"
    | "summary";
  field?: string;
  item?: unknown;
  /** A file may have a number as text. */
  count?: number | string;
  date?: string;
  note?: string;
  [key: string]: unknown;
}

export interface Roll {
  name: string;
  dice: number;
  tn: number;
  why: string;
  /** The whole combat pool, for a roll that takes its dice from that. */
  pool?: number;
  conditions?: string[];
  damage?: string;
  guard?: number;
  /** What a missile roll uses up. */
  spends?: "itself" | "ammunition";
  zones?: "swing" | "thrust" | "missile";
}

export interface Stack {
  /** Its lasting id. */
  key: string;
  /** The key of a stack of the same thing in the same place. */
  joins?: string;
  /** The player's own, where it is all that tells this stack from another. */
  note?: string;
  name: string;
  count: number;
  kind: string;
  place: string;
  places: string[];
  /** As an entry of the history gains more of it. */
  item: object;
  side?: BodySide;
  price?: string;
  bundle?: number;
  weight?: number;
  notes?: string;
  proficient?: boolean;
  reach?: string;
  range?: number;
  rolls?: Roll[];
}

export interface Gear {
  stacks: Stack[];
  weight: number;
  carry: number;
  load: string;
  warnings: string[];
}

export interface Hit {
  place: string;
  armour: { against: string; values: number[] }[];
  pieces: string[];
  toughness: number;
  repeats: boolean;
  /** The id of such a wound in a `Book`. */
  book: string;
  proposed?: Harm & { from_rules: boolean; note?: string };
}

/** Figures typed from the book, by id. All but `notes`, on traits and manoeuvres, are tables of house rules. */
export interface Book {
  wounds: Record<string, Harm & { name: string }>;
  arc_prices: Record<string, { name: string; costs: number[] }>;
  qualities: Record<string, { name: string; effect: string }>;
  notes: Record<string, { name: string; effect: string }>;
}

export interface Manoeuvre {
  name: string;
  kind: string;
  possible: boolean;
  advanced?: boolean;
  learned?: string;
  with?: string;
  cost?: string;
  when?: string;
  effect?: string;
  superior?: string;
  roll?: Roll;
}

export interface Offer {
  name: string;
  level: number;
  entry: Entry & { field: string };
  note?: string;
  reason?: string;
  price?: number;
  /** The id of its price in a `Book`. */
  book?: string;
  /** How much of the price saved proficiency points could pay. */
  points?: number;
  lacking?: number;
  last?: { arc: number; exact: boolean; text: string };
  /** What the player names, to go where the entry's field has "{}". */
  names?: string;
  asks?: { label: string; options: string[] };
  ranks?: string[];
}

export interface JournalLine {
  index: number;
  text: string;
  cost: string;
  arc_left: number;
  purse: string;
  /** The latest of the line's entries. */
  entry: Entry;
  /** The field that names each of them in an edit, latest first. */
  fields: string[];
  /** The keys that a correction offers, besides the date and the note. */
  keys: string[];
  /** How many things all its entries gain or lose. */
  count?: number;
  error?: string;
}

export interface Journal {
  total: number;
  entries: JournalLine[];
  /** How many entries come before these. */
  earlier: number;
  /** How many a fold would put into the summary. */
  foldable: number;
}

export interface Tests {
  attributes: Roll[];
  skills: { name: string; level: number; rolls: Roll[] }[];
}

export interface Advances {
  saved_points: number;
  groups: Record<
    "attributes" | "skills" | "school" | "talents" | "manoeuvres" | "boons" | "banes" | "removals",
    Offer[]
  >;
}

export interface Landing {
  missile_die?: number;
  zone?: string;
  die?: number;
  name?: string;
}

export interface StatBlock {
  name: string;
  summary: string;
  facts: { label: string; value: string; note: string }[];
  /** How many of the facts, from the first, are for a fight. */
  fighting: number;
  errors: number;
}
