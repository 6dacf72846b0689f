// What a feature can add to the app. `main` installs the features, so the editor and the roster import none.
import type { ComponentChildren, ComponentType } from "preact";
import type { Game } from "./editor/game";
import type { Later } from "./engine/later";
import type { Reply, View } from "./engine/types";
import type { CampaignHost } from "./store/campaign";
import type { Refusal, Session } from "./store/session";
import type { MenuItem } from "./ui/menu";

/** A page gets the parts of its address after the first. */
export type Page = ComponentType<{ path: string[] }>;

export interface GameListing {
  /** The value of `game` in its files. */
  id: string;
  name: string;
  /** A sentence for the home page. */
  blurb: string;
  /** The engine can open the game's characters once this is loaded. */
  code: Later<Game>;
}

/** A further screen of a character, which takes the place of the editor's frame. */
export interface Screen {
  /** Its part of the address, after the editor's. It also gets those that start with this and a hyphen. */
  id: string;
  title: string;
  game: string;
  /** The report's sections whose errors and warnings lead here. */
  sections: string[];
  Screen: ComponentType<{ session: Session; base: string; step: string; bar?: ComponentChildren }>;
}

/** Each component may draw nothing. */
interface Slots {
  games: GameListing;
  /** By the first part of the address: `#/npcs/...` shows the page whose `id` is "npcs". */
  pages: { id: string; Page: Page };
  screens: Screen;
  /** On the home page, below the characters. */
  homePanels: ComponentType;
  /** In the home page's Export, below the backup. */
  waysOut: ComponentType;
  campaignHosts: CampaignHost;
  /** Song of Swords characters outside the roster, whom advice can be measured against. */
  foes: () => { id: string; name: string; text: string }[];
  /** In the editor, above the list of what is left to do. `base` is the editor's address. */
  editorTools: ComponentType<{ session: Session; base: string }>;
  /** Beside the reason for a refused edit or a locked option. */
  refusalTools: ComponentType<{ session: Session; refusal: Refusal }>;
  /** Further entries in a character's menu, in the editor and on the roster. */
  characterActions: (view: View) => MenuItem[];
  /** The same as `importers`, for files that are not text, and before anything else. */
  binaryImporters: (file: File) => Promise<Reply<View | null> | undefined>;
  /** Tried on an opened file that is no character. Each gives whether it took it, or throws why it cannot. */
  documentOpeners: (text: string, fileName: string) => Promise<boolean>;
  /** Tried in turn on an opened file that is not Muster's own. Each gives undefined if it is not its kind. */
  importers: (text: string) => Promise<Reply<{ view: View; notes: string[] }> | undefined>;
}

/** What a folder's `index` exports. That file loads with the app, so it imports the rest of the folder lazily. */
export type Feature = { [Name in keyof Slots]?: Slots[Name][] };

const features: Feature[] = [];

export const install = (feature: Feature) => void features.push(feature);

/** What the features put in a slot, in the order of their installing. */
export const slot = <Name extends keyof Slots>(name: Name): Slots[Name][] =>
  features.flatMap((feature) => feature[name] ?? []);

export const gameOf = (id: string) => slot("games").find((game) => game.id === id);

export function screensOf(session: Session): Screen[] {
  const id = session.pick(({ form }) => form.game);
  return slot("screens").filter(({ game }) => game === id);
}

/** Await it before opening a character whose game is not known. A game that fails to load holds up no other. */
export const loadGames = () => Promise.allSettled(slot("games").map(({ code }) => code.load()));
