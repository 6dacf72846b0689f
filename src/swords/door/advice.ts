// Blows and advice. src/swords/combat and src/swords/assist/advice say what each means.
import type { FileArgument } from "../../api/shapes";

/** Another character, or one of the typical foes. With neither, all of those. */
export interface Against {
  against?: FileArgument;
  role?: string;
}

/** What is left out is each side's best choice. */
export interface BlowAim {
  weapon?: string;
  zone?: string;
  defence?: string;
  dice?: number;
  defence_dice?: number;
  tn?: number;
  defence_tn?: number;
  damage?: number;
}

export interface BlowOdds extends Required<BlowAim> {
  hit: number;
  wound: number;
  levels: number[];
  text: { attack: string; dice: string; damage: string; hit: string; wound: string; levels: string[] };
  toughness: number;
  not_counted: string[];
  assumptions: string[];
}

export interface Matchup {
  role?: string;
  name: string;
  about: string;
  sentence: string;
  dealt?: BlowOdds;
  taken?: BlowOdds;
  weakest: string;
  /** By hit location, the chance that a blow there wounds. */
  spots: Record<string, number>;
}

export type ProspectGroup = "attributes" | "boons" | "banes" | "talents" | "school_level";

export interface Prospect {
  line: string;
  changes: string[];
  odds: string[];
  serves?: string[];
  rounded?: string[];
}

export interface Ware {
  id: string;
  gain: number;
  line: string;
  replaces?: string[];
}
