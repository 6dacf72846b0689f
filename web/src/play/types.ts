// What the engine says of a character in play: see src/swords/play.
import type { Session } from "../store/session";
import type { Swords } from "../swords/types";

export type BodySide = "left" | "right";
export type ArmourValues = Record<"cutting" | "piercing" | "bludgeoning", number>;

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
  level: number;
  type: string;
  staunched?: boolean;
  treated?: boolean;
  note?: string;
  place: string;
}

type Figure =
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

export interface Standing extends Record<Figure, number> {
  cp_losses: { text: string; by: number }[];
  pain_is_total: boolean;
  prone: boolean;
  fatigue_name: string;
  next_fatigue?: number;
  wounds: Wound[];
}

export interface Entry {
  do: "award" | "advance" | "buy_off" | "end" | "money" | "gain" | "lose";
  field?: string;
  item?: unknown;
  /** A file may have a number as text. */
  count?: number | string;
  date?: string;
  note?: string;
  [key: string]: unknown;
}

export interface Played {
  file: Swords["file"] & { history?: Entry[]; condition?: { wounds?: object[] } };
  details: Swords["details"];
  sheet: Swords["sheet"] & {
    condition: Standing;
    arc: Record<"total" | "spent" | "left", number>;
    purse: { text: string };
    sums: Record<string, string | undefined>;
    conditions: Record<string, string[] | undefined>;
  };
}

export interface PlayProps {
  session: Session<Played>;
}

/** Any session of a Song of Swords character can be played. */
export const played = (session: Session) => session as unknown as Session<Played>;

export const unplayed = (session: Session<Played>) => session as unknown as Session<Swords>;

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
  zones?: "swing" | "thrust" | "missile";
}

export interface Stack {
  key: string;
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
  proposed?: Harm & { from_rules: boolean; note?: string };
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
  entry: Entry;
  error?: string;
}

export interface Journal {
  total: number;
  entries: JournalLine[];
}
