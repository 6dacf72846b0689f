// Where the features beyond the editor itself plug in. Each component may draw nothing.
import type { ComponentType } from "preact";
import { assistPages, AssistTools, NpcPanel, UnlockOffers } from "./assist";
import type { Reply, View } from "./engine/types";
import { ExchangePanel, exportActions, importSave } from "./exchange/exchange";
import type { Refusal, Session } from "./store/session";
import { tablePages, tablePanels } from "./tables";
import type { MenuItem } from "./ui/menu";

/** A page gets the parts of its address after the first. Wrap a large one in `lazyPage`. */
export type Page = ComponentType<{ path: string[] }>;

/** By the first part of the address: `#/npcs/...` shows `pages.npcs`. */
export const pages: Record<string, Page> = { ...assistPages, ...tablePages };

/** On the home page, below the characters. */
export const homePanels: ComponentType[] = [...tablePanels, NpcPanel, ExchangePanel];

/** In the editor, above the list of what is left to do. */
export const editorTools: ComponentType<{ session: Session }>[] = [AssistTools];

/** Beside the reason for a refused edit or a locked option. */
export const refusalTools: ComponentType<{ session: Session; refusal: Refusal }>[] = [UnlockOffers];

/** Further entries in a character's menu, in the editor and on the roster. */
export const exporters: ((view: View) => MenuItem[])[] = [exportActions];

/** Tried in turn on an opened file that is not Muster's own. Each gives undefined if it is not its kind. */
export const importers: ((text: string) => Reply<{ view: View; notes: string[] }> | undefined)[] = [
  importSave,
];
