// What a campaign is to the features that work within one.
import type { ComponentChildren, ComponentType } from "preact";
import type { Ally } from "../engine/types";

/** Where an encounter belongs. One that was put online has both, and comes home if its table closes. */
export interface Belonging {
  /** The id of the campaign's rules. */
  campaign?: string;
  /** The id of its table. */
  table?: string;
}

export interface SharedRoll {
  id: string;
  text: string;
}

/** What an encounter's pages need of their campaign, wherever that is kept. */
export interface Campaign {
  name: string;
  address: string;
  belonging: Belonging;
  rules: object;
  party: Ally[];
  /** At a table: what everyone there sees, the latest first. */
  rolls?: SharedRoll[];
  /** Takes the files of those whom a fight gave something, by their keys. A table hands that over by itself. */
  receive?: (files: Record<string, string>) => void;
  /** Adds rows to the tables of its rules. */
  addRows: (tables: object) => void;
}

/** Keeps one kind of campaign. */
export interface CampaignHost {
  holds: (belonging: Belonging) => boolean;
  Host: ComponentType<{ belonging: Belonging; children: (campaign: Campaign) => ComponentChildren }>;
}
